"""What points to a card, a document or a link, and what deleting it would do there."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import Model, Q

from casefiles.cases import models
from casefiles.cases.admin.addresses import OWN_PAGE_MODELS, change_url, tool_url, workbench_url
from casefiles.cases.citations import Passage, citations_in
from casefiles.cases.draft_reader import rows_of
from casefiles.cases.models import Action, Card, Document, Link

STOPS_ASKING = "Its lock stops asking for it."


class Place(NamedTuple):
    name: str
    url: str


class Reference(NamedTuple):
    place: Place
    how: str
    if_deleted: str


def references_to(row: Model) -> list[Reference]:
    return list(dict.fromkeys(_references(row))) if isinstance(row, Card | Document | Link) else []


def mentions_of(row: Model) -> Iterator[Reference]:
    """Other pages' texts that cite its number or letter."""
    if not isinstance(row, Card | Document):
        return
    key, places = row.number if isinstance(row, Card) else row.letter, Places(row.case)
    for citation in citations_in(row.case):
        if key in citation.targets and (place := places.of_passage(citation.passage)) != _place(row):
            before, after = citation.context
            yield Reference(place, f"says “{before}{citation.words}{after}”", "That text is yours to change.")


class Places:
    """The page on which each of a draft's texts is written."""

    def __init__(self, draft: models.Case) -> None:
        self.draft = draft
        self.rows: dict[type[Model], dict[int, Model]] = {}

    def of_passage(self, passage: Passage) -> Place:
        if passage.model is models.Case:
            return _own_page(passage.column.partition("_")[0], self.draft.pk)
        match self._row(passage.model, passage.pk):
            case Action(card_id=int(pk)):
                return _place(self._row(Card, pk))
            case Action(document_id=int(pk)):
                return _place(self._row(Document, pk))
            case Action():
                return _own_page("introduction", self.draft.pk)
            case models.Deduction(question_id=pk):
                return _place(self._row(models.Question, pk))
            case models.Scene():
                return _own_page("solution", self.draft.pk)
            case models.Rating():
                return Place("A rating", workbench_url(self.draft) + "#details")
            case row:
                return _place(row)

    def _row(self, model: type[Model], pk: int) -> Model:
        if model not in self.rows:
            self.rows[model] = rows_of(self.draft, model).in_bulk()
        return self.rows[model][pk]


def _references(row: Card | Document | Link) -> Iterator[Reference]:
    if not isinstance(row, Link):
        for action in row.ways_in.select_related("card", "document"):
            page = action.card or action.document
            source = _place(page) if page else _own_page("introduction", action.case_id)
            yield Reference(source, f"leads here with “{action.label}”", "That action is deleted.")
    if not isinstance(row, Document):
        for condition in row.unlocks.select_related("card"):
            yield Reference(_place(condition.card), "needs this to unlock", STOPS_ASKING)
    for evidence in row.evidence.select_related("question"):
        yield Reference(_place(evidence.question), "lists this as evidence", "It is taken off the list.")
    for step in row.deductions.select_related("question"):
        yield Reference(_place(step.question), "rests a step of its reasoning on this", "The step stays.")
    if isinstance(row, Card):
        yield from _to_card(row)
        yield from _to_symbols(row)


def _to_card(card: Card) -> Iterator[Reference]:
    for link in Link.objects.filter(Q(first=card) | Q(second=card)):
        yield Reference(_place(link), "joins this card", "The link and its conclusion are deleted.")
        for further in _references(link):
            yield further._replace(how=further.how.replace("this", f"the link “{link}”"))
    for opened in Card.objects.filter(Q(shown_card=card) | Q(shown_to=card)):
        yield Reference(_place(opened), "needs this for its confrontation", STOPS_ASKING)
    for person in card.portrays.all():
        cast = Place("The cast", tool_url("cast", card.case))
        yield Reference(cast, f"has this as the card of {person}", "They stay, with no card.")
    if card.choices.exists():
        yield Reference(Place("A choice", tool_url("choices", card.case)), "offers this", "It is taken out.")


def _to_symbols(card: Card) -> Iterator[Reference]:
    needs = models.UnlockCondition.objects.filter(card__case=card.case, symbol__in=card.symbols or ())
    others = card.case.cards.exclude(pk=card.pk).values_list("symbols", flat=True) if card.symbols else []
    left = Counter(symbol for symbols in others for symbol in symbols or ())
    for need in needs.exclude(card=card).select_related("card"):
        outcome = f"The other cards show {left[need.symbol]}"
        outcome += "." if left[need.symbol] >= need.count else ", which is too few."
        yield Reference(
            _place(need.card), f"needs {need.count} × {need.symbol}, which this card shows", outcome
        )


def _place(row: Model) -> Place:
    return Place(f"{type(row).__name__} “{row}”", change_url(type(row), row.pk))


def _own_page(key: str, draft_id: int) -> Place:
    return Place(f"The {key}", change_url(OWN_PAGE_MODELS[key], draft_id))
