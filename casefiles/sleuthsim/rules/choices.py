"""Everything a player can choose. `code` names a choice in a form."""

from dataclasses import dataclass

from .cards import Action, Suit, Tarot
from .hexes import Direction
from .state import Puzzle


@dataclass(frozen=True)
class Proceed:
    """Begin the day, end it, go in to the Teacher or sleep: whichever the hour calls for."""

    code = "proceed"


@dataclass(frozen=True)
class Upright:
    code = "upright"


@dataclass(frozen=True)
class Inverted:
    suit: Suit

    @property
    def code(self) -> str:
        return f"inverted:{self.suit}"


@dataclass(frozen=True)
class Go:
    direction: Direction

    @property
    def code(self) -> str:
        return f"go:{self.direction.code}"


@dataclass(frozen=True)
class Wander:
    code = "wander"


@dataclass(frozen=True)
class Linger:
    code = "linger"


@dataclass(frozen=True)
class Solve:
    puzzle: Puzzle
    cards: tuple[Tarot | Action, ...]

    @property
    def code(self) -> str:
        return f"solve:{self.puzzle.code}:{','.join(card.code for card in self.cards)}"


@dataclass(frozen=True)
class Present:
    person: Tarot
    card: Tarot

    @property
    def code(self) -> str:
        return f"present:{self.person.code}:{self.card.code}"


@dataclass(frozen=True)
class Lay:
    line: tuple[Action | None, ...]

    @property
    def code(self) -> str:
        return f"lay:{','.join(card.code if card else 'blank' for card in self.line)}"


@dataclass(frozen=True)
class Collect:
    secret: Tarot

    @property
    def code(self) -> str:
        return f"collect:{self.secret.code}"


@dataclass(frozen=True)
class Trade:
    """A shift or a raise."""

    old: Tarot
    new: Tarot

    @property
    def code(self) -> str:
        return f"trade:{self.old.code}:{self.new.code}"


@dataclass(frozen=True)
class Decline:
    code = "decline"


@dataclass(frozen=True)
class Arrange:
    """Put one card in its slot, or all the held clues of one number in theirs."""

    cards: tuple[Tarot, ...]

    @property
    def code(self) -> str:
        return f"arrange:{','.join(card.code for card in self.cards)}"


Choice = (
    Proceed
    | Upright
    | Inverted
    | Go
    | Wander
    | Linger
    | Solve
    | Present
    | Lay
    | Collect
    | Trade
    | Decline
    | Arrange
)
