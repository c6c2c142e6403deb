"""Splitting an answer into words that compare without case, accents or punctuation."""

import re
import unicodedata
from dataclasses import dataclass

FORGIVEN_FROM = 6

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ`´′", "'"))
_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"})
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_WORD = re.compile(r"\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:[:.,h]\d+)*|[^\W\d_]+|[&+/]")
_POSSESSIVE = re.compile(r"'s(?![^\W_])|(?<=s)'(?=\s)")


@dataclass(frozen=True)
class Word:
    typed: str
    # Müller is both "muller" and "mueller", and cook's both "cook" and "cooks".
    spellings: frozenset[str]
    plain: str
    possessive: bool
    # Only punctuation parts it from the word before, as in O'Brien or ice-house.
    attached: bool

    @property
    def is_number(self) -> bool:
        return self.plain[0].isdigit()


def _lower(text: str) -> str:
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return unicodedata.normalize("NFKC", visible.translate(_APOSTROPHES)).casefold()


def fold(text: str) -> str:
    """Lower case without accents or ligatures."""
    decomposed = unicodedata.normalize("NFKD", _lower(text).translate(_LETTERS))
    return "".join(char for char in decomposed if not unicodedata.combining(char))


def _spellings(text: str) -> frozenset[str]:
    return frozenset({fold(text), fold(_lower(text).translate(_UMLAUTS))})


def same_words(first: str, second: str) -> bool:
    def squeezed(text: str) -> set[str]:
        return {"".join(filter(str.isalnum, spelling)) for spelling in _spellings(text)}

    return not squeezed(first).isdisjoint(squeezed(second))


def _number(typed: str) -> str:
    if re.fullmatch(r"\d{1,3}(,\d{3})+", typed):
        return typed.replace(",", "")
    return re.sub(r"^0(?=\d:)", "", re.sub(r"[.,h]", ":", typed))


def split_words(text: str) -> list[Word]:
    text = _lower(text)
    words: list[Word] = []
    position = 0
    while found := _WORD.search(text, position):
        typed = _number(found[0]) if found[0][0].isdigit() else found[0]
        attached = bool(words) and not any(char.isspace() for char in text[position : found.start()])
        possessive = _POSSESSIVE.match(text, found.end())
        if plain := fold(typed):
            spellings = _spellings(typed) | _spellings(typed + "s" * bool(possessive))
            words.append(Word(typed, spellings, plain, bool(possessive), attached))
        position = (possessive or found).end()
    return words


def one_slip_apart(first: str, second: str) -> bool:
    """One letter added, dropped, changed, or swapped with its neighbour."""
    if abs(len(first) - len(second)) > 1:
        return False
    at = next((i for i, (a, b) in enumerate(zip(first, second, strict=False)) if a != b), None)
    if at is None:
        return True
    a, b = first[at:], second[at:]
    return a[1:] in (b, b[1:]) or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])
