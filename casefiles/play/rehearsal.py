"""A household plays each case once, so its cards are rendered when the game starts, not as they are drawn."""

from dataclasses import replace
from weakref import WeakKeyDictionary

from casefiles.play.deck import Deck
from casefiles.play.regions import regions_for
from casefiles.play.regions.parts import parts_of, render_part
from casefiles.play.snapshot import SeatView, Snapshot
from casefiles.rules import leads
from casefiles.rules.case import PageKey

# More than a full-length case has. A longer one's other pages are rendered as they come.
PAGES = 80
TABLE, PHONE = (SeatView(0, "", is_table, not is_table, "", 0, 0) for is_table in (True, False))

_languages: WeakKeyDictionary[Deck, set[str]] = WeakKeyDictionary()


def rehearse(game: Snapshot, language: str) -> None:
    """Turn up every page in memory, for nothing but the rendered parts that this leaves in the cache."""
    done = _languages.setdefault(game.deck, set())
    if language in done or not game.mode.holds_the_cards:
        return
    done.add(language)
    for _ in range(PAGES):
        key = _next_page(game)
        if key is None:
            return
        count = game.state.count + isinstance(key, int)
        state = replace(game.state, revealed=(*game.state.revealed, key), count=count, furthest=count)
        game = replace(game, state=state, screen=game.screen.with_page(key))
        for seat in (TABLE, PHONE):
            for region in regions_for(game, seat).values():
                for element_id, one in parts_of(region).items():
                    render_part(element_id, one, language)


def _next_page(game: Snapshot) -> PageKey | None:
    """One that a lead points to, if there is one, so that its lead is seen both open and taken."""
    case, state = game.case, game.state
    pages: list[PageKey] = [*leads.openable(case, state), *leads.drawable(case, state), *case.card]
    return next((key for key in pages if key not in state.held), None)
