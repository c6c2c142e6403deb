"""Card numbers. Rows point at cards rather than at numbers, so only prose has to follow a change."""

import re
from collections.abc import Mapping
from itertools import count
from random import SystemRandom
from string import ascii_uppercase
from typing import Any

from django.db import transaction
from django.db.models import F

from casefiles.cases.draft_reader import OWN_PAGES
from casefiles.cases.models import Case
from casefiles.formats.limits import MAX_LABEL, MAX_NUMBER, MAX_TEXT

# "card 12" and "cards 4, 7 and 9", in English, French and German.
MENTION = re.compile(
    r"\b(?:(?:cards|cartes|karten)\s+\d{1,5}(?:,\s*\d{1,5})*(?:,?\s+(?:and|or|et|ou|und|oder|&)\s+\d{1,5})?"
    r"|(?:card|carte|karte)\s+\d{1,5})\b",
    re.IGNORECASE,
)
PROSE = {
    "cards": ("text", "alt", "unlock_label"),
    "documents": ("text", "alt"),
    "actions": ("label",),
    "links": ("conclusion",),
    "questions": ("text", "answer", "hints"),
    "ratings": ("text",),
}


def free_number(draft: Case) -> int:
    taken = set(draft.cards.values_list("number", flat=True))
    return next(number for number in count(1) if number not in taken)


def free_letters(draft: Case) -> list[str]:
    taken = set(draft.documents.values_list("letter", flat=True))
    return [letter for letter in ascii_uppercase if letter not in taken]


def move_card(draft: Case, number: int, to: int) -> int:
    """A card that already has the number `to` takes `number` in exchange."""
    taken = draft.cards.filter(number=to).exists()
    return renumber(draft, {number: to, to: number} if taken else {number: to})


def shuffle_cards(draft: Case) -> int:
    """Deal the same numbers out afresh, so that they give away nothing of the story's order."""
    numbers = list(draft.cards.values_list("number", flat=True))
    dealt = numbers.copy()
    while len(numbers) > 1 and dealt == numbers:
        SystemRandom().shuffle(dealt)
    return renumber(draft, dict(zip(numbers, dealt, strict=True)))


@transaction.atomic
def renumber(draft: Case, changes: Mapping[int, int]) -> int:
    """Return how many texts changed with the numbers."""
    cards = list(draft.cards.filter(number__in=changes))
    # Out of the way first: the database checks that numbers are unique row by row.
    draft.cards.filter(number__in=changes).update(number=F("number") + MAX_NUMBER + 1)
    for card in cards:
        card.number = changes[card.number]
    draft.cards.bulk_update(cards, ["number"], batch_size=200)
    return follow_in_prose(draft, changes)


def follow_in_prose(draft: Case, changes: Mapping[int, int]) -> int:
    draft.refresh_from_db()
    own = tuple(f"{page}_{part}" for page in OWN_PAGES for part in ("text", "alt"))
    rows = [(row, names) for kind, names in PROSE.items() for row in getattr(draft, kind).all()]
    total = 0
    for row, names in [(draft, own), *rows]:
        texts = {
            name: _reworded(getattr(row, name), changes, MAX_LABEL if name.endswith("label") else MAX_TEXT)
            for name in names
        }
        if changed := {name: text for name, text in texts.items() if text != getattr(row, name)}:
            type(row).objects.filter(pk=row.pk).update(**changed)
            total += len(changed)
    draft.refresh_from_db()
    return total


def _reworded(text: Any, changes: Mapping[int, int], limit: int) -> Any:
    if isinstance(text, list):
        return [_reworded(one, changes, limit) for one in text]

    def renumbered(mention: re.Match[str]) -> str:
        return re.sub(r"\d+", lambda number: str(changes.get(int(number[0]), number[0])), mention[0])

    reworded = MENTION.sub(renumbered, text)
    return reworded if len(reworded) <= limit else text
