"""An edition made ready for play: parsed once, and each page rendered once."""

import secrets
from functools import cache, lru_cache
from hashlib import sha256

from django.urls import reverse

from casefiles.cases.editions import thaw
from casefiles.cases.faces import Emblem, Face, emblem_of, face_of
from casefiles.cases.models import Edition
from casefiles.play.modes import mode_of
from casefiles.rules.case import PageKey
from casefiles.rules.lines import lines_by_card
from casefiles.rules.words import spellings

# Stands for the seat's token in rendered parts, so that all seats and all games can share them.
ANY_SEAT = secrets.token_hex(16)


class Deck:
    def __init__(self, edition: Edition) -> None:
        content = thaw(edition)
        self.case = content.case
        self.pictures = content.pictures
        self.lines = lines_by_card(self.case)
        self.mode = mode_of(self.case)
        self.face = cache(self._face)
        self.searchable = cache(self._searchable)
        self.emblem = cache(self._emblem)

    def _face(self, key: PageKey) -> Face:
        lines = self.lines.get(key, ()) if isinstance(key, int) else ()
        return face_of(self.case, key, lines, self._symbol_address)

    def _emblem(self, symbol: str) -> Emblem:
        return emblem_of(self.case, symbol, self._symbol_address)

    def _symbol_address(self, image: str) -> str:
        """By the file's contents, since its name could give something away."""
        return reverse("play:symbol_picture", args=[ANY_SEAT, symbol_key(self.pictures.get(image, ""))])

    def _searchable(self, key: PageKey) -> str:
        """All of a page's words, in each way that they can be spelled without accents."""
        face, page = self.face(key), self.case.pages[key]
        return "\n".join(spellings(" ".join([str(key), face.title, page.text, page.alt, *face.symbols])))

    def picture_file(self, key: PageKey) -> str | None:
        return self.pictures.get(self.case.pages[key].image)


def symbol_key(file: str) -> str:
    return sha256(file.encode()).hexdigest()[:16]


@lru_cache(maxsize=64)
def deck_for(digest: str) -> Deck:
    """By digest, since editions with the same digest hold the same case."""
    return Deck(Edition.objects.filter(digest=digest)[0])


def page_key(text: str) -> PageKey:
    """The page that an address or a form names."""
    return int(text) if text.isdecimal() and len(text) < 10 else text
