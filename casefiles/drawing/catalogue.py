"""The colours and drawn parts in parts/*.toml, each with its words in every language that we write."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from casefiles.rules.words import primary_language

LANGUAGES = ("en", "fr", "de")


def in_language(words: str, language: str) -> str:
    """Words are written "English | French | German". Any other language gets the English."""
    by_language = dict(zip(LANGUAGES, words.split(" | "), strict=True))
    return by_language.get(primary_language(language), by_language["en"])


@dataclass(frozen=True)
class Part:
    label: str
    words: str = " |  | "
    # One shape to a line: a paint from paints.py, then a path.
    shapes: str = ""
    # A stretch of the head's outline.
    outline: str = ""
    colour: str = ""
    # What stands out on that colour.
    trim: str = ""
    # Whom "surprise me" gives it to: "woman", "man" or "nobody".
    suits: str = "anyone"
    # What a hat hides of the hair: "top" or "all".
    hides: str = ""
    # By how much a jaw widens the shoulders, or an age enlarges the figure.
    scale: float = 1
    # Whether a floor has walls round it.
    is_indoors: bool = True

    def said(self, language: str, **blanks: str) -> str:
        return in_language(self.words, language).format(**blanks)


@cache
def catalogue() -> dict[str, dict[str, Part]]:
    """By kind, each from one file, then by name. Stored pictures hold these names, so none may change."""
    paths = Path(__file__).parent.glob("parts/*.toml")
    sources = (tomllib.loads(path.read_text(encoding="utf-8")) for path in paths)
    return {
        kind: {name: Part(**part) for name, part in parts.items()}
        for source in sources
        for kind, parts in source.items()
    }
