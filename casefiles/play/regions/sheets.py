"""The questionnaire's grids."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _

from casefiles.cases.faces import prose
from casefiles.play import narration
from casefiles.play.boxes import without_number
from casefiles.play.deck import Deck
from casefiles.play.regions.parts import Element, Listing, Regions, part, per_version
from casefiles.play.snapshot import SeatView, Snapshot
from casefiles.play.standings import Score, score_of, sheets_that_count
from casefiles.play.turns import is_covered, writable_sheets
from casefiles.rules import scoring
from casefiles.rules.case import Case
from casefiles.rules.state import Entry, Player

HISTORY_SHOWN = 20


class Wording(NamedTuple):
    number: int
    # Empty for a box's "Question 3", which each screen shows in its own language.
    own: str
    options: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.own or _("Question %(number)s") % {"number": self.number}


class Column(NamedTuple):
    first: int
    last: int | None
    points: int
    current: bool

    @property
    def span(self) -> str:
        if self.last is None:
            return f"{self.first}+"
        return f"{self.first}–{self.last}" if self.last > self.first else str(self.first)


class Box(NamedTuple):
    ticked: bool
    circled: bool
    # Given only where the question has points of its own.
    points: int | None


class Verdict(NamedTuple):
    right_answer: str
    proposed: str | None
    judged: str | None
    points: int | None

    @property
    def value(self) -> str | None:
        return self.judged or self.proposed

    @property
    def word(self) -> str:
        return {"right": _("Right"), "wrong": _("Wrong")}.get(self.value or "", _("You decide"))

    @property
    def sign(self) -> str:
        return {"right": "check", "wrong": "x"}.get(self.value or "", "circle-help")

    @property
    def standing(self) -> str:
        if self.proposed == "unsure":
            return ""
        if not self.judged:
            return _("proposed")
        return _("confirmed") if self.judged == self.proposed else _("overturned")


class Row(NamedTuple):
    question: Wording
    boxes: tuple[Box, ...]
    answered: bool
    text: str
    history: tuple[Entry, ...]
    earlier_entries: int
    hints: tuple[str, ...]
    next_hint: int | None
    # What the saved answer is worth and what a changed one would be, where the two differ.
    worths: tuple[int, int] | None
    verdict: Verdict | None

    @property
    def is_hidden(self) -> bool:
        return self.answered and not self.text

    @property
    def prompt(self) -> str:
        return _("Saved and covered. Type to change it.") if self.is_hidden else _("Your answer")


class Access(NamedTuple):
    """How a sheet stands to the seat that sees it."""

    covered: bool
    with_hints: bool
    may_judge: bool
    # It is this seat's own, or the table's.
    ours: bool


class Paper(NamedTuple):
    """What all of a table's sheets show. An ordinary draw changes none of it."""

    deck: Deck
    hints: Mapping[int, int]
    box: int | None
    relaxed: bool
    named: bool
    judging: bool
    tables_judge: bool


class Written(NamedTuple):
    """What one sheet has for one question."""

    latest_entries: tuple[Entry, ...]
    earlier_entries: int
    ticks: tuple[int, ...]
    # None until the question has been turned over.
    verdict: Verdict | None


class Sheet(NamedTuple):
    player: Player
    access: Access
    written: tuple[Written, ...]
    score: Score | None


def question_texts(game: Snapshot) -> tuple[Wording, ...]:
    return _wordings(game.case)


def _wordings(case: Case) -> tuple[Wording, ...]:
    return tuple(
        Wording(
            number,
            "" if question.text == f"Question {number}" else without_number(question.text, number),
            question.options,
        )
        for number, question in enumerate(case.questions, 1)
    )


def sheet_id(player: Player) -> str:
    """By name and not by place, so that what is being typed stays with its sheet."""
    return f"sheet-{(player or '').encode().hex()}"


def regions(game: Snapshot, seat: SeatView) -> Regions:
    players, judging = _sheets_on_show(game, seat), game.solution_open
    rows: list[Sheet | Element] = []
    for player in players:
        access = Access(
            covered=is_covered(seat, player) and not judging,
            with_hints=player == players[0],
            may_judge=judging and game.briefing.tables_judge and (seat.is_table or player == seat.name),
            ours=player in (None, seat.name),
        )
        rows.append(Sheet(player, access, *_contents(game, player)))
    if not game.state.finished:
        rows.append(_end(game, seat))
    return {"sheets": Listing(_sheet, _paper(game), rows)}


