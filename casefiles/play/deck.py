"""An edition made ready for play: parsed once, and each page rendered once."""

from functools import cache, lru_cache

from casefiles.cases.editions import thaw
from casefiles.cases.faces import Face, face_of
from casefiles.cases.models import Edition
from casefiles.rules.case import PageKey
from casefiles.rules.lines import lines_by_card


class Deck:
    def __init__(self, edition: Edition) -> None:
        content = thaw(edition)
        self.case = content.case
        self.pictures = content.pictures
        self.lines = lines_by_card(self.case)
        self.face = cache(self._face)

    def _face(self, key: PageKey) -> Face:
        return face_of(self.case, key, self.lines.get(key, ()) if isinstance(key, int) else ())

    def picture_file(self, key: PageKey) -> str | None:
        return self.pictures.get(self.case.pages[key].image)


@lru_cache(maxsize=64)
def deck_for(digest: str) -> Deck:
    """By digest, since editions with the same digest hold the same case."""
    return Deck(Edition.objects.filter(digest=digest)[0])


def page_key(text: str) -> PageKey:
    """The page that an address or a form names."""
    return int(text) if text.isdecimal() and len(text) < 10 else text
