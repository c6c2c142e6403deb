"""From a case to a draft's rows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import Model

from casefiles.cases import models
from casefiles.cases.bulk import Row, insert_rows, match_rows, replace_rows, update_rows
from casefiles.cases.content import Content
from casefiles.cases.draft_reader import DETAILS, OWN_PAGES
from casefiles.cases.stories import settle_story
from casefiles.rules import case as rules


@dataclass
class Ids:
    """The rows that others point at, by the names that the rules use."""

    pictures: Mapping[str, int]
    pages: dict[rules.PageKey, int]
    links: dict[str, int]

    def card(self, key: rules.PageKey | None) -> int | None:
        return self.pages[key] if isinstance(key, int) else None

    def document(self, key: rules.PageKey) -> int | None:
        return self.pages.get(key) if isinstance(key, str) else None

    def page_row(self, page: rules.Page) -> Row:
        return {"text": page.text, "picture_id": self.pictures.get(page.image), "alt": page.alt}


@transaction.atomic
def write_draft(draft: models.Case, content: Content) -> None:
    """Replace all that `draft` holds. The case must have no duplicate and no missing target.

    Cards, documents, links, pictures and questions that stay keep their rows.
    """
    case = content.case
    for name in DETAILS:
        setattr(draft, name, getattr(case, name))
    draft.save()
    _clear_small_rows(draft)
    files = {name: {"case_id": draft.pk, "file": file} for name, file in content.pictures.items()}
    ids = Ids(match_rows(draft.pictures.all(), "name", files), {}, {})
    for key in OWN_PAGES:
        for name, value in ids.page_row(case.pages[key]).items():
            setattr(draft, f"{key}_{name}", value)
    draft.save()
    _write_pages(draft, case, ids)
    _write_locks(case, ids)
    _write_questions(draft, case, ids)
    _write_lists(draft, case, ids)
    settle_story(draft)


def write_actions(
    draft: models.Case,
    pages: Mapping[rules.PageKey, rules.Page],
    cards: Mapping[Any, models.Card],
    documents: Mapping[Any, models.Document],
) -> None:
    """Add those pages' actions. `cards` and `documents` hold its rows, by number and letter."""
    rows: dict[rules.PageKey, Model] = {**cards, **documents}
    ids = Ids({}, {key: row.pk for key, row in rows.items()}, {})
    insert_rows(models.Action, _actions(draft, pages, ids))


def _clear_small_rows(draft: models.Case) -> None:
    """Nothing points at these, so they are simply written again."""
    for rows in (
        draft.thresholds,
        draft.ratings,
        draft.cast,
        draft.symbols,
        draft.scenes,
        draft.choices,
    ):
        rows.all().delete()
    models.UnlockCondition.objects.filter(card__case=draft).delete()
    models.Evidence.objects.filter(question__case=draft).delete()
    models.Deduction.objects.filter(question__case=draft).delete()
    draft.cards.exclude(shown_card=None, shown_to=None).update(shown_card=None, shown_to=None)


