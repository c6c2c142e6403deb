"""The people on a table's list: those of the cast whom it has met (R19), and those whom it has added."""

from functools import lru_cache
from typing import NamedTuple

from casefiles.play.snapshot import Snapshot
from casefiles.rules import cast
from casefiles.rules.case import INTRODUCTION, Person
from casefiles.rules.cast import Passage
from casefiles.rules.names import NameFinder


class Suspect(NamedTuple):
    key: str
    name: str
    role: str
    # Their own card once it is drawn, and the same again if it has a picture.
    card: int | None
    portrait: int | None
    # The language of the name and the role. Empty for somebody whom the players added.
    language: str

    @property
    def is_added(self) -> bool:
        return not self.language

    @property
    def initial(self) -> str:
        return self.name.rpartition(" ")[2][:1].upper()


def may_add_people(game: Snapshot) -> bool:
    return not (game.mode.holds_the_cards and game.case.cast)


def added_people(game: Snapshot) -> tuple[tuple[str, str], ...]:
    """Each one's name and key."""
    return tuple((one.name, one.key) for one in game.dossiers if one.name)


def name_finder(game: Snapshot) -> NameFinder:
    added = added_people(game)
    return _finder(game.case.cast, added) if added else game.case.name_finder


@lru_cache(maxsize=256)
def _finder(people: tuple[Person, ...], added: tuple[tuple[str, str], ...]) -> NameFinder:
    return NameFinder([*((name, one.id) for one in people for name in (one.name, *one.aliases)), *added])


def suspects_of(game: Snapshot) -> list[Suspect]:
    met = [
        Suspect(one.id, one.name, one.role, one.card, one.portrait, game.case.language)
        for one in cast.roll_call(game.case, game.state)
    ]
    return met + _added(game)


def _added(game: Snapshot) -> list[Suspect]:
    """One of these has the first drawn card of a person whose title names them."""
    case, added = game.case, added_people(game)
    if not added:
        return []
    finder = name_finder(game)
    people = [number for number in reversed(game.state.drawn) if case.kinds.get(number) == "person"]
    cards = {naming.id: number for number in people for naming in finder.find(case.card[number].title)}
    portraits = {key: number for key, number in cards.items() if case.card[number].image}
    return [Suspect(key, name, "", cards.get(key), portraits.get(key), "") for name, key in added]


def find_suspect(game: Snapshot, key: str) -> Suspect | None:
    return next((one for one in suspects_of(game) if one.key == key), None)


def passages_about(game: Snapshot, who: Suspect) -> tuple[Passage, ...]:
    """In the order of reading."""
    case = game.case
    if not who.is_added:
        return cast.passages_naming(case, game.state, who.key)
    finder = name_finder(game)
    pages = {key: case.pages[key] for key in (INTRODUCTION, *game.state.revealed) if key in case.pages}
    return tuple(
        Passage(key, text)
        for key, page in pages.items()
        for text in finder.passages(page.text, getattr(page, "title", ""), page.alt).get(who.key, ())
    )
