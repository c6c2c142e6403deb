"""Tarot cards, playing cards and the five slots of a Denouement (S1–S3, S37)."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Suit(StrEnum):
    """In interrogation order, strongest first (S33)."""

    CUPS = "cups"
    SWORDS = "swords"
    STAVES = "staves"
    PENTACLES = "pentacles"

    @property
    def tarot_name(self) -> str:
        return self.value.title()

    @property
    def playing_name(self) -> str:
        return {"cups": "Hearts", "swords": "Spades", "staves": "Clubs", "pentacles": "Diamonds"}[self]


STRENGTH = {suit: -index for index, suit in enumerate(Suit)}
NUMBER_NAMES = ("Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")
CLUE_NUMBERS = range(1, 10)


class Tarot(NamedTuple):
    """A major has no suit and a rank of 0–21. Ranks 11–14 of a suit are its courts."""

    suit: Suit | None
    rank: int

    @property
    def code(self) -> str:
        return f"{self.suit or 'major'}{self.rank}"

    @property
    def is_major(self) -> bool:
        return self.suit is None

    @property
    def is_person(self) -> bool:
        return self.suit is None or self.rank > 10

    @property
    def is_clue(self) -> bool:
        return self.suit is not None and self.rank < 10

    @property
    def is_prop(self) -> bool:
        return self.suit is not None and self.rank == 10


class Action(NamedTuple):
    """A playing card, from Ace (1) to King (13)."""

    suit: Suit
    rank: int

    @property
    def code(self) -> str:
        return f"{self.suit.playing_name.lower()}{self.rank}"

    @property
    def name(self) -> str:
        return f"{(*NUMBER_NAMES, 'Jack', 'Queen', 'King')[self.rank - 1]} of {self.suit.playing_name}"


class Slot(StrEnum):
    PERPETRATOR = "perpetrator"
    MOTIVE = "motive"
    METHOD = "method"
    FEASIBILITY = "feasibility"
    DRAMA = "drama"


SLOT_OF: dict[Suit | None, Slot] = dict(zip((None, *Suit), Slot, strict=True))
MAJORS = tuple(Tarot(None, rank) for rank in range(22))
TAROT = MAJORS + tuple(Tarot(suit, rank) for suit in Suit for rank in range(1, 15))
PACK = tuple(Action(suit, rank) for suit in Suit for rank in range(1, 14))


def pack_without(held: Iterable[Action], suit: Suit | None = None) -> list[Action]:
    """What is left in a character's private pack, lowest first within each suit (S3)."""
    out = set(held)
    return [card for card in PACK if suit in (None, card.suit) and card not in out]


def highest(actions: Iterable[Action]) -> Action:
    return max(actions, key=lambda card: (card.rank, STRENGTH[card.suit]))
