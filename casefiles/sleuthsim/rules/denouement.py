"""The five slots: what may go in them, and when they make a case (S37, S40)."""

from collections.abc import Mapping, Sequence

from .cards import CLUE_NUMBERS, SLOT_OF, Slot, Suit, Tarot
from .choices import Arrange
from .prose import holdings
from .state import State
from .table import Table


def is_complete(slots: Mapping[Slot, Tarot]) -> bool:
    return len(slots) == len(Slot) and len({card.rank for card in slots.values() if card.suit}) == 1


def eligible(state: State) -> list[Tarot]:
    return [card for card in state.evidence if card.is_clue or card in state.suspects]


def shifts_to(number: int, clues: Sequence[Tarot]) -> int:
    """The fewest shifts that would bring each suit held to this number."""
    return sum(
        min((abs(card.rank - number) for card in clues if card.suit == suit), default=0) for suit in Suit
    )


def nearest_number(evidence: Sequence[Tarot], slots: Mapping[Slot, Tarot]) -> int | None:
    """The number that the evidence comes closest to agreeing on. Advice only: no rule uses it."""
    clues = [card for card in evidence if card.is_clue]
    if not clues:
        return None
    held = [card.rank for card in clues]
    slotted = [card.rank for card in slots.values() if card.suit]
    return min(CLUE_NUMBERS, key=lambda n: (-held.count(n), shifts_to(n, clues), -slotted.count(n)))


def fill_empty_slots(table: Table) -> None:
    """A slot cannot stay empty while an eligible card is held."""
    state = table.state
    waiting = [card for card in eligible(state) if SLOT_OF[card.suit] not in state.slots]
    if not waiting:
        return
    aim = nearest_number(state.evidence, state.slots) or 0
    for card in sorted(waiting, key=lambda card: abs(card.rank - aim)):
        if SLOT_OF[card.suit] not in state.slots:
            state.slots[SLOT_OF[card.suit]] = card
            table.tell(holdings.slot_filled(card))


def arrangements(state: State) -> list[Arrange]:
    spare = [card for card in eligible(state) if card not in state.slots.values()]
    sets = [tuple(card for card in spare if card.suit and card.rank == number) for number in CLUE_NUMBERS]
    return [Arrange((card,)) for card in spare] + [Arrange(cards) for cards in sets if len(cards) > 1]


def arrange(table: Table, cards: Sequence[Tarot]) -> None:
    table.state.slots.update({SLOT_OF[card.suit]: card for card in cards})
    table.tell(holdings.arranged(cards))


def name_suspect(table: Table, beaten: Tarot) -> None:
    state = table.state
    if not beaten.is_major or beaten in state.suspects:
        return
    if beaten in (state.victim, state.companion):
        table.tell(holdings.above_suspicion(beaten, "victim" if beaten == state.victim else "companion"))
    elif beaten not in state.evidence:
        table.tell(holdings.beaten_without_card(beaten))
    else:
        state.suspects.append(beaten)
        table.tell(holdings.suspected(beaten))
        fill_empty_slots(table)
