"""What can be revealed, found by playing the real rules greedily."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache

from casefiles.rules.case import INTRODUCTION, Case, Evidence, PageKey, Shown
from casefiles.rules.conditions import CardDrawn, Condition, LinkFound
from casefiles.rules.leads import can_take, holds
from casefiles.rules.locks import is_closed
from casefiles.rules.moves import Ask, Compare, Draw, Open, Show
from casefiles.rules.state import State

Route = tuple[Draw | Open | Compare | Ask | Show, ...]
# Alternatives, any one of which is enough.
Goal = Sequence[Evidence]


def reaches(state: State, goals: Iterable[Goal]) -> bool:
    return all(any(holds(state, evidence) for evidence in goal) for goal in goals)


def holding(*keys: PageKey) -> Goal:
    cards = tuple(key for key in keys if isinstance(key, int))
    return [Evidence(cards, tuple(key for key in keys if isinstance(key, str)))]


def pages_of(case: Case, evidence: Evidence) -> list[PageKey]:
    parts = (*map(CardDrawn, evidence.cards), *map(LinkFound, evidence.links))
    return [*(number for part in parts for number in part.supporters(case)), *evidence.documents]


@dataclass
class _Expert:
    """The holdings of a player who knows every word and whom to show what. They grow in place."""

    named: Collection[int]
    shown: set[Shown] = field(default_factory=set)
    held: set[PageKey] = field(default_factory=lambda: {INTRODUCTION})
    links: dict[str, None] = field(default_factory=dict)


class Graph:
    """Which pages can help to reveal which: by an action, a symbol, or being named in a lock."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self.pages: list[PageKey] = [*case.document, *case.card]
        self.supporters = {key: self._supporters(key) for key in self.pages}
        self.dependants: dict[PageKey, list[PageKey]] = defaultdict(list)
        for key in self.pages:
            for supporter in self.supporters[key]:
                self.dependants[supporter].append(key)
        self.links_of = defaultdict(list)
        for link in case.links:
            for number in link.cards:
                self.links_of[number].append(link)
        self._words = frozenset(number for number, lock in case.locks.items() if lock.word)
        self._pairs_of: dict[PageKey, list[Shown]] = defaultdict(list)
        for pair in (lock.shown for lock in case.locks.values() if lock.shown):
            if pair.card != pair.to and case.kinds.get(pair.to) == "person":
                self._pairs_of[pair.card].append(pair)
                self._pairs_of[pair.to].append(pair)

    def conditions(self, key: PageKey) -> tuple[Condition, ...]:
        return self.case.conditions.get(key, ()) if isinstance(key, int) else ()

    def _supporters(self, key: PageKey) -> list[PageKey]:
        case = self.case
        found = [
            *case.pointers.get(key, ()),
            *(one for part in self.conditions(key) for one in part.supporters(case)),
        ]
        return [one for one in dict.fromkeys(found) if one not in (key, INTRODUCTION) and one in case.pages]

    def ancestors(self, keys: Iterable[PageKey], within: Collection[PageKey] | None = None) -> list[PageKey]:
        """Those pages and all that could help to reveal them."""
        found = list(dict.fromkeys(keys))
        seen = set(found)
        for key in found:
            for supporter in self.supporters.get(key, ()):
                if supporter not in seen and (within is None or supporter in within):
                    seen.add(supporter)
                    found.append(supporter)
        return found

    def serving(self, goals: Iterable[Goal]) -> frozenset[PageKey]:
        """Every page that could play a part in reaching those goals."""
        wanted = (key for goal in goals for evidence in goal for key in pages_of(self.case, evidence))
        return frozenset(self.ancestors(wanted))

    def explore(self, allowed: Collection[PageKey]) -> State:
        """Take every allowed page that can be taken, breadth first, and make every comparison.

        Of rival cards the first to come is taken, so only without rivals is this all that can be had.
        """
        case, permitted = self.case, set(allowed)
        expert = _Expert(self._words)
        revealed: list[PageKey] = []
        waiting = [key for key in self.pages if key in permitted]
        while waiting:
            taken = []
            for key in [key for key in waiting if can_take(case, expert, key)]:
                if not is_closed(case, expert, key):
                    expert.held.add(key)
                    taken.append(key)
            revealed += taken
            links = (link for key in taken if isinstance(key, int) for link in self.links_of[key])
            expert.links.update((link.id, None) for link in links if expert.held.issuperset(link.cards))
            pairs = (pair for key in taken for pair in self._pairs_of[key])
            expert.shown.update(filter(expert.held.issuperset, pairs))
            following = dict.fromkeys(one for key in taken for one in self.dependants[key])
            waiting = [key for key in following if key in permitted and key not in expert.held]
        return State(
            revealed=tuple(revealed),
            links=tuple(expert.links),
            named=tuple(self._words),
            shown=tuple(expert.shown),
        )

    def needed(self, game: State, goals: Iterable[Goal]) -> list[PageKey]:
        """Enough of that game, in its order, for the goals. Each page brings the earliest that open it."""
        case = self.case
        rank = {key: index for index, key in enumerate((INTRODUCTION, *game.revealed))}

        # Many locks can ask for one symbol, so its cards are put in order only once.
        @cache
        def in_order(keys: tuple[PageKey, ...]) -> list[PageKey]:
            return sorted((key for key in keys if key in rank), key=rank.__getitem__)

        def meeting(condition: Condition, key: PageKey) -> list[PageKey]:
            for way in condition.ways():
                first = [one for part in way for one in in_order(part.supporters(case))[: part.quorum]]
                if len(first) == sum(part.quorum for part in way) and all(
                    rank[one] < rank[key] for one in first
                ):
                    return first
            raise ValueError(f"card {key} was drawn while it was locked")

        kept: set[PageKey] = {INTRODUCTION}
        proofs = (next(one for one in goal if holds(game, one)) for goal in goals)
        waiting = [key for evidence in proofs for key in pages_of(case, evidence)]
        for key in waiting:
            if key not in kept:
                kept.add(key)
                waiting += in_order(case.pointers.get(key, ()))[:1]
                waiting += [one for condition in self.conditions(key) for one in meeting(condition, key)]
        return [key for key in game.revealed if key in kept]

    def route(self, allowed: Collection[PageKey]) -> Route:
        """Legal moves that reveal those pages, comparing linked cards as soon as both are drawn."""
        return self.moves(self.explore(allowed).revealed)

    def moves(self, order: Iterable[PageKey]) -> Route:
        """As `route`, for pages that are already in a legal order."""
        moves: list[Draw | Open | Compare | Ask | Show] = []
        held: set[PageKey] = set()
        for key in order:
            held.add(key)
            if isinstance(key, str):
                moves.append(Open(key))
                continue
            if lock := self.case.locks.get(key):
                moves += [Show(*lock.shown)] if lock.shown else []
                moves += [Ask(" ".join(lock.word[0].split()))] if lock.word else []
            moves.append(Draw(key))
            moves += [Compare(*link.cards) for link in self.links_of[key] if held.issuperset(link.cards)]
        return tuple(moves)
