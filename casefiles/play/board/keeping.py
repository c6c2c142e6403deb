"""Saving a change to a game's board."""

from django.utils.translation import gettext as _

from casefiles.frame.limits import MAX_PILES, MAX_STICKIES, MAX_THREADS
from casefiles.play.board.arrangement import TRAYS, Arrangement
from casefiles.play.board.pages import board_of, trays_of
from casefiles.play.changes import Change
from casefiles.play.models import Board
from casefiles.play.notices import Declined
from casefiles.rules.moves import Correct, Undo


def save(change: Change, board: Arrangement) -> None:
    _require_room(board)
    board = board.holding(trays_of(change.now))
    if board != change.now.board:
        Board(game_id=change.now.id, arrangement=board.to_data()).save()
        change.refresh(board=board)


def _require_room(board: Arrangement) -> None:
    for count, limit, message in (
        (len(board.piles) - len(TRAYS), MAX_PILES, _("The board holds %(limit)s piles at most.")),
        (len(board.threads), MAX_THREADS, _("The board holds %(limit)s threads at most.")),
        (len(board.stickies), MAX_STICKIES, _("The board holds %(limit)s notes at most.")),
    ):
        if count > limit:
            raise Declined(message % {"limit": limit})


def follow_amendment(change: Change, move: Undo | Correct) -> None:
    """A corrected number keeps its place, threads and notes. An undone one leaves only its notes behind."""
    board = board_of(change.before)
    save(change, board.renumbered(str(move.wrong), str(move.right)) if isinstance(move, Correct) else board)
