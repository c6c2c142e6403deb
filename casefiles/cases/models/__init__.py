from casefiles.cases.models.case import Case, Picture, Rating, Threshold
from casefiles.cases.models.edition import Edition
from casefiles.cases.models.own_pages import Cover, Introduction, Solution
from casefiles.cases.models.pages import Action, Card, Document, Link, UnlockCondition
from casefiles.cases.models.questions import Evidence, Question

__all__ = [
    "Action",
    "Card",
    "Case",
    "Cover",
    "Document",
    "Edition",
    "Evidence",
    "Introduction",
    "Link",
    "Picture",
    "Question",
    "Rating",
    "Solution",
    "Threshold",
    "UnlockCondition",
]
