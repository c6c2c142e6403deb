"""One sheet of a game whose solution is open, with all that its debrief says."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from casefiles.cases.faces import prose
from casefiles.play.regions.sheets import Wording, question_texts
from casefiles.play.snapshot import Snapshot
from casefiles.play.trail import Ruling, Trail
from casefiles.rules import scoring
from casefiles.rules.state import Player, Response
from casefiles.scores.statistics import span


class Box(NamedTuple):
    ticked: bool
    circled: bool
    points: int = 0


class Row(NamedTuple):
    question: Wording
    response: Response
    boxes: list[Box]
    points: int
    truth: str
    hints: list[tuple[int, str]]
    rulings: list[Ruling]
    overturned: bool
    early: bool
    has_evidence: bool
    evidence_at: int | None
    answered_at: int | None
    par: int | None
    lesson: str
    options: tuple[str, ...] = ()

    @property
    def proposal(self) -> str:
        said = {"right": _("The app proposed: right."), "wrong": _("The app proposed: wrong.")}
        return said.get(self.response.proposed or "", _("The app was unsure."))


def columns(game: Snapshot) -> list[tuple[str, int]]:
    """Each threshold's cards and points. A relaxed game has none."""
    case = game.case
    thresholds = enumerate(() if game.relaxed else case.thresholds, 1)
    return [(span(*scoring.box_range(case, box)), threshold.points) for box, threshold in thresholds]


def rows(game: Snapshot, player: Player, trail: Trail, pars: list[int | None]) -> list[Row]:
    return [
        _row(game, player, wording, trail, pars[wording.number - 1] if wording.number <= len(pars) else None)
        for wording in question_texts(game)
    ]


def _row(game: Snapshot, player: Player, wording: Wording, trail: Trail, par: int | None) -> Row:
    case, number = game.case, wording.number
    question, response = case.questions[number - 1], game.state.response(player, number)
    scoring_box = response.ticks[-1] if response.verdict == "right" else None
    hints = (prose(case, hint) for hint in question.hints)
    row = Row(
        question=wording,
        response=response,
        boxes=[
            Box(box in response.ticks, box == scoring_box, scoring.worth(case, number, box))
            for box in range(1, len(columns(game)) + 1)
        ],
        points=scoring.points(case, game.state, player, number) or 0,
        truth=prose(case, question.answer),
        hints=list(zip(trail.hints_at.get(number, ()), hints, strict=False)),
        rulings=trail.rulings_on(player, number),
        overturned=trail.is_overturned(player, number, response),
        early=trail.is_early(player, number, response),
        has_evidence=bool(question.proofs),
        evidence_at=trail.evidence_at.get(number),
        answered_at=response.history[-1].count if response.text else None,
        par=par,
        lesson="",
        options=question.options,
    )
    sentences = [_timing(row, (player, number) in trail.before_evidence), _cost(game, row)]
    return row._replace(lesson=" ".join(filter(None, sentences)))


def _timing(row: Row, before_evidence: bool) -> str:
    if not row.has_evidence:
        said = (
            _("You did not answer.") if row.answered_at is None else _("You answered at card %(answered)s.")
        )
    elif row.evidence_at is None and row.answered_at is None:
        said = _("You never found all you needed, and did not answer.")
    elif row.evidence_at is None:
        said = _("You answered at card %(answered)s, and never found all you needed.")
    elif row.answered_at is None:
        said = _("You had all you needed at card %(held)s, and did not answer.")
    elif before_evidence:
        said = _("You answered at card %(answered)s, before you had all you needed at %(held)s.")
    else:
        said = _("You had all you needed at card %(held)s, and answered at %(answered)s.")
    return said % {"held": row.evidence_at, "answered": row.answered_at}


def _cost(game: Snapshot, row: Row) -> str:
    if game.relaxed or row.evidence_at is None or row.response.verdict != "right":
        return ""
    at_once = scoring.worth(game.case, row.question.number, scoring.box_at(game.case, row.evidence_at))
    lost = at_once - row.points
    if lost <= 0 or row.early:
        return ""
    return ngettext("Waiting cost you %(count)s point.", "Waiting cost you %(count)s points.", lost) % {
        "count": lost
    }
