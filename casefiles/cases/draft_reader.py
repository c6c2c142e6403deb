"""From a draft's rows to the case that the rules play, in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from hashlib import sha256

from django.db import connection
from django.db.models import Model, QuerySet

from casefiles.cases import models
from casefiles.cases.content import Content
from casefiles.rules import case as rules

DETAILS = rules.DETAILS
OWN_PAGES = (rules.COVER, rules.INTRODUCTION, rules.SOLUTION)
# Each kind of row that a case is read from, and the way from it to its draft.
PARTS: dict[type[Model], str] = {
    models.Case: "pk",
    **dict.fromkeys((models.Picture, models.Card, models.Document, models.Action, models.Link), "case"),
    **dict.fromkeys((models.Question, models.Scene, models.Threshold, models.Rating), "case"),
    **dict.fromkeys((models.Person, models.Symbol, models.Choice), "case"),
    **dict.fromkeys((models.Evidence, models.Deduction), "question__case"),
    models.UnlockCondition: "card__case",
}


def read_draft(draft: models.Case) -> Content:
    try:
        return _read(draft)
    except KeyError:
        # Reading takes no lock, so a save between two queries can point at a row that was not read.
        return _read(draft)


def _read(draft: models.Case) -> Content:
    reader = _Reader(draft)
    case = reader.case()
    return Content(case, {one.name: one.file for one in reader.pictures if one.name in case.picture_names})


def rows_of(draft: models.Case, model: type[Model]) -> QuerySet[Model]:
    """One that is not saved yet has none."""
    rows = model._default_manager
    return rows.filter(**{PARTS[model]: draft.pk}) if draft.pk else rows.none()


def revision(draft: models.Case) -> str:
    """Changes whenever one of the draft's rows does. It is quick enough to ask inside the write lock."""
    digest = sha256()
    with connection.cursor() as cursor:
        for query in _dumps():
            cursor.execute(query, [draft.pk])
            digest.update(cursor.fetchone()[0].encode())
    return digest.hexdigest()


@cache
def _dumps() -> list[str]:
    """For each table, a query that takes a draft's id and gives all its rows there as one text."""
    ways = dict(PARTS)
    for model, way in PARTS.items():
        for field in model._meta.many_to_many:
            ways[getattr(model, field.name).through] = f"{field.m2m_field_name()}__{way}"
    queries = []
    for model, way in ways.items():
        rows, _ = model._default_manager.filter(**{way: 0}).order_by("pk").query.sql_with_params()
        columns = ", ".join(f'"{field.column}"' for field in model._meta.concrete_fields)
        on_sqlite = f"json_group_array(json_array({columns}))"
        dump = on_sqlite if connection.vendor == "sqlite" else "coalesce(json_agg(part)::text, '[]')"
        queries.append(f"SELECT {dump} FROM ({rows}) part")
    return queries


def _text(typed: str) -> str:
    """Browsers send a text box's line ends as CRLF."""
    return typed.replace("\r\n", "\n").strip()


