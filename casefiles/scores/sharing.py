"""A result to share. It names no question, answer or card, and its address opens no seat."""

from typing import NamedTuple
from uuid import UUID

from django.http import Http404
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from casefiles.play.snapshot import Snapshot
from casefiles.play.standings import sheets_that_count
from casefiles.rules import scoring
from casefiles.rules.state import Player

SIGNS = {"right": "✓", "wrong": "✗", "unsure": "?"}


def _signature(game_id: UUID) -> str:
    return salted_hmac("shared result", game_id.hex, algorithm="sha256").hexdigest()[:20]


def shared_path(game_id: UUID) -> str:
    return reverse("scores:shared", args=[game_id, _signature(game_id)])


def require_signature(game_id: UUID, signature: str) -> None:
    """A game's id alone is no secret."""
    if not constant_time_compare(signature, _signature(game_id)):
        raise Http404


class Summary(NamedTuple):
    name: str
    # None in a relaxed game.
    total: int | None
    most: int
    # Each question's verdict and points.
    answers: list[tuple[str, int]]

    @property
    def is_final(self) -> bool:
        return all(verdict != "unsure" for verdict, _points in self.answers)


def summary_of(game: Snapshot, player: Player) -> Summary:
    case, state = game.case, game.state
    answers = [
        (state.response(player, number).verdict or "wrong", scoring.points(case, state, player, number) or 0)
        for number in scoring.question_numbers(case)
    ]
    total = None if game.relaxed else scoring.total(case, state, player)
    return Summary(player or game.team, total, scoring.max_score(case), answers)


def summaries(game: Snapshot) -> list[Summary]:
    return [summary_of(game, player) for player in sheets_that_count(game.state)]


def message(game: Snapshot, player: Player, address: str) -> str:
    summary = summary_of(game, player)
    score = "" if summary.total is None else f"{summary.total}/{summary.most}"
    if score and not summary.is_final:
        score = f"{summary.total} {_('so far')}"
    lines = [
        f"Suspects · {game.case.title}",
        " · ".join(filter(None, [summary.name, score])),
        " ".join(SIGNS[verdict] for verdict, _points in summary.answers),
        _("Cards drawn: %(cards)s. Hints: %(hints)s.")
        % {"cards": len(game.state.drawn), "hints": sum(game.state.hints.values())},
        address,
    ]
    return "\n".join(filter(None, lines))
