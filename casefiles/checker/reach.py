"""What can be revealed, found by playing the real rules greedily."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from casefiles.rules.case import INTRODUCTION, Case, PageKey
from casefiles.rules.leads import can_take
from casefiles.rules.moves import Compare, Draw, Open
from casefiles.rules.state import State

Route = tuple[Draw | Open | Compare, ...]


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

    def _supporters(self, key: PageKey) -> list[PageKey]:
        case = self.case
        found = list(case.pointers.get(key, ()))
        if isinstance(key, int) and (lock := case.locks.get(key)):
            found += lock.cards
            found += [number for name in lock.links if name in case.link for number in case.link[name].cards]
            found += [number for symbol, _ in lock.symbols for number in case.carriers.get(symbol, ())]
        return [one for one in dict.fromkeys(found) if one not in (key, INTRODUCTION) and one in case.pages]

    def ancestors(self, keys: Iterable[PageKey], within: Collection[PageKey] | None = None) -> list[PageKey]:
        """Those pages and all that could help to reveal them."""
        found = list(dict.fromkeys(keys))
        seen = set(found)
        for key in found:
            for supporter in self.supporters[key]:
                if supporter not in seen and (within is None or supporter in within):
                    seen.add(supporter)
                    found.append(supporter)
        return found

    def explore(self, allowed: Collection[PageKey]) -> State:
        """Take every allowed page that can be taken, breadth first, and make every comparison."""
        state = State()
        permitted = set(allowed)
        waiting = [key for key in self.pages if key in permitted]
        while waiting:
            taken = [key for key in waiting if can_take(self.case, state, key)]
            held = state.held.union(taken)
            links = (link for key in taken if isinstance(key, int) for link in self.links_of[key])
            joined = dict.fromkeys(link.id for link in links if held.issuperset(link.cards))
            state = State(revealed=(*state.revealed, *taken), links=(*state.links, *joined))
            following = dict.fromkeys(one for key in taken for one in self.dependants[key])
            waiting = [key for key in following if key in permitted and key not in held]
        return state

    def route(self, allowed: Collection[PageKey]) -> Route:
        """Legal moves that reveal those pages, comparing linked cards as soon as both are drawn."""
        moves: list[Draw | Open | Compare] = []
        held: set[PageKey] = set()
        for key in self.explore(allowed).revealed:
            held.add(key)
            if isinstance(key, str):
                moves.append(Open(key))
            else:
                moves.append(Draw(key))
                moves += [Compare(*link.cards) for link in self.links_of[key] if held.issuperset(link.cards)]
        return tuple(moves)
