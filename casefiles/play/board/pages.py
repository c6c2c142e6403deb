"""Which pages are on a game's board: those that the table has read, and no others."""

from casefiles.play.board.arrangement import Arrangement
from casefiles.play.snapshot import Snapshot
from casefiles.rules.case import INTRODUCTION, PageKey


def trays_of(game: Snapshot) -> dict[str, str]:
    """Each page's key as text, with its tray, in the order of reading."""
    introduction = [INTRODUCTION] if game.mode.shows(game.case.introduction) else []
    return {str(key): _tray(game, key) for key in (*introduction, *game.state.revealed)}


def _tray(game: Snapshot, key: PageKey) -> str:
    if isinstance(key, str):
        return "document"
    return game.case.kinds[key] if game.mode.holds_the_cards else "drawn"


def board_of(game: Snapshot) -> Arrangement:
    return game.board.holding(trays_of(game))
