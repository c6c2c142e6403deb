"""The card that opens each round (S24, S25)."""

from .cards import Suit, highest, pack_without
from .hexes import Place
from .prose import story
from .state import Offer
from .table import Table
from .visits import visit

MOST_TRUST = 3


def speak(table: Table, heading: Place) -> None:
    # The deck cannot be empty: that would have ended the day before this move.
    state = table.state
    state.phase = Offer(state.primary.pop(0), heading)
    table.tell(story.offer(state, state.phase.card))


def read_upright(table: Table, offer: Offer) -> None:
    state = table.state
    state.trust = min(state.trust + 1, MOST_TRUST)
    cost = highest(state.actions) if state.actions else None
    if cost:
        state.actions.remove(cost)
    else:
        state.actions_owed += 1
    table.tell(story.upright(state, offer.card, cost))
    _move_on(table, offer)


def read_inverted(table: Table, offer: Offer, suit: Suit) -> None:
    state = table.state
    state.trust = max(state.trust - 1, -MOST_TRUST)
    gained = pack_without(state.actions, suit)[-1:]
    state.actions += gained
    table.tell(story.inverted(state, offer.card, gained))
    _move_on(table, offer)


def _move_on(table: Table, offer: Offer) -> None:
    table.state.discard.append(offer.card)
    visit(table, offer.heading)
