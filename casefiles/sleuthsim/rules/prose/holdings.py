"""Changes to your evidence, action cards and Denouement."""

from collections.abc import Sequence

from ..cards import SLOT_OF, Action, Suit, Tarot
from ..content import CARDS
from ..events import Event
from .words import capital, listed, named, the_thing, thing


def add_action(event: Event, action: Action) -> None:
    event.actions += (action,)
    event.reason += f" It earns {named(action)}."


def add_cancelled_action(event: Event) -> None:
    event.reason += " The action card it would earn pays for your upright reading."


def add_empty_pack(event: Event, suit: Suit) -> None:
    event.reason += f" Your pack has no {suit.playing_name} left to earn."


def _as_slot(card: Tarot) -> str:
    return f"{the_thing(card)} under {SLOT_OF[card.suit].title()}"


def slot_filled(card: Tarot) -> Event:
    return Event(
        "slotted", f"You pencil in {_as_slot(card)}.", f"{capital(named(card))} fills an empty slot."
    )


def arranged(cards: Sequence[Tarot]) -> Event:
    text = f"On second thoughts, you put {listed(map(_as_slot, cards))}."
    return Event("arranged", text, f"You slot {listed(map(named, cards))}.")


def suspected(card: Tarot) -> Event:
    return Event(
        "suspect",
        f"Nobody gets so flustered over nothing. You write down {thing(card)} as a suspect.",
        f"You beat {named(card)} in a dialog while holding that card.",
        cards=(card,),
    )


def above_suspicion(card: Tarot, role: str) -> Event:
    return Event("no-suspect", f"{thing(card)} is the {role}, and so cannot become a suspect.")


def beaten_without_card(card: Tarot) -> Event:
    return Event(
        "no-suspect",
        f"{thing(card)} does not become a suspect: you crossed that name out, and no longer hold the card.",
        f"A suspect must be beaten while you hold their card. Only a secret can bring {named(card)} back.",
    )


def lost(card: Tarot | None) -> Event:
    if card is None:
        return Event(
            "lost", "Luckily, you had no theory to ruin.", "Every slot was empty, so you lose nothing."
        )
    text = f"What you believed about {the_thing(card)} will not stand. You cross it out."
    reason = f"A lost debate costs a random slot: {named(card)}, your {SLOT_OF[card.suit].title()}."
    if card.is_major:
        reason += " Without that card, beating them again will not make them a suspect."
    return Event("lost", text, reason, cards=(card,), success=False)


def nothing_to_trade(raising: bool) -> Event:
    reason = "No clue that you hold can be raised by 2." if raising else "No slotted clue can be shifted."
    return Event("no-trade", "It is a fine insight, but you have nothing to use it on.", reason)


def traded(old: Tarot, new: Tarot) -> Event:
    return Event(
        "traded",
        f"Of course! It was never {the_thing(old)} that mattered, but {thing(new)}. {CARDS[new].detail}",
        f"You discard {named(old)}, and {named(new)} takes its place.",
        cards=(new,),
    )


def carried(card: Tarot) -> Event:
    text = f"Your notebook still has {_as_slot(card)}."
    return Event("carried", text, f"{capital(named(card))} carries over.", cards=(card,))
