"""The questionnaire's grids."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy

from casefiles.cases.faces import markdown
from casefiles.play.regions.parts import Part, Regions, part
from casefiles.play.snapshot import SeatView, Snapshot
from casefiles.play.turns import is_covered, writable_sheets
from casefiles.rules import scoring
from casefiles.rules.state import Entry, Player


class Wording(NamedTuple):
    number: int
    # Empty for a box's "Question 3", which each screen shows in its own language.
    own: str

    def __str__(self) -> str:
        return self.own or gettext_lazy("Question %(number)s") % {"number": self.number}


class Column(NamedTuple):
    first: int
    last: int | None
    points: int
    current: bool


class Box(NamedTuple):
    ticked: bool
    circled: bool
    # Given only where the question has points of its own.
    points: int | None


class Row(NamedTuple):
    question: Wording
    boxes: tuple[Box, ...]
    answered: bool
    text: str
    history: tuple[Entry, ...]
    hints: tuple[str, ...]
    next_hint: int | None
    right_answer: str = ""
    proposed: str | None = None
    judged: str | None = None
    verdict: str | None = None
    points: int | None = None


class Place(NamedTuple):
    rank: int
    name: str
    total: int


def question_texts(game: Snapshot) -> tuple[Wording, ...]:
    return tuple(
        Wording(number, "" if question.text == f"Question {number}" else question.text)
        for number, question in enumerate(game.case.questions, 1)
    )


def ranking(game: Snapshot) -> tuple[Place, ...]:
    """Players' own sheets, best first; ties go to those who answered sooner."""
    state = game.state
    scores = {
        name: (-(scoring.total(game.case, state, name) or 0), scoring.tie_break(state, name))
        for name in state.players
        if name is not None and not game.relaxed
    }
    return tuple(
        Place(1 + sum(other < score for other in scores.values()), name, -score[0])
        for name, score in sorted(scores.items(), key=lambda item: item[1])
    )


def regions(game: Snapshot, seat: SeatView) -> Regions:
    players = _sheets_on_show(game, seat)
    region = {}
    for player in players:
        # By name and not by place, so that what is being typed stays with its sheet.
        sheet_id = f"sheet-{(player or '').encode().hex()}"
        key = (player, is_covered(seat, player), player == players[0], seat.is_table or player == seat.name)
        if key not in game.memo:
            game.memo[key] = _sheet(game, *key)
        region[sheet_id] = game.memo[key]
    if not game.state.finished:
        progress = tuple(
            (player.name, sum(bool(row.text) for row in game.state.sheets.get(player.name, {}).values()))
            for player in game.players
            if game.individual and player.has_phone and seat.is_table
        )
        total = len(game.case.questions)
        region["sheets-end"] = part("sheets_end", is_table=seat.is_table, progress=progress, total=total)
    return {"sheets": region}


def _sheets_on_show(game: Snapshot, seat: SeatView) -> list[Player]:
    if not game.solution_open:
        return writable_sheets(game, seat)
    return sorted(game.state.sheets_kept, key=lambda name: (name is None, name != seat.name))


def _sheet(game: Snapshot, player: Player, covered: bool, with_hints: bool, may_judge: bool) -> Part:
    case, state = game.case, game.state
    covered = covered and not game.solution_open
    box = None if state.finished else scoring.current_box(case, state)
    columns = tuple(
        Column(*scoring.box_range(case, number), threshold.points, number == box)
        for number, threshold in enumerate(() if game.relaxed else case.thresholds, 1)
    )
    return part(
        "sheet",
        player=player,
        named=game.individual,
        columns=columns,
        rows=tuple(_row(game, player, question, covered, with_hints) for question in question_texts(game)),
        covered=covered,
        writing=not state.finished,
        judging=game.solution_open,
        may_judge=may_judge,
        total=scoring.total(case, state, player) if game.solution_open else None,
        most=scoring.max_score(case),
        language=case.language,
    )


def _row(game: Snapshot, player: Player, wording: Wording, covered: bool, with_hints: bool) -> Row:
    case, state, number = game.case, game.state, wording.number
    question, response = case.questions[number - 1], state.response(player, number)
    ticks = response.ticks
    scores = ticks[-1] if game.solution_open and response.verdict == "right" else None
    taken = state.hints.get(number, 0) if with_hints else 0
    row = Row(
        question=wording,
        boxes=tuple(
            Box(box in ticks, box == scores, scoring.worth(case, number, box) if question.points else None)
            for box in range(1, 1 if game.relaxed else len(case.thresholds) + 1)
        ),
        answered=bool(response.text),
        text="" if covered else response.text,
        history=() if covered else response.history,
        hints=tuple(map(markdown, question.hints[:taken])),
        next_hint=taken + 1 if with_hints and taken < len(question.hints) else None,
    )
    if not game.solution_open:
        return row
    return row._replace(
        right_answer=markdown(question.answer),
        proposed=response.proposed,
        judged=response.judged,
        verdict=response.verdict,
        points=scoring.points(case, state, player, number),
    )
