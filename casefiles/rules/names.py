"""Finding people's names in a text, as whole words (R19)."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import NamedTuple

from casefiles.rules.words import fold

# Scripts that put no space between words are read a character at a time.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|(?:[^\W_{_UNSPACED}]|[\u0300-\u036f\u0591-\u05bd])+")
# What may stand between the words of any name: "O'Brien", "Captain *Mabon*".
_JOINERS = frozenset("*_'’ʼ‐-")
_PARAGRAPH = re.compile(r"\n\s*\n")
# Letters in the longest title that ends in a full stop, as "Prof." does.
_ABBREVIATION = 4


class Naming(NamedTuple):
    """Where a text names a person."""

    start: int
    end: int
    id: str


class _Name(NamedTuple):
    id: str
    words: tuple[str, ...]
    # What its author put between them.
    gaps: tuple[str, ...]
    has_capital: bool

    def fits(self, text: str, words: Sequence[re.Match[str]]) -> bool:
        if tuple(_folded(word[0]) for word in words) != self.words:
            return False
        # So that Rose is not met in a rose garden.
        if self.has_capital and words[-1][0].islower():
            return False
        for before, after, own in zip(words, words[1:], self.gaps, strict=False):
            gap = text[before.end() : after.start()]
            # "Mr. Orr" is Mr Orr, but "the Captain. Mabon" ends a sentence.
            stop = "." if len(before[0]) <= _ABBREVIATION and before[0][0].isupper() else ""
            if _PARAGRAPH.search(gap) or not _JOINERS.union(own, stop).issuperset("".join(gap.split())):
                return False
        return True


def _folded(word: str) -> str:
    return word.lower() if word.isascii() else fold(word)


def id_of(name: str) -> str:
    """Made of the name alone, so that it tells nothing of the rest of the cast."""
    return sha256(unicodedata.normalize("NFC", name).encode()).hexdigest()[:12]


def paragraphs(text: str) -> list[str]:
    return _PARAGRAPH.split(text)


class NameFinder:
    def __init__(self, names: Iterable[tuple[str, str]]) -> None:
        """Takes each name or alias with its person's id."""
        read = [
            _Name(who, tuple(map(_folded, words)), tuple(_WORD.split(name)[1:-1]), words[-1][0].isupper())
            for name, who in names
            if (words := _WORD.findall(name))
        ]
        self._by_first_word: dict[str, list[_Name]] = defaultdict(list)
        for name in sorted(read, key=lambda one: -len(one.words)):
            self._by_first_word[name.words[0]].append(name)

    def find(self, text: str) -> tuple[Naming, ...]:
        """Longest name first, so that "Mrs Orr" is not also her husband, "Orr"."""
        words = list(_WORD.finditer(text)) if self._by_first_word else []
        found: list[Naming] = []
        for index, word in enumerate(words):
            if found and word.start() < found[-1].end:
                continue
            for name in self._by_first_word.get(_folded(word[0]), ()):
                run = words[index : index + len(name.words)]
                if name.fits(text, run):
                    found.append(Naming(word.start(), run[-1].end(), name.id))
                    break
        return tuple(found)

    def passages(self, text: str, *captions: str) -> dict[str, list[str]]:
        """For each person in order of naming, their paragraphs, or else the first caption that names them."""
        found: dict[str, list[str]] = {}
        for paragraph in paragraphs(text):
            for who in dict.fromkeys(naming.id for naming in self.find(paragraph)):
                found.setdefault(who, []).append(paragraph)
        for caption in captions:
            for naming in self.find(caption):
                found.setdefault(naming.id, [caption])
        return found
