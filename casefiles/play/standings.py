"""Who scored what at the end of a game."""

from typing import NamedTuple

from casefiles.play.snapshot import Snapshot
from casefiles.rules import scoring
from casefiles.rules.state import Player, State


class Place(NamedTuple):
    rank: int
    name: str
    total: int


def was_used(state: State, player: Player) -> bool:
    return any(response.history for response in state.sheets.get(player, {}).values())


def sheets_that_count(state: State) -> tuple[Player, ...]:
    """The table's sheet alone if no player used their own, and not at all if only they did."""
    return state.sheets_kept if any(was_used(state, name) for name in state.players[1:]) else (None,)


def ranking(game: Snapshot) -> tuple[Place, ...]:
    """Players' own sheets, best first; ties go to those who answered sooner."""
    state = game.state
    scores = {
        name: (-(scoring.total(game.case, state, name) or 0), scoring.tie_break(state, name))
        for name in sheets_that_count(state)
        if name is not None and not game.relaxed
    }
    return tuple(
        Place(1 + sum(other < score for other in scores.values()), name, -score[0])
        for name, score in sorted(scores.items(), key=lambda item: item[1])
    )


def table_total(game: Snapshot) -> int | None:
    """None where there are no points, or where the players answered only on sheets of their own."""
    counts = None in sheets_that_count(game.state) and not game.relaxed
    return scoring.total(game.case, game.state) if counts else None


def best_total(game: Snapshot) -> int:
    """What the rating goes by."""
    return max(scoring.total(game.case, game.state, name) or 0 for name in sheets_that_count(game.state))
