"""What players can do, and the refusal that they get when they cannot."""

from dataclasses import dataclass

from casefiles.rules.state import Player

MAX_ANSWER_LENGTH = 2_000
MAX_WORD_LENGTH = 200


@dataclass(frozen=True)
class Draw:
    card: int


@dataclass(frozen=True)
class Open:
    document: str


@dataclass(frozen=True)
class Compare:
    first: int
    second: int


@dataclass(frozen=True)
class Ask:
    text: str


@dataclass(frozen=True)
class Show:
    """Lay the drawn `card` before the person on the drawn card `to`."""

    card: int
    to: int


@dataclass(frozen=True)
class Answer:
    question: int
    text: str
    player: Player = None


@dataclass(frozen=True)
class Hint:
    """Naming the level makes a double click take one hint, not two."""

    question: int
    level: int | None = None


@dataclass(frozen=True)
class Undo:
    """Boxed games only. Naming the card makes a double click undo one draw, not two."""

    card: int | None = None


@dataclass(frozen=True)
class Correct:
    """Boxed games only: the card recorded as `wrong` was really `right`."""

    wrong: int
    right: int


@dataclass(frozen=True)
class Discard:
    """Drop the sheet of a player who has left the table."""

    player: str


@dataclass(frozen=True)
class Finish:
    """A stored Finish carries its (player, question, verdict) proposals, so a replay never rejudges."""

    proposals: tuple[tuple[Player, int, str], ...] | None = None


@dataclass(frozen=True)
class Judge:
    question: int
    verdict: str
    player: Player = None


Move = Draw | Open | Compare | Ask | Show | Answer | Hint | Undo | Correct | Discard | Finish | Judge


class Refusal(Exception):
    """An illegal move. `code` is for programs, the message for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
