"""The debrief's timeline, cut into strips that sit side by side on a television and stack on a phone.

Every coordinate is a whole number, which no locale writes with a comma.
"""

from collections import defaultdict
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from casefiles.play.snapshot import Snapshot
from casefiles.rules import scoring
from casefiles.scores.course import Attempt, Course, course_without_moves
from casefiles.scores.debrief import Row

STEPS_IN_STRIP = 10
STEP_WIDTH = 30
FIRST_LANE = 92
LANE_HEIGHT = 22
MEANINGS = {
    "evidence": _("Evidence in hand"),
    "hint": _("Hint taken"),
    "changed": _("Answer changed later"),
    "cleared": _("Answer cleared"),
    "right": _("Right answer"),
    "wrong": _("Wrong answer"),
    "unsure": _("Answer not judged"),
}

# An answer's moment has a sentence in the template, which quotes it.
SENTENCES = {
    "evidence": _("You held the evidence for question %(number)s."),
    "hint": _("You took a hint for question %(number)s."),
    "cleared": _("You cleared your answer to question %(number)s."),
}


class Moment(NamedTuple):
    """Something that befell a question: evidence, hint, changed, cleared, or its last answer's verdict."""

    kind: str
    question: int
    text: str
    y: int

    @property
    def sentence(self) -> str:
        return str(SENTENCES.get(self.kind, "")) % {"number": self.question}


class Step(NamedTuple):
    """The game at one count. It has no card at the start, at a miss, or where a box's draw was undone."""

    at: int
    x: int
    card: int | None
    title: str
    # The threshold's points, where one begins or a strip does. `shaded` alternates between thresholds.
    points: int | None
    begins_threshold: bool
    shaded: bool
    moments: list[Moment]
    # The lanes in which the table held the evidence but had not yet given its last answer.
    waiting: list[tuple[int, int, int]]
    attempts: tuple[Attempt, ...] = ()

    @property
    def is_miss(self) -> bool:
        return any(one.outcome == "miss" for one in self.attempts)


class Timeline(NamedTuple):
    strips: list[list[Step]]
    lanes: list[int]
    width: int
    height: int
    key: list[tuple[str, object]]


def timeline_of(game: Snapshot, rows: list[Row], course: Course | None = None) -> Timeline:
    case, course = game.case, course or course_without_moves(game.state)
    drawn = {course.pages[card]: card for card in game.state.drawn}
    moments = _moments(rows)
    steps = []
    for count in range(game.state.furthest + 1):
        card = drawn.get(count)
        box = 1 if game.relaxed else scoring.box_at(case, count)
        begins = not game.relaxed and count > 0 and box != scoring.box_at(case, count - 1)
        labelled = begins or (not game.relaxed and count % STEPS_IN_STRIP == 0 and _has_room(game, count))
        steps.append(
            Step(
                at=count,
                x=count % STEPS_IN_STRIP * STEP_WIDTH,
                card=card,
                title=case.card[card].title if card in case.card else "",
                points=case.thresholds[box - 1].points if labelled else None,
                begins_threshold=begins,
                shaded=box % 2 == 0,
                moments=moments[count],
                waiting=[line for row in rows if (line := _waiting(row, count, game.state.furthest))],
                attempts=tuple(one for one in course.attempts if one.at == count),
            )
        )
    strips = [steps[first : first + STEPS_IN_STRIP] for first in range(0, len(steps), STEPS_IN_STRIP)]
    lanes = [_lane(row) for row in rows]
    used = {moment.kind for step in steps for moment in step.moments}
    key: list[tuple[str, object]] = [(kind, meaning) for kind, meaning in MEANINGS.items() if kind in used]
    height = FIRST_LANE + LANE_HEIGHT * len(rows) - 6
    return Timeline(strips, lanes, STEPS_IN_STRIP * STEP_WIDTH, height, key)


def _lane(row: Row) -> int:
    return FIRST_LANE + LANE_HEIGHT * (row.question.number - 1)


def _has_room(game: Snapshot, count: int) -> bool:
    """A label takes two steps, so none is repeated just before the next threshold's."""
    return scoring.box_at(game.case, count) == scoring.box_at(game.case, count + 1)


def _moments(rows: list[Row]) -> dict[int, list[Moment]]:
    moments = defaultdict(list)
    for row in rows:
        number, y, history = row.question.number, _lane(row), row.response.history
        if row.evidence_at is not None:
            moments[row.evidence_at].append(Moment("evidence", number, "", y))
        for count, _hint in row.hints:
            moments[count].append(Moment("hint", number, "", y))
        for position, entry in enumerate(history, 1):
            stands = row.response.verdict if position == len(history) else None
            kind = (stands or "changed") if entry.text else "cleared"
            moments[entry.count].append(Moment(kind, number, entry.text, y))
    return moments


def _waiting(row: Row, count: int, furthest: int) -> tuple[int, int, int] | None:
    """The part of this step that the line covers, as (x1, x2, y)."""
    until = furthest if row.answered_at is None else row.answered_at
    if row.evidence_at is None or not row.evidence_at <= count <= until:
        return None
    middle = STEP_WIDTH // 2
    return middle if count == row.evidence_at else 0, middle if count == until else STEP_WIDTH, _lane(row)
