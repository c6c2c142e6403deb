"""From a case to a draft's rows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import Model

from casefiles.cases import models
from casefiles.cases.bulk import Id, Key, NewId, Row, Writes, pk_of
from casefiles.cases.content import Content
from casefiles.cases.draft_reader import OWN_PAGES, rows_of
from casefiles.cases.stories import settle_story
from casefiles.rules import case as rules

# Nothing else points at these, so they are simply written again.
SMALL_ROWS = (
    *(models.Threshold, models.Rating, models.Person, models.Symbol, models.Scene, models.Choice),
    *(models.UnlockCondition, models.Evidence, models.Deduction),
)


@dataclass
class Ids:
    """The rows that others point at, by the names that the rules use."""

    draft: Id
    pictures: Mapping[str, Id]
    pages: dict[rules.PageKey, Id]
    links: dict[str, Id]

    def card(self, key: rules.PageKey | None) -> Id | None:
        return self.pages[key] if isinstance(key, int) else None

    def document(self, key: rules.PageKey) -> Id | None:
        return self.pages.get(key) if isinstance(key, str) else None

    def page_row(self, page: rules.Page) -> Row:
        return {"text": page.text, "picture_id": self.pictures.get(page.image), "alt": page.alt}


@transaction.atomic
def write_draft(draft: models.Case, content: Content) -> None:
    """Replace all that `draft` holds. The case must have no duplicate and no missing target.

    Cards, documents, links, pictures and questions that stay keep their rows.
    """
    Rewrite(draft, content).save()


def write_actions(
    draft: models.Case,
    pages: Mapping[rules.PageKey, rules.Page],
    cards: Mapping[Any, models.Card],
    documents: Mapping[Any, models.Document],
) -> None:
    """Add those pages' actions. `cards` and `documents` hold its rows, by number and letter."""
    rows: dict[rules.PageKey, Model] = {**cards, **documents}
    ids, writes = Ids(draft.pk, {}, {key: row.pk for key, row in rows.items()}, {}), Writes()
    writes.insert(models.Action, _actions(pages, ids))
    writes.run()


def emptying(draft: models.Case) -> Writes:
    """Deletes all its parts, which Django would first load one by one."""
    writes = Writes()
    for model in (*SMALL_ROWS, models.Action, models.Link, models.Card, models.Picture):
        writes.delete(rows_of(draft, model))
    return writes


