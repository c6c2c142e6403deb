"""From a draft's rows to the case that the rules play, in a fixed number of queries."""

from collections import defaultdict
from typing import Any

from casefiles.cases import models
from casefiles.cases.content import Content
from casefiles.formats.bundle import page_paths
from casefiles.rules import case as rules

DETAILS = (
    "slug",
    "title",
    "series",
    "chapter",
    "language",
    "translation_of",
    "author",
    "licence",
    "minutes",
    "deck",
)
OWN_PAGES = (rules.COVER, rules.INTRODUCTION, rules.SOLUTION)


def read_draft(draft: models.Case) -> Content:
    pictures = {picture.pk: picture for picture in draft.pictures.all()}
    cards = list(draft.cards.all())
    documents = list(draft.documents.all())
    links = list(draft.links.all())
    number = {card.pk: card.number for card in cards}
    letter = {document.pk: document.letter for document in documents}
    link_name = {link.pk: link.name for link in links}
    actions = _actions(draft, number, letter)
    conditions = defaultdict(list)
    for condition in models.UnlockCondition.objects.filter(card__case=draft):
        conditions[condition.card_id].append(condition)

    def page(row: Any, key: rules.PageKey, prefix: str = "") -> dict[str, Any]:
        picture = pictures.get(getattr(row, f"{prefix}picture_id"))
        return {
            "text": _text(getattr(row, f"{prefix}text")),
            "image": picture.name if picture else "",
            "alt": _text(getattr(row, f"{prefix}alt")),
            "actions": tuple(actions[key]),
        }

    own_pages: dict[str, Any] = {key: rules.Page(**page(draft, key, f"{key}_")) for key in OWN_PAGES}
    thresholds = tuple(rules.Threshold(one.up_to, one.points) for one in draft.thresholds.all())
    case = rules.Case(
        **{name: getattr(draft, name) for name in DETAILS},
        **own_pages,
        thresholds=thresholds or rules.DEFAULT_THRESHOLDS,
        documents=tuple(
            rules.Document(letter=row.letter, title=row.title, **page(row, row.letter)) for row in documents
        ),
        cards=tuple(
            rules.Card(
                number=row.number,
                title=row.title,
                kind=row.kind,
                symbols=tuple(row.symbols or ()),
                marks=tuple(row.marks or ()),
                unlock=_lock(row, conditions[row.pk], number, link_name),
                **page(row, row.number),
            )
            for row in cards
        ),
        links=tuple(
            rules.Link(
                row.name, row.colour, (number[row.first_id], number[row.second_id]), _text(row.conclusion)
            )
            for row in links
        ),
        questions=_questions(draft) or (rules.DEFAULT_BOX_QUESTIONS if draft.deck else ()),
        ratings=tuple(rules.Rating(row.minimum, _text(row.text)) for row in draft.ratings.all()),
    )
    used = {page.image for _, page in page_paths(case)}
    return Content(
        case, {picture.name: picture.file for picture in pictures.values() if picture.name in used}
    )


def _text(typed: str) -> str:
    """Browsers send a text box's line ends as CRLF."""
    return typed.replace("\r\n", "\n").strip()


def _actions(
    draft: models.Case, number: dict[Any, int], letter: dict[Any, str]
) -> dict[rules.PageKey, list[rules.Action]]:
    actions: dict[rules.PageKey, list[rules.Action]] = defaultdict(list)
    for row in draft.actions.all():
        source = number[row.card_id] if row.card_id else letter.get(row.document_id, rules.INTRODUCTION)
        target = letter[row.target_document_id] if row.kind == "open" else number[row.target_card_id]
        at = None if row.x is None or row.y is None else (row.x, row.y)
        actions[source].append(rules.Action(row.kind, target, row.label, at))
    return actions


def _lock(
    card: models.Card, rows: list[models.UnlockCondition], number: dict[Any, int], link_name: dict[Any, str]
) -> rules.Lock | None:
    symbols: dict[str, int] = {}
    for row in rows:
        if row.symbol:
            symbols[row.symbol] = max(row.count, symbols.get(row.symbol, 0))
    cards = tuple(number[row.needs_card_id] for row in rows if row.needs_card_id)
    links = tuple(link_name[row.needs_link_id] for row in rows if row.needs_link_id)
    return (
        rules.Lock(tuple(sorted(symbols.items())), cards, links, card.unlock_label)
        if symbols or cards or links
        else None
    )


def _questions(draft: models.Case) -> tuple[rules.Question, ...]:
    def evidence(row: models.Evidence) -> rules.Evidence:
        return rules.Evidence(
            tuple(card.number for card in row.cards.all()),
            tuple(document.letter for document in row.documents.all()),
            tuple(link.name for link in row.links.all()),
        )

    return tuple(
        rules.Question(
            text=_text(row.text),
            answer=_text(row.answer),
            accept=tuple(tuple(line) for line in row.accept or () if line),
            reject=tuple(row.reject or ()),
            evidence=tuple(one for one in map(evidence, row.evidence.all()) if one != rules.Evidence()),
            points=tuple(row.points or ()),
            hints=tuple(row.hints or ()),
        )
        for row in draft.questions.prefetch_related(
            "evidence__cards", "evidence__documents", "evidence__links"
        )
    )
