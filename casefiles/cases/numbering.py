"""Card numbers. Rows point at cards rather than at numbers, so only prose has to follow a change."""

from collections.abc import Iterator, Mapping, Set
from itertools import count
from random import SystemRandom
from string import ascii_uppercase

from django.db import transaction

from casefiles.cases.bulk import Writes
from casefiles.cases.citations import cited_in, reword, rewordings
from casefiles.cases.models import Card, Case
from casefiles.formats.limits import MAX_NUMBER
from casefiles.rules.case import PageKey


def free_numbers(draft: Case, cited: Set[PageKey]) -> Iterator[int]:
    """Not one that a text still cites, which would then seem to mean the new card."""
    taken = {*draft.cards.values_list("number", flat=True), *cited}
    return (number for number in count(1) if number not in taken)


def free_number(draft: Case) -> int:
    return next(free_numbers(draft, cited_in(draft)))


def free_letters(draft: Case, cited: Set[PageKey] | None = None) -> list[str]:
    """Those that a text still cites come last."""
    taken = set(draft.documents.values_list("letter", flat=True))
    last = cited_in(draft) if cited is None else cited
    return sorted((letter for letter in ascii_uppercase if letter not in taken), key=last.__contains__)


def moved(draft: Case, number: int, to: int) -> dict[int, int]:
    """A card that already has the number `to` takes `number` in exchange."""
    return {number: to, to: number} if draft.cards.filter(number=to).exists() else {number: to}


def shuffled(draft: Case) -> dict[int, int]:
    """The same numbers dealt out afresh, so that they give away nothing of the story's order."""
    numbers = list(draft.cards.values_list("number", flat=True))
    dealt = numbers.copy()
    while len(numbers) > 1 and dealt == numbers:
        SystemRandom().shuffle(dealt)
    return dict(zip(numbers, dealt, strict=True))


def move_card(draft: Case, number: int, to: int) -> int:
    return renumber(draft, moved(draft, number, to))


def shuffle_cards(draft: Case) -> int:
    return renumber(draft, shuffled(draft))


@transaction.atomic
def renumber(draft: Case, changes: Mapping[int, int]) -> int:
    """Return how many texts changed with the numbers."""
    set_numbers(draft, changes, writes := Writes())
    writes.run()
    return follow_in_prose(draft, changes)


def set_numbers(draft: Case, changes: Mapping[int, int], writes: Writes) -> None:
    """The cards alone, and no text."""
    rows = [(pk, number) for pk, number in draft.cards.values_list("pk", "number") if number in changes]
    # Out of the way first: the database checks that numbers are unique row by row.
    writes.update(Card, [{"id": pk, "number": number + MAX_NUMBER + 1} for pk, number in rows])
    writes.update(Card, [{"id": pk, "number": changes[number]} for pk, number in rows])


def follow_in_prose(draft: Case, changes: Mapping[int, int]) -> int:
    """With nobody to ask, a number that may count something else is left as it is."""
    keys: dict[PageKey, PageKey] = dict(changes.items())
    certain = (one for one in rewordings(draft, keys) if not one.citation.doubtful)
    changed, _too_long = reword(certain, writes := Writes())
    writes.run()
    draft.refresh_from_db()
    return changed
