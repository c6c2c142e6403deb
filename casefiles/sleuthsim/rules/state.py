"""Everything a game remembers, secrets included. Players get `view.View` instead."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from .cards import Action, Slot, Suit, Tarot
from .chance import Die
from .hexes import Direction, Place

MOVES_PER_ROUND = 8
MOVES_PER_DAY = 24


def round_of(moves: int) -> int:
    """Spending move 9 or 17 starts the next round (S7)."""
    return max(moves - 1, 0) // MOVES_PER_ROUND + 1


class Barrier(StrEnum):
    """What stands between you and a clue, or blocks a door."""

    CHECK = "check"
    PHYSICAL = "physical"
    MENTAL = "mental"


class Secret(NamedTuple):
    card: Tarot
    face_up: bool = False


class Clue(NamedTuple):
    card: Tarot
    barrier: Barrier


class Door(NamedTuple):
    """One entrance, shared by the hexes at its ends (S15)."""

    ends: tuple[Place, Place]
    barrier: Barrier | None = None
    secret: bool = False


class Puzzle(NamedTuple):
    """It guards a card or a door. With no suit, any single suit will do."""

    barrier: Barrier
    dice: tuple[Die, ...]
    suit: Suit | None
    card: Tarot | None = None
    door: Direction | None = None

    @property
    def target(self) -> int:
        return sum(die.value for die in self.dice)

    @property
    def code(self) -> str:
        return "-".join(part.code for part in (self.card, self.door) if part is not None)


@dataclass
class Person:
    card: Tarot
    secrets: list[Secret] = field(default_factory=list)
    dealt: int = 0
    actions: list[Action] = field(default_factory=list)


@dataclass
class Room:
    place: Place
    entry: int  # its number on the area's room table
    people: list[Person] = field(default_factory=list)
    clues: list[Clue] = field(default_factory=list)


@dataclass(frozen=True)
class Morning:
    """The opening spread is on the table."""

    name: Literal["morning"] = "morning"


@dataclass(frozen=True)
class Offer:
    """The companion holds out a card, before your visit to `heading`."""

    card: Tarot
    heading: Place
    name: Literal["offer"] = "offer"


@dataclass(frozen=True)
class Visit:
    name: Literal["visit"] = "visit"


@dataclass(frozen=True)
class Bargain:
    """A secret is offered for a puzzle, now or never."""

    person: Tarot
    puzzle: Puzzle
    name: Literal["bargain"] = "bargain"


@dataclass(frozen=True)
class Dialog:
    """With no person it is the Teacher's debate. In your hand, None is a blank."""

    person: Tarot | None
    debate: bool
    face_down: tuple[Action | None, ...]  # None in a player's view
    face_up: tuple[Action, ...]
    hand: tuple[Action | None, ...]
    name: Literal["dialog"] = "dialog"


@dataclass(frozen=True)
class Spoils:
    """An interrogation is won, and one face-up secret may be collected."""

    person: Tarot
    name: Literal["spoils"] = "spoils"


@dataclass(frozen=True)
class Rethink:
    """A clue may be traded: a shift of a slotted one by 1, or a raise of any by 2."""

    raising: bool = False
    name: Literal["rethink"] = "rethink"


@dataclass(frozen=True)
class Dusk:
    """The last rearrangement before the Teacher."""

    name: Literal["dusk"] = "dusk"


@dataclass(frozen=True)
class Night:
    """The Teacher won, but another day remains."""

    name: Literal["night"] = "night"


@dataclass(frozen=True)
class Closed:
    outcome: Literal["solved", "outargued", "incomplete"]
    name: Literal["closed"] = "closed"


Phase = Morning | Offer | Visit | Bargain | Dialog | Spoils | Rethink | Dusk | Night | Closed


@dataclass
class State:
    days: int
    victim: Tarot
    crime: Tarot
    companion: Tarot
    teacher: int
    here: Place
    primary: list[Tarot]  # both decks are drawn from the front
    secondary: list[Tarot]
    day: int = 1
    moves: int = 0
    phase: Annotated[Phase, Field(discriminator="name")] = field(default_factory=Morning)
    discard: list[Tarot] = field(default_factory=list)
    set_aside: list[Tarot] = field(default_factory=list)
    evidence: list[Tarot] = field(default_factory=list)
    slots: dict[Slot, Tarot] = field(default_factory=dict)
    suspects: list[Tarot] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)
    actions_owed: int = 0
    trust: int = 0
    rooms: list[Room] = field(default_factory=list)  # in the order generated
    doors: list[Door] = field(default_factory=list)
    puzzles: list[Puzzle] = field(default_factory=list)  # with this visit's targets
    presented: bool = False

    @property
    def round(self) -> int:
        return round_of(self.moves)

    @property
    def day_is_over(self) -> bool:
        return self.moves >= MOVES_PER_DAY or not self.primary

    @property
    def room(self) -> Room:
        return next(room for room in self.rooms if room.place == self.here)

    def room_at(self, place: Place) -> Room | None:
        return next((room for room in self.rooms if room.place == place), None)

    def person(self, card: Tarot) -> Person:
        return next(person for person in self.room.people if person.card == card)

    def copy(self) -> "State":
        """Shares only immutable values. `copy.deepcopy` would take most of a simulation's time."""
        piles: dict[str, Any] = {k: v.copy() for k, v in vars(self).items() if isinstance(v, list | dict)}
        twin = replace(self, **piles)
        twin.rooms = [
            Room(
                room.place,
                room.entry,
                [Person(p.card, p.secrets.copy(), p.dealt, p.actions.copy()) for p in room.people],
                room.clues.copy(),
            )
            for room in self.rooms
        ]
        return twin
