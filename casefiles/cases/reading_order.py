"""A whole draft as one text, in the order in which players could meet it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django.db.models import Model

from casefiles.cases import models
from casefiles.cases.citations import PROSE, Passage, passages_of
from casefiles.cases.draft_reader import rows_of
from casefiles.rules import case as rules

# Shown as typed. The other columns are Markdown.
PLAIN = ("title", "label", "unlock_label", "alt", "cover_alt", "introduction_alt", "solution_alt")


class Line(NamedTuple):
    passage: Passage
    # What an author would call it.
    name: str
    # The page that it leads to, if it is a lead.
    target: rules.PageKey | None = None

    @property
    def key(self) -> str:
        return self.passage.key


class Chapter(NamedTuple):
    name: str
    row: Model
    lines: list[Line]
    page: rules.PageKey | None = None


def passage_named(draft: models.Case, key: str) -> Passage | None:
    """As it is stored now. None if the draft has no such text, or has it no longer."""
    by_name = {model._meta.model_name: model for model in PROSE}
    match key.split("-"):
        case [name, pk, column, line] if name in by_name and f"{pk}{line}".isdecimal() and 0 < len(pk) < 18:
            model = by_name[name]
        case _:
            return None
    # An answer must go on matching its option, so they are changed together, on the question's page.
    if column not in PROSE[model] or column == "options":
        return None
    row = rows_of(draft, model).filter(pk=pk).first()
    if row is None or (column == "answer" and getattr(row, "options", None)):
        return None
    return next((one for one in _passages(row, column) if str(one.line) == (line or "None")), None)


def _passages(row: Model, column: str) -> list[Passage]:
    return passages_of(type(row), row.pk, column, getattr(row, column))


def _lines(row: Model, **names: str) -> list[Line]:
    """A title or a text is there to be written even while it is empty."""
    return [
        Line(passage, name)
        for column, name in names.items()
        for passage in _passages(row, column)
        if passage.text or column.endswith(("title", "text", "answer", "conclusion"))
    ]


def page_order(case: rules.Case) -> list[rules.PageKey]:
    """Nearest to the introduction first. Then each page that no lead reaches, and those that follow it."""
    order: dict[rules.PageKey, None] = {}
    keys: list[rules.PageKey] = [*case.card, *case.document]
    unled = [key for key in keys if not case.pointers.get(key)]
    starts: list[rules.PageKey] = [rules.INTRODUCTION, *unled, *keys]
    for start in starts:
        waiting = [start]
        for key in waiting:
            if key not in order and key in case.pages:
                order[key] = None
                waiting += (action.target for action in case.pages[key].actions)
    return list(order)


def chapters_of(draft: models.Case, case: rules.Case) -> Iterator[Chapter]:
    cards, documents = draft.cards.in_bulk(), draft.documents.in_bulk()
    leads: dict[tuple[int | None, int | None], list[Line]] = defaultdict(list)
    for action in draft.actions.all():
        card, document = cards.get(action.target_card_id), documents.get(action.target_document_id)
        target = card.number if card else document.letter if document else None
        line = Line(_passages(action, "label")[0], action.kind.capitalize(), target)
        leads[action.card_id, action.document_id].append(line)

    def own_page(key: str, more: Iterable[Line] = ()) -> Chapter:
        lines = _lines(draft, **{f"{key}_text": "Text", f"{key}_alt": "Picture"})
        return Chapter(key.capitalize(), draft, [*lines, *more], key)

    pages: dict[rules.PageKey, Chapter] = {
        rules.INTRODUCTION: own_page(rules.INTRODUCTION, leads[None, None])
    }
    for card in cards.values():
        lines = _lines(
            card, title="Title", text="Text", alt="Picture", unlock_label="Its lead", shrug="Shrug"
        )
        pages[card.number] = Chapter(f"Card {card.number}", card, lines + leads[card.pk, None], card.number)
    for paper in documents.values():
        lines = _lines(paper, title="Title", text="Text", alt="Picture") + leads[None, paper.pk]
        pages[paper.letter] = Chapter(f"Document {paper.letter}", paper, lines, paper.letter)

    yield own_page(rules.COVER)
    yield from (pages[key] for key in page_order(case) if key in pages)
    for link in draft.links.all():
        yield Chapter(f"Link “{link}”", link, _lines(link, conclusion="Conclusion"))
    for number, question in enumerate(draft.questions.prefetch_related("reasoning"), 1):
        answer = {} if question.options else {"answer": "Answer"}
        lines = _lines(question, text="Question", **answer, hints="Hint")
        steps = (line for step in question.reasoning.all() for line in _lines(step, text="Reasoning"))
        yield Chapter(f"Question {number}", question, [*lines, *steps])
    scenes = (line for scene in draft.scenes.all() for line in _lines(scene, text="Scene", alt="Picture"))
    yield own_page(rules.SOLUTION, scenes)
    if ratings := [line for rating in draft.ratings.all() for line in _lines(rating, text=str(rating))]:
        yield Chapter("Ratings", draft, ratings)
