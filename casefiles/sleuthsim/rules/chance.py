"""Where all luck comes from. The rules are handed a `Chance`, so tests can script it."""

import hashlib
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, TypeVar

T = TypeVar("T")


class Die(NamedTuple):
    sides: int
    value: int


class Chance(Protocol):
    def roll(self, sides: int) -> int: ...

    def pick(self, options: Sequence[T]) -> T: ...

    def shuffled(self, cards: Sequence[T]) -> list[T]: ...


@dataclass
class SeededChance:
    """Hashes the seed with a counter, so the pair can be saved and resumed.

    `random.Random` promises the same shuffle on no two Python versions, and a shared word must.
    """

    seed: str
    used: int = 0

    def roll(self, sides: int) -> int:
        self.used += 1
        digest = hashlib.sha256(f"{self.seed}:{self.used}".encode()).digest()
        return int.from_bytes(digest[:8]) % sides + 1

    def pick(self, options: Sequence[T]) -> T:
        return options[self.roll(len(options)) - 1]

    def shuffled(self, cards: Sequence[T]) -> list[T]:
        left = list(cards)
        return [left.pop(self.roll(size) - 1) for size in range(len(left), 0, -1)]


def seed_from_word(word: str) -> str:
    """Case, spacing and the way an accent was typed make no difference."""
    plain = " ".join(unicodedata.normalize("NFKC", word).casefold().split())
    return hashlib.sha256(f"sleuthsim:{plain}".encode()).hexdigest()
