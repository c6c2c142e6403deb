"""What some single game can reach, where taking one card closes others (R24).

The case is first played as if it had no choices. If the way found takes two rivals, the search splits:
without the first of them, or without its rivals. So a case with no choices costs one pass.
"""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from casefiles.checker.reach import Goal, Graph, holding, reaches
from casefiles.rules.case import Case, PageKey
from casefiles.rules.leads import can_take
from casefiles.rules.state import State

# Splits that are tried even when no time is left, so that a simple case always gets its answer.
FREE_SPLITS = 20
# Sets of choices that are tried together for a dead end. Three choices among three cards make 64.
MAX_COMBINATIONS = 64


class OutOfTime(Exception):
    pass


class Games:
    def __init__(self, case: Case, deadline: float) -> None:
        self.case = case
        self.deadline = deadline
        self.graph = Graph(case)
        self.without_choices = Graph(replace(case, only_one=())) if case.only_one else self.graph
        # Each was played to its end, so most later questions are answered by one of them.
        self._known = [self.graph.explore(self.graph.pages)]
        self.everything = self.without_choices.explore(self.graph.pages) if case.only_one else self._known[0]
        self._splits = 0
        self.ran_out = False

    def find(self, goals: Sequence[Goal]) -> State | None:
        """A game that reaches all the goals, or None if there is none. Raises OutOfTime."""
        if game := next((one for one in self._known if reaches(one, goals)), None):
            return game
        if not reaches(self.everything, goals):
            return None
        case, graph = self.case, self.without_choices
        waiting = [graph.serving(goals)]
        while waiting:
            self._spend()
            allowed = waiting.pop()
            if not reaches(game := graph.explore(allowed), goals):
                continue
            needed = set(graph.needed(game, goals))
            chosen = [number for number in case.rivals if number in needed]
            clash = next((number for number in chosen if not needed.isdisjoint(case.rivals[number])), None)
            if clash is None:
                self._known.append(self._played_out(chosen))
                return self._known[-1]
            waiting += [allowed - {clash}, allowed.difference(case.rivals[clash])]
        return None

    def _spend(self) -> None:
        self._splits += 1
        if self._splits > FREE_SPLITS and time.monotonic() > self.deadline:
            self.ran_out = True
            raise OutOfTime

    def _played_out(self, chosen: Sequence[int]) -> State:
        closed = {rival for number in chosen for rival in self.case.rivals[number]}
        return self.graph.explore([key for key in self.graph.pages if key not in closed])

    def reachable(self) -> set[PageKey]:
        """Once time is up, a page that only choices might close off gets the benefit of the doubt."""
        found = set(self._known[0].held)
        for key in self.everything.revealed:
            try:
                if key not in found and (game := self.find([holding(key)])):
                    found |= game.held
            except OutOfTime:
                found.add(key)
        return found

    def combinations(self) -> Iterator[tuple[int, ...]]:
        """Sets of choices that a game can have made at some moment, smallest first."""
        case = self.case
        free = [key for key in self.graph.pages if key not in case.rivals]
        found: list[tuple[int, ...]] = [()]
        for chosen in found:
            self._spend()
            yield chosen
            if len(found) < MAX_COMBINATIONS:
                held = self.graph.explore([*free, *chosen])
                further = (tuple(sorted((*chosen, one))) for one in case.rivals if can_take(case, held, one))
                found += [one for one in further if one not in found][: MAX_COMBINATIONS - len(found)]
