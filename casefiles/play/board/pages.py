"""Which pages are on a game's board: those that the table has read, and no others."""

from casefiles.play.board.arrangement import Arrangement
from casefiles.play.deck import Deck
from casefiles.play.snapshot import Snapshot
from casefiles.rules.case import INTRODUCTION, PageKey


def trays_of(game: Snapshot) -> dict[str, str]:
    """Each page's key as text, with its tray, in the order of reading."""
    deck = game.deck
    introduction = [INTRODUCTION] if deck.mode.shows(deck.case.introduction) else []
    return {str(key): tray_of(deck, key) for key in (*introduction, *game.state.revealed)}


def tray_of(deck: Deck, key: PageKey) -> str:
    if isinstance(key, str):
        return "document"
    return deck.case.kinds[key] if deck.mode.holds_the_cards else "drawn"


def board_of(game: Snapshot) -> Arrangement:
    return game.board.holding(trays_of(game))
