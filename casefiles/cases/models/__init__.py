from casefiles.cases.models.case import Case, Picture, Rating, Threshold
from casefiles.cases.models.edition import Edition
from casefiles.cases.models.pages import Action, Card, Document, Link, UnlockCondition
from casefiles.cases.models.questions import Evidence, Question

__all__ = [
    "Action",
    "Card",
    "Case",
    "Document",
    "Edition",
    "Evidence",
    "Link",
    "Picture",
    "Question",
    "Rating",
    "Threshold",
    "UnlockCondition",
]