def _paper(game: Snapshot) -> Paper:
    state = game.state
    return Paper(
        deck=game.deck,
        hints=state.hints,
        box=None if state.finished else scoring.current_box(game.case, state),
        relaxed=game.relaxed,
        named=game.individual,
        judging=game.solution_open,
        tables_judge=game.briefing.tables_judge,
    )


@per_version
def _contents(game: Snapshot, player: Player) -> tuple[tuple[Written, ...], Score | None]:
    turned, written = narration.turned(game), []
    for number in scoring.question_numbers(game.case):
        response = game.state.response(player, number)
        latest = response.history[-HISTORY_SHOWN:]
        verdict = verdict_on(game, player, number) if number in turned else None
        written.append(Written(latest, len(response.history) - len(latest), response.ticks, verdict))
    return tuple(written), score_of(game, player, turned) if turned else None


def _end(game: Snapshot, seat: SeatView) -> Element:
    progress = tuple(
        (player.name, sum(bool(row.text) for row in game.state.sheets.get(player.name, {}).values()))
        for player in (game.players if game.individual and seat.is_table else ())
        if player.has_phone
    )
    total = len(game.case.questions)
    end = part("sheets_end", is_table=seat.is_table, progress=progress, total=total)
    return Element("sheets-end", end.one_off(when=progress))


def _sheets_on_show(game: Snapshot, seat: SeatView) -> list[Player]:
    if not game.solution_open:
        return writable_sheets(game, seat)
    return sorted(sheets_that_count(game.state), key=lambda name: (name is None, name != seat.name))


def _sheet(paper: Paper, sheet: Sheet) -> Element:
    case, (player, access, written, score) = paper.deck.case, sheet
    columns = tuple(
        Column(*scoring.box_range(case, number), threshold.points, number == paper.box)
        for number, threshold in enumerate(() if paper.relaxed else case.thresholds, 1)
    )
    whole = part(
        "sheet/covered" if access.covered else "sheet/open",
        player=player,
        named=paper.named,
        columns=columns,
        rows=tuple(_row(paper, access, *pair) for pair in zip(_wordings(case), written, strict=True)),
        access=access,
        box=paper.box,
        judging=paper.judging,
        tables_judge=paper.tables_judge,
        total=score.total if score else None,
        provisional=score is not None and (score.undecided > 0 or not all(one.verdict for one in written)),
        most=scoring.max_score(case),
        language=case.language,
    )
    has_own_words = player or any(one.latest_entries for one in written)
    return Element(sheet_id(player), whole.one_off(when=has_own_words))


def verdict_on(game: Snapshot, player: Player, number: int) -> Verdict:
    case, response = game.case, game.state.response(player, number)
    points = None if game.relaxed else scoring.points(case, game.state, player, number)
    return Verdict(prose(case, case.questions[number - 1].answer), response.proposed, response.judged, points)


def _row(paper: Paper, access: Access, wording: Wording, written: Written) -> Row:
    case, number = paper.deck.case, wording.number
    question, (history, earlier, ticks, verdict) = case.questions[number - 1], written
    text = history[-1].text if history else ""
    scores = ticks[-1] if verdict and verdict.value == "right" else None
    taken = paper.hints.get(number, 0) if access.with_hints else 0
    worths = None
    if text and paper.box and not paper.relaxed:
        saved, changed = (scoring.worth(case, number, one) for one in (ticks[-1], paper.box))
        worths = (saved, changed) if saved != changed else None
    return Row(
        question=wording,
        boxes=tuple(
            Box(one in ticks, one == scores, scoring.worth(case, number, one) if question.points else None)
            for one in range(1, 1 if paper.relaxed else len(case.thresholds) + 1)
        ),
        answered=bool(text),
        text="" if access.covered else text,
        history=() if access.covered else history,
        earlier_entries=0 if access.covered else earlier,
        hints=tuple(prose(case, hint) for hint in question.hints[:taken]),
        next_hint=taken + 1 if access.with_hints and taken < len(question.hints) else None,
        worths=worths,
        verdict=verdict,
    )
