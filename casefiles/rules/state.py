"""Where a game stands. Immutable: a move gives a new state."""

from collections.abc import Collection, Mapping, Set
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

from casefiles.rules.case import INTRODUCTION, PageKey, Shown

# Whose sheet: a player's name, or None for the table's own.
Player = str | None


@dataclass(frozen=True, slots=True)
class Entry:
    """One change of an answer. Clearing it leaves no text and ticks no box."""

    text: str
    count: int
    box: int | None


@dataclass(frozen=True)
class Response:
    """One sheet's row for one question."""

    history: tuple[Entry, ...] = ()
    proposed: str | None = None
    judged: str | None = None

    @property
    def text(self) -> str:
        return self.history[-1].text if self.history else ""

    @property
    def ticks(self) -> tuple[int, ...]:
        return tuple(sorted({entry.box for entry in self.history if entry.box}))

    @property
    def verdict(self) -> str | None:
        return self.judged or self.proposed


class Holdings(Protocol):
    """The part of a state on which leads and locks depend."""

    @property
    def held(self) -> Set[PageKey]: ...
    @property
    def links(self) -> Collection[str]: ...
    @property
    def named(self) -> Collection[int]: ...
    @property
    def shown(self) -> Collection[Shown]: ...


@dataclass(frozen=True)
class State:
    # Cards and documents in the order they came to light.
    revealed: tuple[PageKey, ...] = ()
    # Cards drawn and misses. It decides the box.
    count: int = 0
    # The highest count so far. It exceeds the count only after an undo in a boxed game.
    furthest: int = 0
    links: tuple[str, ...] = ()
    # Each sheet's rows by question number, counted from 1.
    sheets: Mapping[Player, Mapping[int, Response]] = field(default_factory=dict)
    hints: Mapping[int, int] = field(default_factory=dict)
    amendments: int = 0
    finished: bool = False
    # The words tried, and the cards whose word has been met (R22).
    asked: tuple[str, ...] = ()
    named: tuple[int, ...] = ()
    # Every card laid before a person, and those of them that missed (R23).
    shown: tuple[Shown, ...] = ()
    misses: tuple[Shown, ...] = ()

    @cached_property
    def held(self) -> frozenset[PageKey]:
        """Every page that the players have in front of them."""
        return frozenset((INTRODUCTION, *self.revealed))

    @cached_property
    def drawn(self) -> tuple[int, ...]:
        return tuple(key for key in self.revealed if isinstance(key, int))

    @property
    def players(self) -> tuple[Player, ...]:
        """Whose sheets there are, the table's first."""
        return (None, *(player for player in self.sheets if player is not None))

    @property
    def sheets_kept(self) -> tuple[Player, ...]:
        """As `players`, without the table's sheet if it is blank and the players had their own."""
        table_wrote = any(response.history for response in self.sheets.get(None, {}).values())
        return self.players if table_wrote else self.players[1:] or self.players

    def response(self, player: Player, question: int) -> Response:
        return self.sheets.get(player, {}).get(question, BLANK)


BLANK = Response()
