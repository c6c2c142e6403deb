"""Par: the exact fewest cards that hold the evidence, by MaxSAT.

Each page is a variable, and each card drawn costs one. Clauses say what a page needs. They let pages
vouch for each other in a circle, so every answer is played through the real rules; a circle that
fails there is ruled out by a new clause, and the search goes on.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from threading import Timer

from pysat.card import CardEnc
from pysat.examples.rc2 import RC2
from pysat.formula import WCNF, IDPool

from casefiles.checker.reach import Graph, Route
from casefiles.rules.case import INTRODUCTION, Case, Evidence, PageKey
from casefiles.rules.leads import holds
from casefiles.rules.moves import Draw

TIME_LIMIT = 10.0

# Alternatives, any one of which is enough.
Goal = Sequence[Evidence]


@dataclass(frozen=True)
class Shortest:
    """The best route found, and the fewest cards that any route could have."""

    route: Route
    at_least: int

    @property
    def at_most(self) -> int:
        return sum(isinstance(move, Draw) for move in self.route)

    @property
    def exact(self) -> int | None:
        """None when time ran out before the route was proved shortest."""
        return self.at_most if self.at_least == self.at_most else None


@dataclass(frozen=True)
class Par:
    """None stands for a question, or a whole case, that lists no evidence."""

    questions: tuple[Shortest | None, ...]
    all: Shortest | None

    @property
    def is_exact(self) -> bool:
        return all(one is None or one.exact is not None for one in (*self.questions, self.all))

    def as_data(self) -> dict[str, object]:
        data: dict[str, object] = {
            "questions": [one and one.exact for one in self.questions],
            "all": self.all and self.all.exact,
        }
        if not self.is_exact:
            data["bounds"] = {
                "questions": [one and [one.at_least, one.at_most] for one in self.questions],
                "all": self.all and [self.all.at_least, self.all.at_most],
            }
        return data


def find_par(case: Case, time_limit: float = TIME_LIMIT) -> Par:
    """For a case without errors."""
    graph = Graph(case)
    deadline = time.monotonic() + time_limit
    goals = [question.evidence for question in case.questions]
    questions = []
    for index, goal in enumerate(goals):
        # One hard question must not use up the time of the rest.
        share = (deadline - time.monotonic()) / (len(goals) - index + 1)
        questions.append(_shortest(graph, [goal], time.monotonic() + share) if goal else None)
    if not any(goals):
        return Par(tuple(questions), None)
    together = _shortest(graph, [goal for goal in goals if goal], deadline)
    at_least = max(one.at_least for one in (together, *questions) if one)
    return Par(tuple(questions), Shortest(together.route, at_least))


def route_to(case: Case, key: PageKey, time_limit: float = TIME_LIMIT) -> Route | None:
    """A shortest route that ends by revealing that card or document; None if it cannot be reached."""
    graph = Graph(case)
    if key not in graph.explore(graph.pages).revealed:
        return None
    goal = Evidence(cards=(key,)) if isinstance(key, int) else Evidence(documents=(key,))
    route = _shortest(graph, [[goal]], time.monotonic() + time_limit).route
    last = next(i for i, move in enumerate(route) if tuple(vars(move).values()) == (key,))
    return route[: last + 1]


def _pages(case: Case, evidence: Evidence) -> list[PageKey]:
    linked = [number for name in evidence.links for number in case.link[name].cards]
    return [*evidence.cards, *evidence.documents, *linked]


def _shortest(graph: Graph, goals: Sequence[Goal], deadline: float) -> Shortest:
    wanted = [key for goal in goals for evidence in goal for key in _pages(graph.case, evidence)]
    relevant = graph.explore(graph.ancestors(wanted)).revealed
    formula, ids = _encode(graph.case, relevant, goals)
    # Glucose, because it can be interrupted.
    with RC2(formula, solver="g3") as solver:
        while model := _solve(solver, deadline):
            chosen = [key for key in relevant if ids.id(key) in model]
            state = graph.explore(chosen)
            if all(any(holds(state, evidence) for evidence in goal) for goal in goals):
                return Shortest(graph.route(_trim_documents(graph, state.revealed, goals)), len(state.drawn))
            possible = set(relevant).difference(chosen)
            for circle in _circles(graph, [key for key in chosen if key not in state.held]):
                # Whichever of them comes first needs help from a page that this answer left out.
                outside = {ids.id(one) for key in circle for one in graph.supporters[key] if one in possible}
                for key in circle:
                    solver.add_clause([-ids.id(key), *sorted(outside)])
        return Shortest(graph.route(_good_enough(graph, relevant, goals)), solver.cost)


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


def _encode(case: Case, pages: Sequence[PageKey], goals: Sequence[Goal]) -> tuple[WCNF, IDPool]:
    formula, ids = WCNF(), IDPool()
    possible = set(pages)
    for key in pages:
        page = ids.id(key)
        sources = case.pointers.get(key, ())
        if sources and INTRODUCTION not in sources:
            formula.append([-page, *(ids.id(one) for one in sources if one != key and one in possible)])
        if isinstance(key, str):
            continue
        formula.append([-page], weight=1)
        if lock := case.locks.get(key):
            for needed in _pages(case, Evidence(cards=lock.cards, links=lock.links)):
                formula.append([-page, ids.id(needed)])
            for symbol, need in lock.symbols:
                carriers = [one for one in case.carriers[symbol] if one != key and one in possible]
                # A variable for each symbol shown, since a card may show one twice.
                shown = [ids.id((key, symbol, index)) for index in range(len(carriers))]
                formula.extend([[-one, ids.id(card)] for one, card in zip(shown, carriers, strict=True)])
                formula.extend(
                    [[-page, *clause] for clause in CardEnc.atleast(shown, need, vpool=ids).clauses]
                )
    for number, goal in enumerate(goals):
        options = [ids.id(("evidence", number, index, "held")) for index in range(len(goal))]
        formula.append(options)
        for option, evidence in zip(options, goal, strict=True):
            formula.extend([[-option, ids.id(key)] for key in _pages(case, evidence)])
    return formula, ids


def _circles(graph: Graph, stuck: list[PageKey]) -> list[set[PageKey]]:
    """The smallest groups of stuck pages that wait for no stuck page but each other."""
    within = set(stuck)
    circles: list[set[PageKey]] = []
    for group in sorted((graph.ancestors([key], within) for key in stuck), key=len):
        if all(circle.isdisjoint(group) for circle in circles):
            circles.append(set(group))
    return circles


def _trim_documents(graph: Graph, pages: Sequence[PageKey], goals: Sequence[Goal]) -> list[PageKey]:
    """Documents are free, so the solver may have opened some that nothing needs."""
    kept = list(pages)
    for letter in [key for key in pages if isinstance(key, str)]:
        state = graph.explore([key for key in kept if key != letter])
        if all(any(holds(state, evidence) for evidence in goal) for goal in goals):
            kept = list(state.revealed)
    return kept


def _good_enough(graph: Graph, order: Sequence[PageKey], goals: Sequence[Goal]) -> set[PageKey]:
    """A quick route for when time is up: each page brings the earliest pages that let it be taken."""
    case = graph.case
    rank = {key: index for index, key in enumerate((INTRODUCTION, *order))}

    def earliest(keys: Sequence[PageKey], count: int) -> list[PageKey]:
        return sorted((key for key in keys if key in rank), key=rank.__getitem__)[:count]

    kept: set[PageKey] = {INTRODUCTION}
    waiting = [key for goal in goals for key in _pages(case, goal[0])]
    for key in waiting:
        if key not in kept:
            kept.add(key)
            waiting += earliest(case.pointers.get(key, ()), 1)
            if isinstance(key, int) and (lock := case.locks.get(key)):
                waiting += _pages(case, Evidence(cards=lock.cards, links=lock.links))
                waiting += [
                    one for symbol, need in lock.symbols for one in earliest(case.carriers[symbol], need)
                ]
    return kept
