from casefiles.cases.models.bookkeeping import Checkup, DeletedCase, Receipt, TranslatedFrom
from casefiles.cases.models.case import Case, Picture, Rating, Threshold
from casefiles.cases.models.cast import Person, Symbol
from casefiles.cases.models.edition import Edition
from casefiles.cases.models.own_pages import Cover, Introduction, Solution
from casefiles.cases.models.pages import Action, Card, Choice, Document, Link, UnlockCondition
from casefiles.cases.models.questions import Deduction, Evidence, Question, Scene
from casefiles.cases.models.testers import Comment, Invitation

__all__ = [
    "Action",
    "Card",
    "Case",
    "Checkup",
    "Choice",
    "Comment",
    "Cover",
    "Deduction",
    "DeletedCase",
    "Document",
    "Edition",
    "Evidence",
    "Introduction",
    "Invitation",
    "Link",
    "Person",
    "Picture",
    "Question",
    "Rating",
    "Receipt",
    "Scene",
    "Solution",
    "Symbol",
    "Threshold",
    "TranslatedFrom",
    "UnlockCondition",
]
