"""Asking on paper (R22): players add up the letters of their word, and the sum names the flap to lift.

A letter's worth depends on its place, so that the code 472 is not the code 274.
"""

import re
from collections.abc import Iterable
from random import Random
from string import ascii_lowercase, digits
from typing import NamedTuple

from casefiles.rules.asking import is_spelling
from casefiles.rules.case import Case
from casefiles.rules.words import fold, spellings

PLACES, HIGHEST_WORTH = 4, 99


class Keyword(NamedTuple):
    """A spelling's sum, and enough to tell it from a wrong word that happens to have that sum."""

    total: int
    initial: str
    length: int


def letters_of(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


def worths(letter: str) -> list[int]:
    """In a word's first place, its second, and so on. After the last, they start again."""
    return Random(f"letter {letter}").sample(range(1, HIGHEST_WORTH + 1), PLACES)


def word_sum(text: str) -> int:
    return sum(worths(letter)[place % PLACES] for place, letter in enumerate(letters_of(text)))


def keywords(case: Case) -> dict[int, list[Keyword]]:
    """For each card that waits for a word. All are in the order of their sums, which tells nothing."""
    found = {
        number: sorted(
            {Keyword(word_sum(word), word[:1].upper(), len(word)) for word in _bare(case, lock.word)}
        )
        for number, lock in case.locks.items()
        if lock.word
    }
    return dict(sorted(found.items(), key=lambda entry: entry[1]))


def alphabet(case: Case) -> list[str]:
    """If the words need more than A to Z, every letter of the case, so that theirs do not stand out."""
    letters = {letter for lock in case.locks.values() for word in _bare(case, lock.word) for letter in word}
    usual = ascii_lowercase + digits
    if not letters.issubset(usual):
        letters.update(*(letters_of(page.text) for page in case.pages.values()))
    return [*usual, *sorted(letters.difference(usual))]


def _bare(case: Case, words: Iterable[str]) -> list[str]:
    """The letters that players add up: Müller is "muller" or "mueller", and the belfry is "belfry"."""
    return [letters_of(one) for word in words for one in spellings(_without_article(word, case.language))]


def _without_article(word: str, language: str) -> str:
    rest = re.sub(r"^\W*\w+\W+", "", word)
    return rest if is_spelling(rest, word, language) else word