class Rewrite:
    """`write_draft` in two halves. This is the slow one, which needs no lock, and `save` is the quick one."""

    def __init__(self, draft: models.Case, content: Content) -> None:
        self.draft, self.case, self.writes = draft, content.case, Writes()
        self.ids = Ids(draft.pk or NewId(), {}, {}, {})
        if draft.pk:
            self._clear_small_rows()
        files = {name: {"file": file} for name, file in content.pictures.items()}
        self.ids.pictures = self._match(models.Picture, "name", files)
        self._write_pages()
        self._write_links()
        self._write_locks()
        self._write_questions()
        self._write_lists()

    @transaction.atomic
    def save(self, slug: str = "") -> None:
        """Only while the draft's rows are as they were. `slug` takes the place of the case's own."""
        draft = self.draft
        for name in rules.DETAILS:
            setattr(draft, name, getattr(self.case, name))
        draft.slug = slug or draft.slug
        draft.save()
        if isinstance(self.ids.draft, NewId):
            self.ids.draft.pk = draft.pk
        self.writes.run()
        for key in OWN_PAGES:
            for name, value in self.ids.page_row(self.case.pages[key]).items():
                setattr(draft, f"{key}_{name}", pk_of(value))
        draft.save()
        settle_story(draft)

    def _clear_small_rows(self) -> None:
        for model in SMALL_ROWS:
            self.writes.delete(rows_of(self.draft, model))
        confronted = self.draft.cards.exclude(shown_card=None, shown_to=None).values_list("pk", flat=True)
        self.writes.update(
            models.Card, [{"id": pk, "shown_card_id": None, "shown_to_id": None} for pk in confronted]
        )

    def _write_pages(self) -> None:
        case, ids = self.case, self.ids
        cards: dict[rules.PageKey, Row] = {
            card.number: {
                "title": card.title,
                "kind": card.kind,
                "symbols": list(card.symbols),
                "marks": list(card.marks),
                "unlock_label": card.unlock.label if card.unlock else "",
                "unlock_words": list(card.unlock.word) if card.unlock else [],
                "shrug": card.shrug,
                **ids.page_row(card),
            }
            for card in case.cards
        }
        documents: dict[rules.PageKey, Row] = {
            one.letter: {"title": one.title, **ids.page_row(one)} for one in case.documents
        }
        ids.pages |= self._match(models.Card, "number", cards)
        ids.pages |= self._match(models.Document, "letter", documents)
        self.writes.replace(rows_of(self.draft, models.Action), _actions(case.pages, ids))

    def _write_links(self) -> None:
        links: dict[str, Row] = {
            link.id: {
                "case_id": self.ids.draft,
                "colour": link.colour,
                "first_id": self.ids.card(link.cards[0]),
                "second_id": self.ids.card(link.cards[1]),
                "conclusion": link.conclusion,
            }
            for link in self.case.links
        }
        # Links are read in the order of their ids, so those that are out of order cannot keep their rows.
        stored = rows_of(self.draft, models.Link)
        staying = [name for name in stored.values_list("name", flat=True) if name in links]
        if staying != list(links)[: len(staying)]:
            self.writes.delete(stored)
            stored = stored.none()
        self.ids.links = self.writes.match(stored, "name", links)

    def _write_locks(self) -> None:
        locks, ids = self.case.locks, self.ids
        conditions = [
            {"card_id": ids.card(number), "alternative": alternative or None, **columns}
            for number, lock in locks.items()
            for alternative, part in enumerate([lock, *lock.any])
            for columns in _conditions(part, ids)
        ]
        self.writes.insert(models.UnlockCondition, conditions)
        confrontations = [
            {"id": ids.card(number), "shown_card_id": ids.card(shown.card), "shown_to_id": ids.card(shown.to)}
            for number, lock in locks.items()
            if (shown := lock.shown)
        ]
        self.writes.update(models.Card, confrontations)

    def _write_questions(self) -> None:
        case, ids = self.case, self.ids
        rows = {position: _question(one) for position, one in enumerate(case.questions, 1)}
        question_id = self._match(models.Question, "position", rows)
        numbered = [(question_id[position], one) for position, one in enumerate(case.questions, 1)]
        evidence = [
            ({"question_id": pk}, _grounds(one, ids))
            for pk, question in numbered
            for one in question.evidence
        ]
        self._create(models.Evidence, evidence)
        steps = [
            ({"question_id": pk, "text": step.text}, _grounds(step, ids))
            for pk, question in numbered
            for step in question.reasoning
        ]
        self._create(models.Deduction, steps)
        scenes = [
            ({"case_id": ids.draft, **ids.page_row(one)}, {"settles": [question_id[n] for n in one.settles]})
            for one in case.scenes
        ]
        self._create(models.Scene, scenes)

    def _write_lists(self) -> None:
        case, ids, own = self.case, self.ids, {"case_id": self.ids.draft}
        self.writes.insert(models.Threshold, [{**own, **vars(one)} for one in case.thresholds])
        self.writes.insert(models.Rating, [{**own, **vars(one)} for one in case.ratings])
        cast = [
            {**own, "name": one.name, "role": one.role, "aliases": one.aliases, "card_id": ids.card(one.card)}
            for one in case.cast
        ]
        self.writes.insert(models.Person, cast)
        symbols = [
            {**own, "name": one.name, "icon": one.icon, "picture_id": ids.pictures.get(one.image)}
            for one in case.symbols
        ]
        self.writes.insert(models.Symbol, symbols)
        choices = [(own, {"cards": [ids.pages[number] for number in group]}) for group in case.only_one]
        self._create(models.Choice, choices)

    def _match(self, model: type[Model], key: str, wanted: Mapping[Key, Row]) -> dict[Key, Id]:
        rows = {name: {"case_id": self.ids.draft, **row} for name, row in wanted.items()}
        return self.writes.match(rows_of(self.draft, model), key, rows)

    def _create(self, model: type[Model], rows: Sequence[tuple[Row, Mapping[str, list[Id]]]]) -> None:
        """Each row comes with the ids for its many-to-many fields."""
        new_ids = self.writes.create(model, [row for row, _related in rows])
        for field in model._meta.many_to_many:
            pairs = [
                {field.m2m_column_name(): new_id, field.m2m_reverse_name(): other}
                for new_id, (_row, related) in zip(new_ids, rows, strict=True)
                for other in dict.fromkeys(related[field.name])
            ]
            self.writes.insert(getattr(model, field.name).through, pairs)


def _actions(pages: Mapping[rules.PageKey, rules.Page], ids: Ids) -> list[Row]:
    return [
        {
            "case_id": ids.draft,
            "card_id": ids.card(key),
            "document_id": ids.document(key),
            "position": position,
            "kind": action.kind,
            "target_card_id": ids.card(action.target),
            "target_document_id": ids.document(action.target),
            "label": action.label,
            "x": action.at[0] if action.at else None,
            "y": action.at[1] if action.at else None,
        }
        for key, page in pages.items()
        for position, action in enumerate(page.actions)
    ]


def _conditions(lock: rules.Lock, ids: Ids) -> Iterator[Row]:
    yield from ({"symbol": symbol, "count": count} for symbol, count in lock.symbols)
    yield from ({"needs_card_id": ids.card(number)} for number in lock.cards)
    yield from ({"needs_link_id": ids.links[name]} for name in lock.links)


def _question(question: rules.Question) -> Row:
    return {
        "text": question.text,
        "answer": question.answer,
        "accept": [list(line) for line in question.accept],
        "reject": list(question.reject),
        "points": list(question.points),
        "hints": list(question.hints),
        "options": list(question.options),
        "right_examples": list(question.examples.right),
        "wrong_examples": list(question.examples.wrong),
    }


def _grounds(one: rules.Evidence | rules.Deduction, ids: Ids) -> dict[str, list[Id]]:
    return {
        "cards": [ids.pages[number] for number in one.cards],
        "documents": [ids.pages[letter] for letter in one.documents],
        "links": [ids.links[name] for name in one.links],
    }
