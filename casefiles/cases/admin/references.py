"""What points to a card, a document or a link, and what deleting it would do there."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.db.models import Q

from casefiles.cases.admin.addresses import change_url
from casefiles.cases.models import Action, Card, Document, Introduction, Link, Question


class Reference(NamedTuple):
    place: str
    url: str
    how: str
    if_deleted: str


def references_to(row: Any) -> list[Reference]:
    return list(dict.fromkeys(_references(row))) if isinstance(row, Card | Document | Link) else []


def _references(row: Card | Document | Link) -> Iterator[Reference]:
    if not isinstance(row, Link):
        for action in row.ways_in.select_related("card", "document"):
            yield Reference(*_source(action), f"leads here with “{action.label}”", "That action is deleted.")
    if not isinstance(row, Document):
        for condition in row.unlocks.select_related("card"):
            yield Reference(*_place(condition.card), "needs this to unlock", "Its lock stops asking for it.")
    for evidence in row.evidence.select_related("question"):
        yield Reference(*_place(evidence.question), "lists this as evidence", "It is taken off the list.")
    if isinstance(row, Card):
        for link in Link.objects.filter(Q(first=row) | Q(second=row)):
            yield Reference(*_place(link), "joins this card", "The link and its conclusion are deleted.")
            for further in _references(link):
                yield further._replace(how=further.how.replace("this", f"the link “{link}”"))


def _place(row: Card | Document | Link | Question) -> tuple[str, str]:
    return f"{type(row).__name__} “{row}”", change_url(type(row), row.pk)


def _source(action: Action) -> tuple[str, str]:
    page = action.card or action.document
    return _place(page) if page else ("The introduction", change_url(Introduction, action.case_id))