class _Reader:
    def __init__(self, draft: models.Case) -> None:
        self.draft = draft
        self.pictures = list(draft.pictures.all())
        self.cards = list(draft.cards.all())
        self.documents = list(draft.documents.all())
        self.links = list(draft.links.all())
        self.image: dict[int | None, str] = {picture.pk: picture.name for picture in self.pictures}
        self.number: dict[int | None, int] = {card.pk: card.number for card in self.cards}
        self.letter: dict[int | None, str] = {document.pk: document.letter for document in self.documents}
        self.link_name = {link.pk: link.name for link in self.links}
        self.actions = self._actions()
        self.conditions: dict[int, list[models.UnlockCondition]] = defaultdict(list)
        for condition in models.UnlockCondition.objects.filter(card__case=draft):
            self.conditions[condition.card_id].append(condition)

    def case(self) -> rules.Case:
        draft = self.draft
        grounds = (
            f"{rows}__{kind}"
            for rows in ("evidence", "reasoning")
            for kind in ("cards", "documents", "links")
        )
        questions = list(draft.questions.prefetch_related(*grounds))
        thresholds = tuple(rules.Threshold(one.up_to, one.points) for one in draft.thresholds.all())
        choices = (_numbers(one.cards.all()) for one in draft.choices.prefetch_related("cards"))
        return rules.Case(
            **{name: getattr(draft, name) for name in DETAILS},
            cover=self._own_page(rules.COVER),
            introduction=self._own_page(rules.INTRODUCTION),
            solution=self._own_page(rules.SOLUTION),
            thresholds=thresholds or rules.DEFAULT_THRESHOLDS,
            documents=tuple(map(self._document, self.documents)),
            cards=tuple(map(self._card, self.cards)),
            links=tuple(map(self._link, self.links)),
            questions=tuple(map(_question, questions)) or (rules.DEFAULT_BOX_QUESTIONS if draft.deck else ()),
            ratings=tuple(rules.Rating(row.minimum, _text(row.text)) for row in draft.ratings.all()),
            cast=tuple(
                rules.Person(row.name, row.role, tuple(row.aliases), self.number.get(row.card_id))
                for row in draft.cast.all()
            ),
            symbols=self._symbols(),
            scenes=tuple(self._scene(row, questions) for row in draft.scenes.prefetch_related("settles")),
            # Deleting a card can leave a choice with nothing to choose between.
            only_one=tuple(group for group in choices if len(group) > 1),
        )

    def _actions(self) -> dict[rules.PageKey, list[rules.Action]]:
        actions: dict[rules.PageKey, list[rules.Action]] = defaultdict(list)
        for row in self.draft.actions.all():
            source: rules.PageKey = self.letter.get(row.document_id, rules.INTRODUCTION)
            target: rules.PageKey = (
                self.letter[row.target_document_id] if row.kind == "open" else self.number[row.target_card_id]
            )
            at = None if row.x is None or row.y is None else (row.x, row.y)
            actions[self.number.get(row.card_id, source)].append(
                rules.Action(row.kind, target, row.label, at)
            )
        return actions

    def _own_page(self, key: str) -> rules.Page:
        text, picture, alt = (getattr(self.draft, f"{key}_{name}") for name in ("text", "picture_id", "alt"))
        image = self.image.get(picture, "")
        return rules.Page(text=_text(text), image=image, alt=_text(alt), actions=tuple(self.actions[key]))

    def _document(self, row: models.Document) -> rules.Document:
        return rules.Document(
            letter=row.letter,
            title=row.title,
            text=_text(row.text),
            image=self.image.get(row.picture_id, ""),
            alt=_text(row.alt),
            actions=tuple(self.actions[row.letter]),
        )

    def _card(self, row: models.Card) -> rules.Card:
        return rules.Card(
            number=row.number,
            title=row.title,
            kind=row.kind,
            text=_text(row.text),
            image=self.image.get(row.picture_id, ""),
            alt=_text(row.alt),
            actions=tuple(self.actions[row.number]),
            symbols=tuple(row.symbols or ()),
            marks=tuple(row.marks or ()),
            unlock=self._lock(row),
            shrug=_text(row.shrug),
        )

    def _lock(self, card: models.Card) -> rules.Lock | None:
        rows = self.conditions[card.pk]
        shown = None
        if card.shown_card_id and card.shown_to_id:
            shown = rules.Shown(self.number[card.shown_card_id], self.number[card.shown_to_id])
        if not (rows or shown or card.unlock_words):
            return None
        alternatives = sorted({row.alternative for row in rows if row.alternative is not None})
        return replace(
            self._all_of(rows, None),
            label=card.unlock_label,
            any=tuple(self._all_of(rows, alternative) for alternative in alternatives),
            word=tuple(card.unlock_words),
            shown=shown,
        )

    def _all_of(self, conditions: list[models.UnlockCondition], alternative: int | None) -> rules.Lock:
        rows = [row for row in conditions if row.alternative == alternative]
        symbols: dict[str, int] = {}
        for row in rows:
            if row.symbol:
                symbols[row.symbol] = max(row.count, symbols.get(row.symbol, 0))
        cards = tuple(self.number[row.needs_card_id] for row in rows if row.needs_card_id)
        links = tuple(self.link_name[row.needs_link_id] for row in rows if row.needs_link_id)
        return rules.Lock(tuple(sorted(symbols.items())), cards, links)

    def _link(self, row: models.Link) -> rules.Link:
        cards = (self.number[row.first_id], self.number[row.second_id])
        return rules.Link(row.name, row.colour, cards, _text(row.conclusion))

    def _symbols(self) -> tuple[rules.Symbol, ...]:
        rows = sorted(self.draft.symbols.all(), key=lambda row: row.name)
        return tuple(rules.Symbol(row.name, row.icon, self.image.get(row.picture_id, "")) for row in rows)

    def _scene(self, row: models.Scene, questions: Sequence[models.Question]) -> rules.Scene:
        return rules.Scene(
            text=_text(row.text),
            image=self.image.get(row.picture_id, ""),
            alt=_text(row.alt),
            settles=tuple(questions.index(question) + 1 for question in row.settles.all()),
        )


def _numbers(cards: Iterable[models.Card]) -> tuple[int, ...]:
    return tuple(card.number for card in cards)


def _grounds(row: models.Evidence | models.Deduction) -> rules.Evidence:
    return rules.Evidence(
        _numbers(row.cards.all()),
        tuple(document.letter for document in row.documents.all()),
        tuple(link.name for link in row.links.all()),
    )


def _question(row: models.Question) -> rules.Question:
    return rules.Question(
        text=_text(row.text),
        answer=_text(row.answer),
        accept=tuple(tuple(line) for line in row.accept or () if line),
        reject=tuple(row.reject or ()),
        evidence=tuple(one for one in map(_grounds, row.evidence.all()) if one != rules.Evidence()),
        points=tuple(row.points or ()),
        hints=tuple(row.hints or ()),
        options=tuple(row.options),
        examples=rules.Examples(tuple(row.right_examples), tuple(row.wrong_examples)),
        reasoning=tuple(
            rules.Deduction(_text(one.text), **vars(_grounds(one))) for one in row.reasoning.all()
        ),
    )
