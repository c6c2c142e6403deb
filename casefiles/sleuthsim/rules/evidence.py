"""Gaining, losing and trading tarot cards (S4, S5, S36, S38, S39)."""

from collections.abc import Iterable

from .cards import CLUE_NUMBERS, SLOT_OF, Slot, Tarot, pack_without
from .choices import Trade
from .denouement import fill_empty_slots
from .events import Event
from .prose import holdings
from .state import Rethink, State, Visit
from .table import Table


def acquire(table: Table, card: Tarot, how: Event) -> None:
    """Take a card that has already left its pile. `how` gains the action card it earns."""
    table.state.evidence.append(card)
    earn_action(table, card, how)
    table.tell(how)
    fill_empty_slots(table)


def earn_action(table: Table, card: Tarot, how: Event) -> None:
    state = table.state
    if card.suit is None:
        return
    pack = pack_without(state.actions, card.suit)
    if not pack:
        holdings.add_empty_pack(how, card.suit)
    elif state.actions_owed:
        state.actions_owed -= 1
        holdings.add_cancelled_action(how)
    else:
        state.actions.append(table.chance.pick(pack))
        holdings.add_action(how, state.actions[-1])


def discard(table: Table, cards: Iterable[Tarot]) -> None:
    state = table.state
    for card in cards:
        state.evidence.remove(card)
        state.discard.append(card)
        if card in state.suspects:
            state.suspects.remove(card)
        if state.slots.get(SLOT_OF[card.suit]) == card:
            del state.slots[SLOT_OF[card.suit]]
    fill_empty_slots(table)


def lose_slotted_card(table: Table) -> None:
    slots = table.state.slots
    filled = [slots[slot] for slot in Slot if slot in slots]
    card = table.chance.pick(filled) if filled else None
    table.tell(holdings.lost(card))
    discard(table, [card] if card else [])


def retrieve(table: Table, card: Tarot) -> None:
    """Lift a card that you do not hold from wherever it lies: deck, discard pile or hex."""
    state = table.state
    if card in state.primary:
        state.primary.remove(card)
        state.primary = table.chance.shuffled(state.primary)
    elif card in state.discard:
        state.discard.remove(card)
    else:
        for room in state.rooms:
            room.clues = [clue for clue in room.clues if clue.card != card]
        state.puzzles = [puzzle for puzzle in state.puzzles if puzzle.card != card]


def trades(state: State, raising: bool) -> list[Trade]:
    sources, steps = (state.evidence, (2,)) if raising else (list(state.slots.values()), (-1, 1))
    clues = sorted((card for card in sources if card.is_clue), key=lambda card: (card.suit, card.rank))
    options = [Trade(old, Tarot(old.suit, old.rank + step)) for old in clues for step in steps]
    return [each for each in options if each.new.rank in CLUE_NUMBERS and each.new not in state.evidence]


def offer_trade(table: Table, raising: bool = False) -> None:
    if trades(table.state, raising):
        table.state.phase = Rethink(raising)
    else:
        table.tell(holdings.nothing_to_trade(raising))
        table.state.phase = Visit()


def trade(table: Table, old: Tarot, new: Tarot) -> None:
    state = table.state
    retrieve(table, new)
    state.evidence.append(new)
    if state.slots.get(SLOT_OF[old.suit]) == old:
        state.slots[SLOT_OF[old.suit]] = new
    table.tell(holdings.traded(old, new))
    discard(table, [old])
    state.phase = Visit()
