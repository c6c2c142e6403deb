"""Boxes, points and ratings (R11, R13, R17). Boxes and questions are counted from 1."""

from casefiles.rules.case import Case
from casefiles.rules.moves import Draw, Move, Show
from casefiles.rules.state import Player, State


def box_at(case: Case, count: int) -> int:
    limits = [threshold.up_to for threshold in case.thresholds[:-1]]
    return 1 + sum(limit is not None and limit < count for limit in limits)


def current_box(case: Case, state: State) -> int:
    return box_at(case, state.furthest)


def next_draw_crosses(case: Case, state: State) -> bool:
    return box_at(case, state.count + 1) > current_box(case, state)


def pauses_before(case: Case, state: State, move: Move) -> bool:
    """Whether the move might cross a threshold. A hit pauses like a miss, to give nothing away (R23)."""
    untried = isinstance(move, Show) and (move.card, move.to) not in state.shown
    return (untried or isinstance(move, Draw)) and next_draw_crosses(case, state)


def cards_left_in_box(case: Case, state: State) -> int | None:
    """Draws that can still be made at today's worth; None past the last threshold."""
    box = current_box(case, state)
    up_to = case.thresholds[box - 1].up_to
    return None if up_to is None or box == len(case.thresholds) else up_to - state.count


def cards_left(case: Case, state: State) -> int:
    return max(0, case.size - len(state.drawn))


def box_range(case: Case, box: int) -> tuple[int, int | None]:
    previous = case.thresholds[box - 2].up_to if box > 1 else None
    return (previous or 0) + 1, case.thresholds[box - 1].up_to


def worth(case: Case, question: int, box: int) -> int:
    own = case.questions[question - 1].points
    return own[box - 1] if len(own) == len(case.thresholds) else case.thresholds[box - 1].points


def question_numbers(case: Case) -> range:
    return range(1, len(case.questions) + 1)


def max_score(case: Case) -> int:
    boxes = range(1, len(case.thresholds) + 1)
    return sum(max(worth(case, question, box) for box in boxes) for question in question_numbers(case))


def points(case: Case, state: State, player: Player, question: int) -> int | None:
    if not state.finished:
        return None
    response = state.response(player, question)
    return worth(case, question, response.ticks[-1]) if response.verdict == "right" else 0


def total(case: Case, state: State, player: Player = None) -> int | None:
    if not state.finished:
        return None
    return sum(points(case, state, player, question) or 0 for question in question_numbers(case))


def tie_break(state: State, player: Player = None) -> int:
    """The sum of the counts at which the right answers were given; lower ranks first."""
    responses = state.sheets.get(player, {}).values()
    return sum(response.history[-1].count for response in responses if response.verdict == "right")


def rating(case: Case, score: int) -> str:
    earned = [rating for rating in case.ratings if rating.minimum <= score]
    return max(earned, key=lambda rating: rating.minimum).text if earned else ""
