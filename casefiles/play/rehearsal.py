"""A household plays each case once, so its cards are rendered when the game starts, not as they are drawn."""

from dataclasses import replace
from weakref import WeakKeyDictionary

from casefiles.play.access import Ticket
from casefiles.play.deck import Deck
from casefiles.play.snapshot import SeatView, Snapshot
from casefiles.play.updates import update_html
from casefiles.rules import leads
from casefiles.rules.case import PageKey

# More than a full-length case has. A longer one's other pages are rendered as they come.
PAGES = 80
TABLE, PHONE = SeatView(0, "", True, False, "", 0, 0), SeatView(1, "", False, True, "", 0, 0)

_languages: WeakKeyDictionary[Deck, set[str]] = WeakKeyDictionary()


def rehearse(game: Snapshot, language: str) -> None:
    """Turn up every page in memory, for nothing but the rendered parts that this leaves in the cache."""
    done = _languages.setdefault(game.deck, set())
    if language in done or not game.mode.holds_the_cards:
        return
    done.add(language)
    game = replace(game, seats=(TABLE, PHONE))
    for _ in range(PAGES):
        key = _next_page(game)
        if key is None:
            return
        count = game.state.count + isinstance(key, int)
        state = replace(game.state, revealed=(*game.state.revealed, key), count=count, furthest=count)
        shown, game = game, replace(game, state=state, screen=game.screen.with_page(key))
        for seat in game.seats:
            update_html(Ticket("", seat.id, game.id), shown, game, language)


def _next_page(game: Snapshot) -> PageKey | None:
    """One that a lead points to, if there is one, so that its lead is seen both open and taken."""
    case, state = game.case, game.state
    pages: list[PageKey] = [*leads.openable(case, state), *leads.drawable(case, state), *case.card]
    return next((key for key in pages if key not in state.held), None)
