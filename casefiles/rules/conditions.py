"""The parts of a lock. Each kind says whether it is met, what supports it and how it reads."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from casefiles.rules.case import Case, Lock
    from casefiles.rules.state import Holdings


class Wording(NamedTuple):
    """How conditions read. Pages in another language pass their own."""

    symbol: str = "{need} × {symbol}"
    card: str = "card {card}"
    link: str = "link '{link}'"
    word: str = "the word '{word}'"
    shown: str = "card {card} shown to card {to}"
    both: str = " and "
    either: str = " or "


ENGLISH = Wording()


class Condition(ABC):
    @abstractmethod
    def is_met(self, case: "Case", state: "Holdings") -> bool: ...

    @abstractmethod
    def supporters(self, case: "Case") -> tuple[int, ...]:
        """The cards whose drawing can help to meet it."""

    @abstractmethod
    def reads(self, wording: Wording = ENGLISH) -> str: ...

    @abstractmethod
    def ways(self) -> tuple[tuple["Plain", ...], ...]:
        """Sets of plain conditions, any one of which meets it."""

    def parts(self) -> Iterator["Plain"]:
        return (part for way in self.ways() for part in way)


class Plain(Condition):
    @property
    @abstractmethod
    def quorum(self) -> int:
        """How many of its supporters must be drawn before it can be met."""

    def ways(self) -> tuple[tuple["Plain", ...], ...]:
        return ((self,),)


@dataclass(frozen=True)
class SymbolsShowing(Plain):
    symbol: str
    need: int

    def is_met(self, case: "Case", state: "Holdings") -> bool:
        return sum(map(state.held.__contains__, self.supporters(case))) >= self.need

    def supporters(self, case: "Case") -> tuple[int, ...]:
        return case.carriers.get(self.symbol, ())

    def reads(self, wording: Wording = ENGLISH) -> str:
        return wording.symbol.format(need=self.need, symbol=self.symbol)

    @property
    def quorum(self) -> int:
        return self.need


@dataclass(frozen=True)
class CardDrawn(Plain):
    card: int
    quorum = 1

    def is_met(self, case: "Case", state: "Holdings") -> bool:
        return self.card in state.held

    def supporters(self, case: "Case") -> tuple[int, ...]:
        return (self.card,)

    def reads(self, wording: Wording = ENGLISH) -> str:
        return wording.card.format(card=self.card)


@dataclass(frozen=True)
class LinkFound(Plain):
    link: str
    quorum = 2

    def is_met(self, case: "Case", state: "Holdings") -> bool:
        return self.link in state.links

    def supporters(self, case: "Case") -> tuple[int, ...]:
        return case.link[self.link].cards if self.link in case.link else ()

    def reads(self, wording: Wording = ENGLISH) -> str:
        return wording.link.format(link=self.link)


@dataclass(frozen=True)
class WordAsked(Plain):
    spellings: tuple[str, ...]
    # Two cards may wait for the same word, and be ready for it at different times.
    opens: int | None
    quorum = 0

    def is_met(self, case: "Case", state: "Holdings") -> bool:
        return self.opens in state.named

    def supporters(self, case: "Case") -> tuple[int, ...]:
        return ()

    def reads(self, wording: Wording = ENGLISH) -> str:
        return wording.word.format(word=self.spellings[0])


@dataclass(frozen=True)
class CardShown(Plain):
    card: int
    to: int
    quorum = 2

    def is_met(self, case: "Case", state: "Holdings") -> bool:
        return (self.card, self.to) in state.shown

    def supporters(self, case: "Case") -> tuple[int, ...]:
        return self.card, self.to

    def reads(self, wording: Wording = ENGLISH) -> str:
        return wording.shown.format(card=self.card, to=self.to)


@dataclass(frozen=True)
class Either(Condition):
    alternatives: tuple[tuple[Plain, ...], ...]

    def is_met(self, case: "Case", state: "Holdings") -> bool:
        return any(all(one.is_met(case, state) for one in parts) for parts in self.alternatives)

    def supporters(self, case: "Case") -> tuple[int, ...]:
        return tuple(number for one in self.parts() for number in one.supporters(case))

    def reads(self, wording: Wording = ENGLISH) -> str:
        return f"({wording.either.join(read_all(parts, wording) for parts in self.alternatives)})"

    def ways(self) -> tuple[tuple[Plain, ...], ...]:
        return self.alternatives


def _holdings(lock: "Lock") -> tuple[Plain, ...]:
    symbols = (SymbolsShowing(symbol, need) for symbol, need in lock.symbols)
    return (*symbols, *map(CardDrawn, lock.cards), *map(LinkFound, lock.links))


def conditions_of(lock: "Lock", opens: int | None = None) -> tuple[Condition, ...]:
    """All that must hold for the lock on the card `opens`."""
    found: list[Condition] = list(_holdings(lock))
    if lock.any:
        found.append(Either(tuple(map(_holdings, lock.any))))
    if lock.shown:
        found.append(CardShown(*lock.shown))
    if lock.word:
        found.append(WordAsked(lock.word, opens))
    return tuple(found)


def read_all(conditions: Iterable[Condition], wording: Wording = ENGLISH) -> str:
    return wording.both.join(one.reads(wording) for one in conditions)
