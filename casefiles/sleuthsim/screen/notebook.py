"""The player's own side of the table: the five slots and what they lack, evidence and action cards."""

from dataclasses import dataclass

from ..rules.cards import CLUE_NUMBERS, SLOT_OF, Action, Slot, Suit, Tarot
from ..rules.choices import Arrange
from ..rules.denouement import is_complete, nearest_number
from ..rules.prose.words import counted, listed, named, thing
from ..rules.state import Closed, Dialog, Dusk, Night
from ..rules.view import View

CANDIDATES_NAMED = 2
CLOSING_SUMMARIES = {
    "solved": "Complete, and it convinced the Teacher.",
    "outargued": "Complete, but it did not convince the Teacher.",
    "incomplete": "It was handed in unfinished.",
}


@dataclass(frozen=True)
class SlotShown:
    slot: Slot
    suit: Suit | None
    card: Tarot | None
    lacks: str


def slots(view: View) -> list[SlotShown]:
    aim = nearest_number(view.evidence, view.slots)
    return [
        SlotShown(slot, suit, view.slots.get(slot), _lack(view, suit, aim)) for suit, slot in SLOT_OF.items()
    ]


def _lack(view: View, suit: Suit | None, aim: int | None) -> str:
    card = view.slots.get(SLOT_OF[suit])
    if card and (suit is None or card.rank == aim):
        return ""
    holds_aim = suit and aim and Tarot(suit, aim) in view.evidence
    if holds_aim and view.offered(Arrange):
        return f"Swap in your {aim}"
    if isinstance(view.phase, Dusk | Night | Closed):
        return f"The {card.rank} does not match" if card else "Empty"
    if suit is None:
        return _how_to_find_a_suspect(view)
    if card is None or aim is None:
        return f"Needs the {aim} of {suit.tarot_name}" if aim else f"Needs a {suit.tarot_name} clue"
    if holds_aim:
        return f"You hold the {aim}"
    # A shift cannot land on a card that is held, so the way to the aim starts from the closest.
    ranks = [held.rank for held in view.evidence if held.suit is suit and held.is_clue]
    closest = min(ranks, key=lambda rank: (abs(rank - aim), rank != card.rank))
    return f"Needs the {aim}, {counted(abs(closest - aim), 'shift')} from your {closest}"


def _how_to_find_a_suspect(view: View) -> str:
    met = [person.card for room in view.rooms.values() for person in room.people]
    names = [thing(card) for card in met if view.could_be_suspect(card)]
    if names:
        return f"Beat {' or '.join(names[-CANDIDATES_NAMED:])} in a dialog"
    return f"Meet {'another' if any(card.is_major for card in met) else 'a'} major, and beat them in a dialog"


def summary(view: View) -> str:
    if isinstance(view.phase, Closed):
        return CLOSING_SUMMARIES[view.phase.outcome]
    if is_complete(view.slots):
        if isinstance(view.phase, Night):
            return "Complete, and it will keep until tomorrow."
        if isinstance(view.phase, Dialog) and view.phase.person is None:
            return "Complete. Now defend it."
        return "Complete, and ready for the Teacher."
    aim = nearest_number(view.evidence, view.slots)
    if aim is None:
        suspect = "" if Slot.PERPETRATOR in view.slots else "a suspect, and "
        return f"You need {suspect}four clues that share a number."
    lacking = [f"the {aim} of {suit.tarot_name}" for suit in Suit if Tarot(suit, aim) not in view.evidence]
    if Slot.PERPETRATOR not in view.slots:
        lacking.append("a suspect")
    if lacking:
        return f"Your nearest set is the {aim}s. You still lack {listed(lacking)}."
    if line_up(view):
        return f"You hold all four {aim}s. Line them up to complete it."
    return f"You hold all four {aim}s, but the slots are fixed until this conversation is over."


def line_up(view: View) -> Arrange | None:
    """The one rearrangement that slots every held clue of the nearest set."""
    aim = nearest_number(view.evidence, view.slots)
    fitting = [each for each in view.offered(Arrange) if each.cards[0].suit and each.cards[0].rank == aim]
    return max(fitting, key=lambda each: len(each.cards), default=None)


@dataclass(frozen=True)
class Held:
    card: Tarot
    is_missing: bool
    mark: str
    choice: Arrange | None

    @property
    def missing_label(self) -> str:
        return f"Missing: {named(self.card)}"


def held(view: View, card: Tarot) -> Held:
    mark = "slotted" if card in view.slots.values() else "suspect" if card in view.suspects else ""
    choice = Arrange((card,))
    return Held(card, card not in view.evidence, mark, choice if choice in view.choices else None)


def clue_sets(view: View) -> list[list[Held]]:
    """Clues and props by number. The nearest set comes first, with its gaps."""
    aim = nearest_number(view.evidence, view.slots)
    sets = [
        [held(view, Tarot(suit, rank)) for suit in Suit if rank == aim or Tarot(suit, rank) in view.evidence]
        for rank in sorted((*CLUE_NUMBERS, 10), key=lambda rank: rank != aim)
    ]
    return [cards for cards in sets if cards]


def people(view: View) -> list[Held]:
    cards = [card for card in view.evidence if card.is_person]
    cards.sort(key=lambda card: (card not in view.suspects, card.suit or "", card.rank))
    return [held(view, card) for card in cards]


def action_rows(view: View) -> list[list[Action]]:
    rows = (sorted(card for card in view.actions if card.suit is suit) for suit in Suit)
    return [row for row in rows if row]
