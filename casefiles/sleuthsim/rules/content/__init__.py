"""The words of the game, read from the TOML files beside this one. None of it affects play."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from ..cards import NUMBER_NAMES, TAROT, Tarot
from ..hexes import Area

HOUSE = "Fenwhistle Hall"


@dataclass(frozen=True)
class CardText:
    name: str
    upright: str
    inverted: str
    house: str  # who or what the card is in this house
    detail: str
    role: str = ""  # people
    argument: str = ""  # clues: their part in a Denouement, with {who} for the Perpetrator
    victim: str = ""  # the rest are for majors
    as_victim: str = ""
    crime: str = ""
    as_crime: str = ""  # with {victim}, who may be a person or a thing
    confession: str = ""


@dataclass(frozen=True)
class RoomText:
    name: str
    description: str


@dataclass(frozen=True)
class Teacher:
    name: str
    subject: str
    briefing: str
    challenge: str
    praise: str
    rebuke: str
    dismissal: str


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__name__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))


def _card_texts() -> dict[Tarot, CardText]:
    entries = _read("majors") | _read("minors")
    ranks = (*NUMBER_NAMES, "Page", "Knight", "Queen", "King")
    for card in TAROT:
        if card.suit:
            entries[card.code]["name"] = f"{ranks[card.rank - 1]} of {card.suit.tarot_name}"
    return {card: CardText(**entries[card.code]) for card in TAROT}


CARDS = _card_texts()
ROOMS = {Area(area): tuple(RoomText(*room) for room in rooms) for area, rooms in _read("rooms").items()}
TEACHERS = tuple(Teacher(**teacher) for teacher in _read("teachers")["teacher"])


def room_text(area: Area, entry: int) -> RoomText:
    return ROOMS[area][entry - 1]
