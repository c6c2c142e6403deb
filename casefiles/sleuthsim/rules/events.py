"""What happened, as the player may be told it (S44). An event never names a face-down card."""

from dataclasses import dataclass
from typing import NamedTuple

from .cards import Action, Tarot
from .chance import Die


class Exchange(NamedTuple):
    yours: Action | None
    theirs: Action
    won: bool  # after trust or mistrust
    converted: bool
    reason: str


@dataclass
class Event:
    kind: str
    text: str  # the story
    reason: str = ""  # the rule and the sums behind it
    title: str = ""
    dice: tuple[Die, ...] = ()
    cards: tuple[Tarot, ...] = ()
    actions: tuple[Action, ...] = ()
    exchanges: tuple[Exchange, ...] = ()
    success: bool | None = None
    day: int = 1
    move: int = 0