def _write_pages(draft: models.Case, case: rules.Case, ids: Ids) -> None:
    cards: dict[rules.PageKey, Row] = {
        card.number: {
            "case_id": draft.pk,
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
        one.letter: {"case_id": draft.pk, "title": one.title, **ids.page_row(one)} for one in case.documents
    }
    ids.pages |= match_rows(draft.cards.all(), "number", cards)
    ids.pages |= match_rows(draft.documents.all(), "letter", documents)
    links = {
        link.id: {
            "case_id": draft.pk,
            "colour": link.colour,
            "first_id": ids.card(link.cards[0]),
            "second_id": ids.card(link.cards[1]),
            "conclusion": link.conclusion,
        }
        for link in case.links
    }
    # Links are read in the order of their ids, so those that are out of order cannot keep their rows.
    staying = [name for name in draft.links.values_list("name", flat=True) if name in links]
    if staying != list(links)[: len(staying)]:
        draft.links.all().delete()
    ids.links |= match_rows(draft.links.all(), "name", links)
    replace_rows(draft.actions.all(), _actions(draft, case.pages, ids))


def _actions(draft: models.Case, pages: Mapping[rules.PageKey, rules.Page], ids: Ids) -> list[Row]:
    return [
        {
            "case_id": draft.pk,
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


def _write_locks(case: rules.Case, ids: Ids) -> None:
    conditions = [
        {"card_id": ids.card(number), "alternative": alternative or None, **columns}
        for number, lock in case.locks.items()
        for alternative, part in enumerate([lock, *lock.any])
        for columns in _conditions(part, ids)
    ]
    insert_rows(models.UnlockCondition, conditions)
    confrontations = [
        {"id": ids.card(number), "shown_card_id": ids.card(shown.card), "shown_to_id": ids.card(shown.to)}
        for number, lock in case.locks.items()
        if (shown := lock.shown)
    ]
    update_rows(models.Card, confrontations)


def _conditions(lock: rules.Lock, ids: Ids) -> Iterator[Row]:
    yield from ({"symbol": symbol, "count": count} for symbol, count in lock.symbols)
    yield from ({"needs_card_id": ids.card(number)} for number in lock.cards)
    yield from ({"needs_link_id": ids.links[name]} for name in lock.links)


def _write_questions(draft: models.Case, case: rules.Case, ids: Ids) -> None:
    rows = {
        position: {
            "case_id": draft.pk,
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
        for position, question in enumerate(case.questions, 1)
    }
    question_id = match_rows(draft.questions.all(), "position", rows)
    numbered = [(question_id[position], one) for position, one in enumerate(case.questions, 1)]

    def grounds(one: rules.Evidence | rules.Deduction) -> dict[str, list[int]]:
        return {
            "cards": [ids.pages[number] for number in one.cards],
            "documents": [ids.pages[letter] for letter in one.documents],
            "links": [ids.links[name] for name in one.links],
        }

    _create(
        [
            (models.Evidence(question_id=pk), grounds(one))
            for pk, question in numbered
            for one in question.evidence
        ]
    )
    _create(
        [
            (models.Deduction(question_id=pk, text=step.text), grounds(step))
            for pk, question in numbered
            for step in question.reasoning
        ]
    )
    _create(
        [
            (
                models.Scene(case=draft, **ids.page_row(scene)),
                {"settles": [question_id[number] for number in scene.settles]},
            )
            for scene in case.scenes
        ]
    )


def _write_lists(draft: models.Case, case: rules.Case, ids: Ids) -> None:
    own = {"case_id": draft.pk}
    insert_rows(models.Threshold, [{**own, **vars(one)} for one in case.thresholds])
    insert_rows(models.Rating, [{**own, **vars(one)} for one in case.ratings])
    cast = [
        {**own, "name": one.name, "role": one.role, "aliases": one.aliases, "card_id": ids.card(one.card)}
        for one in case.cast
    ]
    insert_rows(models.Person, cast)
    symbols = [
        {**own, "name": one.name, "icon": one.icon, "picture_id": ids.pictures.get(one.image)}
        for one in case.symbols
    ]
    insert_rows(models.Symbol, symbols)
    _create(
        [
            (models.Choice(case=draft), {"cards": [ids.pages[number] for number in group]})
            for group in case.only_one
        ]
    )


def _create(rows: Sequence[tuple[Model, Mapping[str, list[int]]]]) -> None:
    """Rows of one model, each with the ids for its many-to-many fields."""
    if not rows:
        return
    model = type(rows[0][0])
    model._default_manager.bulk_create([row for row, _related in rows])
    for field in model._meta.many_to_many:
        pairs = [
            {field.m2m_column_name(): row.pk, field.m2m_reverse_name(): pk}
            for row, related in rows
            for pk in dict.fromkeys(related[field.name])
        ]
        insert_rows(getattr(model, field.name).through, pairs)
