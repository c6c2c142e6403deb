"""Who scored what at the end of a game."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from casefiles.play.snapshot import Snapshot
from casefiles.rules import scoring
from casefiles.rules.case import Case
from casefiles.rules.state import Player, State


class Place(NamedTuple):
    rank: int
    name: str
    total: int
    tie_break: int = 0


class Score(NamedTuple):
    name: Player
    # None in a relaxed game, which only counts its right answers.
    total: int | None
    right: int
    # Answers that await a verdict. While there is one, the score is not final.
    undecided: int


def score_of(game: Snapshot, player: Player, questions: Sequence[int] | None = None) -> Score:
    """On those questions, or on all."""
    case, state = game.case, game.state
    numbers = scoring.question_numbers(case) if questions is None else questions
    verdicts = [state.response(player, number).verdict for number in numbers]
    total = sum(scoring.points(case, state, player, number) or 0 for number in numbers)
    return Score(player, None if game.relaxed else total, verdicts.count("right"), verdicts.count("unsure"))


def undecided(game: Snapshot) -> int:
    return sum(score_of(game, player).undecided for player in sheets_that_count(game.state))


def was_used(state: State, player: Player) -> bool:
    return any(response.history for response in state.sheets.get(player, {}).values())


def sheets_that_count(state: State) -> tuple[Player, ...]:
    """The table's sheet alone if no player used their own, and not at all if only they did."""
    return state.sheets_kept if any(was_used(state, name) for name in state.players[1:]) else (None,)


def rank_key(case: Case, state: State, player: Player) -> tuple[int, int]:
    """Lowest for the best sheet: the most points, and then the one answered sooner."""
    return -(scoring.total(case, state, player) or 0), scoring.tie_break(state, player)


def ranking(game: Snapshot) -> tuple[Place, ...]:
    """Players' own sheets, best first."""
    state = game.state
    scores = {
        name: rank_key(game.case, state, name)
        for name in sheets_that_count(state)
        if name is not None and not game.relaxed
    }
    return tuple(
        Place(1 + sum(other < score for other in scores.values()), name, -score[0], score[1])
        for name, score in sorted(scores.items(), key=lambda item: item[1])
    )


def ties(places: Sequence[Place]) -> tuple[tuple[Place, ...], ...]:
    """The groups that are level on points, and have some."""
    groups = (tuple(group) for total, group in groupby(places, lambda place: place.total) if total)
    return tuple(group for group in groups if len(group) > 1)


def best_total(game: Snapshot) -> int:
    """What the rating goes by."""
    return max(scoring.total(game.case, game.state, name) or 0 for name in sheets_that_count(game.state))
