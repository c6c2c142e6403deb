"""From a case to a draft's rows."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction

from casefiles.cases import models
from casefiles.cases.content import Content
from casefiles.cases.draft_reader import DETAILS, OWN_PAGES
from casefiles.rules import case as rules


@transaction.atomic
def write_draft(draft: models.Case, content: Content) -> None:
    """Replace all that `draft` holds. The case must have no duplicate and no missing target."""
    case = content.case
    for name in DETAILS:
        setattr(draft, name, getattr(case, name))
    draft.save()
    for rows in (
        draft.actions,
        draft.questions,
        draft.cards,
        draft.documents,
        draft.thresholds,
        draft.ratings,
        draft.pictures,
    ):
        rows.all().delete()
    pictures = {
        name: models.Picture(case=draft, name=name, file=file) for name, file in content.pictures.items()
    }
    models.Picture.objects.bulk_create(pictures.values())

    def page(one: rules.Page) -> dict[str, Any]:
        return {"text": one.text, "picture": pictures.get(one.image), "alt": one.alt}

    for key in OWN_PAGES:
        for name, value in page(case.pages[key]).items():
            setattr(draft, f"{key}_{name}", value)
    draft.save()

    cards: dict[Any, models.Card] = {
        card.number: models.Card(
            case=draft,
            number=card.number,
            title=card.title,
            kind=card.kind,
            symbols=card.symbols,
            marks=card.marks,
            unlock_label=card.unlock.label if card.unlock else "",
            **page(card),
        )
        for card in case.cards
    }
    models.Card.objects.bulk_create(cards.values())
    documents: dict[Any, models.Document] = {
        one.letter: models.Document(case=draft, letter=one.letter, title=one.title, **page(one))
        for one in case.documents
    }
    models.Document.objects.bulk_create(documents.values())
    links = {
        link.id: models.Link(
            case=draft,
            name=link.id,
            colour=link.colour,
            first=cards[link.cards[0]],
            second=cards[link.cards[1]],
            conclusion=link.conclusion,
        )
        for link in case.links
    }
    models.Link.objects.bulk_create(links.values())
    write_actions(draft, case.pages, cards, documents)
    models.UnlockCondition.objects.bulk_create(
        models.UnlockCondition(card=cards[number], **part)
        for number, lock in case.locks.items()
        for part in _lock_parts(lock, cards, links)
    )
    models.Threshold.objects.bulk_create(
        models.Threshold(case=draft, up_to=one.up_to, points=one.points) for one in case.thresholds
    )
    models.Rating.objects.bulk_create(
        models.Rating(case=draft, minimum=one.minimum, text=one.text) for one in case.ratings
    )
    for position, question in enumerate(case.questions, 1):
        names = ("text", "answer", "accept", "reject", "points", "hints")
        fields = {name: getattr(question, name) for name in names}
        row = draft.questions.create(position=position, **fields)
        for one in question.evidence:
            evidence = row.evidence.create()
            evidence.cards.add(*(cards[number] for number in one.cards))
            evidence.documents.add(*(documents[letter] for letter in one.documents))
            evidence.links.add(*(links[name] for name in one.links))


def write_actions(
    draft: models.Case,
    pages: Mapping[rules.PageKey, rules.Page],
    cards: Mapping[Any, models.Card],
    documents: Mapping[Any, models.Document],
) -> None:
    """Add those pages' actions. `cards` and `documents` hold its rows, by number and letter."""
    models.Action.objects.bulk_create(
        models.Action(
            case=draft,
            card=cards.get(key),
            document=documents.get(key),
            position=position,
            kind=action.kind,
            target_card=cards.get(action.target),
            target_document=documents.get(action.target),
            label=action.label,
            x=action.at[0] if action.at else None,
            y=action.at[1] if action.at else None,
        )
        for key, page in pages.items()
        for position, action in enumerate(page.actions)
    )


def _lock_parts(
    lock: rules.Lock, cards: dict[Any, models.Card], links: dict[str, models.Link]
) -> list[dict[str, Any]]:
    return [
        *({"symbol": symbol, "count": count} for symbol, count in lock.symbols),
        *({"needs_card": cards[number]} for number in lock.cards),
        *({"needs_link": links[name]} for name in lock.links),
    ]
