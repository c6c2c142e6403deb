"""The player's own side of the table: the five slots and what they lack, evidence and action cards."""

from dataclasses import dataclass

from ..rules.cards import CLUE_NUMBERS, SLOT_OF, Slot, Suit, Tarot
from ..rules.choices import Arrange
from ..rules.denouement import is_complete, nearest_number
from ..rules.prose.words import counted, listed
from ..rules.view import View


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
    if suit is None:
        return "" if card else "Beat a major in a dialog"
    if card is None or aim is None:
        return f"Needs the {aim} of {suit.tarot_name}" if aim else f"Needs a {suit.tarot_name} clue"
    if card.rank == aim:
        return ""
    if Tarot(suit, aim) in view.evidence:
        return f"Swap in your {aim}"
    return f"Needs the {aim}, {counted(abs(card.rank - aim), 'shift')} {'up' if card.rank < aim else 'down'}"


def summary(view: View) -> str:
    if is_complete(view.slots):
        return "Complete, and ready for the Teacher."
    aim = nearest_number(view.evidence, view.slots)
    if aim is None:
        return "You need a suspect, and four clues that share a number."
    lacking = [f"the {aim} of {suit.tarot_name}" for suit in Suit if Tarot(suit, aim) not in view.evidence]
    if Slot.PERPETRATOR not in view.slots:
        lacking.append("a suspect")
    if not lacking:
        return f"You hold all four {aim}s. Line them up to complete it."
    return f"Your nearest set is the {aim}s. You still lack {listed(lacking)}."


def line_up(view: View) -> Arrange | None:
    """The one rearrangement that slots every held clue of the nearest set."""
    aim = nearest_number(view.evidence, view.slots)
    fitting = [each for each in view.offered(Arrange) if each.cards[0].suit and each.cards[0].rank == aim]
    return max(fitting, key=lambda each: len(each.cards), default=None)


def held(view: View, card: Tarot) -> dict[str, object]:
    return {
        "card": card if card in view.evidence else None,
        "slotted": card in view.slots.values(),
        "suspect": card in view.suspects,
        "choice": Arrange((card,)) if Arrange((card,)) in view.choices else None,
    }


def clue_rows(view: View) -> list[dict[str, object]]:
    """Each suit from Ace to Ten, gaps and all, so that a set shows as a column."""
    aim = nearest_number(view.evidence, view.slots)
    return [
        {
            "suit": suit,
            "cells": [
                held(view, Tarot(suit, rank)) | {"rank": rank, "aimed": rank == aim}
                for rank in (*CLUE_NUMBERS, 10)
            ],
        }
        for suit in Suit
    ]


def people(view: View) -> list[dict[str, object]]:
    cards = [card for card in view.evidence if card.is_person]
    cards.sort(key=lambda card: (card not in view.suspects, card.suit or "", card.rank))
    return [held(view, card) for card in cards]


def action_rows(view: View) -> list[list[object]]:
    rows: list[list[object]] = [
        [*sorted(card for card in view.actions if card.suit is suit)] for suit in Suit
    ]
    return [row for row in rows if row]
