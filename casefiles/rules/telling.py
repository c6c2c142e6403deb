"""The ending, a step at a time (R20).

Each scene has a step, from 0. The questions that a scene settles are turned over at a step of their own right
after it, and those that no scene settles with the last scene's. So a truth never stands beside the scene that
leads up to it.
"""

from typing import NamedTuple

from casefiles.rules import scoring
from casefiles.rules.case import Case, Page


class Step(NamedTuple):
    # The latest scene told, as an index into `scenes`.
    scene: int
    # The questions turned over at this step; none if it tells the scene.
    questions: tuple[int, ...] = ()


def scenes(case: Case) -> tuple[Page, ...]:
    return (case.solution, *case.scenes)


def steps(case: Case) -> tuple[Step, ...]:
    waiting = list(scoring.question_numbers(case))
    found = []
    for index, settles in enumerate([(), *(scene.settles for scene in case.scenes)]):
        found.append(Step(index))
        due = [number for number in dict.fromkeys(settles) if number in waiting]
        waiting = [number for number in waiting if number not in due]
        if index == len(case.scenes):
            due += waiting
        if due:
            found.append(Step(index, tuple(due)))
    return tuple(found)


def last_step(case: Case) -> int:
    return len(steps(case)) - 1


def _so_far(case: Case, step: int) -> tuple[Step, ...]:
    """Any step past the last is the last."""
    return steps(case)[: step + 1]


def scenes_told(case: Case, step: int) -> tuple[Page, ...]:
    return scenes(case)[: _so_far(case, step)[-1].scene + 1]


def turned_by(case: Case, step: int) -> tuple[int, ...]:
    """In the order in which they were turned."""
    return tuple(number for one in _so_far(case, step) for number in one.questions)
