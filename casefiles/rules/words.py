"""Splitting an answer into words that compare without case, accents or punctuation."""

import re
import unicodedata
from dataclasses import dataclass

FORGIVEN_FROM = 6

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ`´′", "'"))
_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"})
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
# Many scripts write vowels as marks, which `\w` leaves out.
_MARKS = "".join(char for char in map(chr, range(0x300, 0x3100)) if unicodedata.category(char)[0] == "M")
_WORD = re.compile(
    rf"\d{{1,3}}(?:,\d{{3}})+(?!\d)|\d+(?:[:.,h]\d+)*|(?:[^\W\d_][{_MARKS}]*)+|[&+/]", re.IGNORECASE
)
_ACCENTS = re.compile(
    r"(?<![\u0400-\u052f])[\u0300-\u036f]+"  # On Latin and Greek letters.
    r"|[\u0300\u0301]|(?<=\u0435)\u0308"  # Cyrillic's stress marks, and the optional dots on its e.
    r"|[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670]"  # Hebrew's and Arabic's optional vowels.
)
_POSSESSIVE = re.compile(r"'s(?![^\W_])|(?<=s)'(?=\s)", re.IGNORECASE)


@dataclass(frozen=True)
class Word:
    typed: str
    # Müller is both "muller" and "mueller", and cook's both "cook" and "cooks".
    spellings: frozenset[str]
    plain: str
    possessive: bool
    # Only punctuation parts it from the word before, as in O'Brien or ice-house.
    attached: bool
    # The spaces and punctuation before it.
    gap: str = ""
    capital: bool = False

    @property
    def is_number(self) -> bool:
        return self.plain[0].isdigit()


def primary_language(code: str) -> str:
    """The "pt" of "pt-BR"."""
    return code.lower().replace("_", "-").partition("-")[0]


def tidy(text: str) -> str:
    """Without invisible characters, and with one form for each letter and for the apostrophe."""
    visible = "".join(char for char in text if unicodedata.category(char) not in ("Cf", "Cs"))
    return unicodedata.normalize("NFKC", visible.translate(_APOSTROPHES))


def _lower(text: str) -> str:
    return tidy(text).casefold()


def fold(text: str) -> str:
    """Lower case without accents or ligatures. A mark that makes another letter (バ, й) is no accent."""
    decomposed = unicodedata.normalize("NFKD", _lower(text).translate(_LETTERS))
    return unicodedata.normalize("NFC", _ACCENTS.sub("", decomposed))


def spellings(text: str) -> frozenset[str]:
    """The text folded, and folded with its umlauts spelled out."""
    return frozenset({fold(text), fold(_lower(text).translate(_UMLAUTS))})


def same_words(first: str, second: str) -> bool:
    def squeezed(text: str) -> set[str]:
        return {re.sub(rf"[^\w{_MARKS}]|_", "", spelling) for spelling in spellings(text)}

    return not squeezed(first).isdisjoint(squeezed(second))


def _number(typed: str) -> str:
    if re.fullmatch(r"\d{1,3}(,\d{3})+", typed):
        return typed.replace(",", "")
    return re.sub(r"^0(?=\d:)", "", re.sub(r"[.,h]", ":", typed))


def split_words(text: str) -> list[Word]:
    text = tidy(text)
    words: list[Word] = []
    position = 0
    while found := _WORD.search(text, position):
        typed = _number(found[0].lower()) if found[0][0].isdigit() else found[0].casefold()
        gap = text[position : found.start()]
        attached = bool(words) and not any(char.isspace() for char in gap)
        possessive = _POSSESSIVE.match(text, found.end())
        if plain := fold(typed):
            spelled = spellings(typed) | spellings(typed + "s" * bool(possessive))
            words.append(Word(typed, spelled, plain, bool(possessive), attached, gap, found[0].istitle()))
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
