"""Par: the exact fewest cards that hold the evidence, for a player who asks and shows the right things."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.util import find_spec

from casefiles.checker.choices import Games
from casefiles.checker.reach import Goal, Graph, Route, holding, reaches
from casefiles.rules.case import Case, PageKey
from casefiles.rules.moves import Draw, Open

TIME_LIMIT = 10.0


def has_solver() -> bool:
    """python-sat has no build for some systems. Without it, par has only bounds."""
    return find_spec("pysat") is not None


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
    """For a case without errors. Raises OutOfTime if its choices hide every route for that long."""
    return par_among(Games(case, time.monotonic() + time_limit))


def par_among(games: Games) -> Par:
    deadline = games.deadline
    goals = [question.proofs for question in games.case.questions]
    # Found first, since it is every question's route of last resort.
    games.find([goal for goal in goals if goal])
    questions = []
    for index, goal in enumerate(goals):
        # One hard question must not use up the time of the rest.
        share = (deadline - time.monotonic()) / (len(goals) - index + 1)
        questions.append(_shortest(games, [goal], time.monotonic() + share) if goal else None)
    if not any(goals):
        return Par(tuple(questions), None)
    together = _shortest(games, [goal for goal in goals if goal], deadline)
    at_least = max(one.at_least for one in (together, *questions) if one)
    return Par(tuple(questions), Shortest(together.route, at_least))


def route_to(case: Case, key: PageKey, time_limit: float = TIME_LIMIT) -> Route | None:
    """A shortest route that ends by revealing that card or document; None if it cannot be reached."""
    games = Games(case, time.monotonic() + time_limit)
    if key not in games.graph.pages or not games.find([holding(key)]):
        return None
    route = _shortest(games, [holding(key)], games.deadline).route
    return route[: route.index(Draw(key) if isinstance(key, int) else Open(key)) + 1]


def _shortest(games: Games, goals: Sequence[Goal], deadline: float) -> Shortest:
    graph, at_least = games.graph, 0
    if time.monotonic() < deadline and has_solver():
        from casefiles.checker.maxsat import fewest

        relevant = graph.serving(goals)
        pages = [key for key in games.everything.revealed if key in relevant]
        best, at_least = fewest(graph, pages, goals, deadline)
        if best:
            return Shortest(graph.moves(_trim_documents(graph, best.revealed, goals)), at_least)
    game = games.find(goals)
    if game is None:
        raise ValueError("no game holds that evidence, so it has no par")
    return Shortest(graph.moves(graph.needed(game, goals)), at_least)


def _trim_documents(graph: Graph, pages: Sequence[PageKey], goals: Sequence[Goal]) -> list[PageKey]:
    """Documents are free, so the solver may have opened some that nothing needs."""
    kept = list(pages)
    for letter in [key for key in pages if isinstance(key, str)]:
        state = graph.explore([key for key in kept if key != letter])
        if reaches(state, goals):
            kept = list(state.revealed)
    return kept
