"""The fewest cards that reach some goals, by MaxSAT. Only this module needs python-sat.

Each page is a variable, and each card drawn costs one. Clauses say what a page needs. They let pages
vouch for each other in a circle, so every answer is played through the real rules; a circle that
fails there is ruled out by a new clause, and the search goes on.
"""

import time
from collections.abc import Iterable, Iterator, Sequence
from threading import Timer

from pysat.card import CardEnc
from pysat.examples.rc2 import RC2
from pysat.formula import WCNF, IDPool

from casefiles.checker.choices import OutOfTime
from casefiles.checker.reach import Goal, Graph, pages_of, reaches
from casefiles.rules.case import INTRODUCTION, PageKey
from casefiles.rules.state import State


def fewest(
    graph: Graph, pages: Sequence[PageKey], goals: Sequence[Goal], deadline: float
) -> tuple[State | None, int]:
    """A shortest game among those pages, or None if time ran out, and the least that it can cost."""
    cost = 0
    try:
        formula = _Formula(graph, pages, goals, deadline)
        ids = formula.ids
        # Glucose, because it can be interrupted.
        with RC2(formula.clauses, solver="g3") as solver:
            while model := _solve(solver, deadline):
                cost = solver.cost
                chosen = [key for key in pages if ids.id(key) in model]
                state = graph.explore(chosen)
                if reaches(state, goals):
                    return state, len(state.drawn)
                possible = set(pages).difference(chosen)
                for circle in _circles(graph, [key for key in chosen if key not in state.held], deadline):
                    # Whichever of them comes first needs help from a page that this answer left out.
                    outside = {
                        ids.id(one) for key in circle for one in graph.supporters[key] if one in possible
                    }
                    for key in circle:
                        solver.add_clause([-ids.id(key), *sorted(outside)])
            return None, solver.cost
    except OutOfTime:
        return None, cost


def _until(deadline: float, keys: Iterable[PageKey]) -> Iterator[PageKey]:
    for key in keys:
        if time.monotonic() > deadline:
            raise OutOfTime
        yield key


def _solve(solver: RC2, deadline: float) -> set[int] | None:
    remaining = deadline - time.monotonic()
    if remaining <= 0:
        return None
    timer = Timer(remaining, solver.interrupt)
    timer.start()
    try:
        model = solver.compute(expect_interrupt=True)
    finally:
        timer.cancel()
        timer.join()
    return None if model is None else set(model)


class _Formula:
    def __init__(
        self, graph: Graph, pages: Sequence[PageKey], goals: Sequence[Goal], deadline: float
    ) -> None:
        self.graph, self.possible = graph, set(pages)
        self.clauses, self.ids = WCNF(), IDPool()
        for key in _until(deadline, pages):
            self._add_page(key)
        for group in graph.case.only_one:
            rivals = [self.ids.id(number) for number in group if number in self.possible]
            if len(rivals) > 1:
                self.clauses.extend(CardEnc.atmost(rivals, 1, vpool=self.ids).clauses)
        for goal in goals:
            proofs = [pages_of(graph.case, evidence) for evidence in goal]
            self.clauses.append([self._at_least(len(keys), keys) for keys in proofs])

    def _add_page(self, key: PageKey) -> None:
        case, page = self.graph.case, self.ids.id(key)
        sources = case.pointers.get(key, ())
        if sources and INTRODUCTION not in sources:
            self.clauses.append(
                [-page, *(self.ids.id(one) for one in sources if one != key and one in self.possible)]
            )
        if isinstance(key, int):
            self.clauses.append([-page], weight=1)
        for index, condition in enumerate(self.graph.conditions(key)):
            ways = {
                self.ids.id(("way", key, index, place)): way for place, way in enumerate(condition.ways())
            }
            self.clauses.append([-page, *ways])
            for taken, way in ways.items():
                for part in way:
                    others = [one for one in part.supporters(case) if one != key]
                    self.clauses.append([-taken, self._at_least(part.quorum, others)])

    def _at_least(self, need: int, keys: Sequence[PageKey]) -> int:
        """A variable that is true only if that many of the pages are held. A page may be listed twice."""
        held = tuple(self.ids.id(key) for key in keys if key in self.possible)
        # Many locks ask for the same symbols, and share their clauses.
        name = ("at least", need, held)
        if name in self.ids.obj2id:
            return self.ids.id(name)
        enough = self.ids.id(name)
        if need > len(held):
            self.clauses.append([-enough])
        elif need == len(held):
            self.clauses.extend([[-enough, one] for one in held])
        else:
            counted = [self.ids.id((enough, index)) for index in range(len(held))]
            self.clauses.extend([[-one, page] for one, page in zip(counted, held, strict=True)])
            self.clauses.extend(
                [[-enough, *one] for one in CardEnc.atleast(counted, need, vpool=self.ids).clauses]
            )
        return enough


def _circles(graph: Graph, stuck: list[PageKey], deadline: float) -> list[set[PageKey]]:
    """The smallest groups of stuck pages that wait for no stuck page but each other."""
    within = set(stuck)
    circles: list[set[PageKey]] = []
    for group in sorted((graph.ancestors([key], within) for key in _until(deadline, stuck)), key=len):
        if all(circle.isdisjoint(group) for circle in circles):
            circles.append(set(group))
    return circles
