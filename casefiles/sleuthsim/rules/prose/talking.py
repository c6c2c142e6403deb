"""Presentations, dialogs and secrets."""

from collections.abc import Sequence
from typing import Literal

from ..cards import Tarot
from ..chance import Die
from ..content import CARDS
from ..events import Event, Exchange
from ..state import Phase, Rethink
from .words import capital, counted, listed, named, one_of, rolled, the_thing, thing

Reaction = Literal["debate", "nothing", "interrogation", "physical", "mental", "gift"]

REACTIONS: dict[Reaction, tuple[str, tuple[str, ...]]] = {
    "debate": (
        "A 2 starts a debate",
        ("‘How dare you!’ Now it is your theory that is on trial.", "‘Rubbish, and I can prove it.’"),
    ),
    "nothing": (
        "A roll of 3 to 6 brings nothing useful",
        (
            "You get a polite look and some remarks about the weather.",
            "‘No,’ comes the answer, after real thought. ‘No, that means nothing to me.’",
            "It leads to a long story, which turns out to be about an aunt.",
            "‘Is this for a lesson? How nice.’",
            "You watch for a flicker of guilt, and see only a wish for tea.",
        ),
    ),
    "interrogation": (
        "A roll of 7 to 9 starts an interrogation",
        (
            "There is a pause, just too long. You pull up a chair.",
            "‘Who told you about that?’ You open your notebook.",
            "The answer comes before you have finished the question. You have several more.",
            "A hand goes to a collar. You have touched something, and you press on it.",
        ),
    ),
    "physical": (
        "A 10 offers a secret for a physical puzzle",
        ("‘I might know something. But give me a hand with this first.’",),
    ),
    "mental": (
        "An 11 offers a secret for a mental puzzle",
        ("‘I might know something. Let us see whether you are clever enough to be told.’",),
    ),
    "gift": ("A 12 gives a secret freely", ("‘Oh, thank goodness. I have been longing to tell somebody.’",)),
}


def secrets_dealt(person: Tarot, count: int, round_number: int) -> Event:
    more = " more" if count < round_number else ""
    return Event(
        "secrets",
        f"{thing(person)} is keeping something{more} back.",
        f"{capital(counted(count, 'secret'))} dealt face down: one for each round so far.",
    )


def presented(person: Tarot, shown: Tarot, dice: tuple[Die, ...], reaction: Reaction, moves: int) -> Event:
    opening = f"You show {the_thing(shown)} to {thing(person)}."
    if shown == person:
        opening = f"You read {thing(person)} your notes on the subject of {thing(person)}."
    elif shown.is_person:
        opening = f"You ask {thing(person)} about {thing(shown)}."
    rule, lines = REACTIONS[reaction]
    text = f"{opening} {one_of(lines, moves + person.rank)}"
    return Event("presented", text, f"{rolled(dice)}. {rule}.", dice=dice, cards=(shown,))


def score(exchanges: Sequence[Exchange]) -> str:
    reason = f"You win {counted(sum(each.won for each in exchanges), 'exchange')} of three"
    if flipped := [each for each in exchanges if each.converted]:
        reason += f", after {len(flipped)} {'trust' if flipped[0].won else 'mistrust'} is used up"
    return reason


def dialog(person: Tarot, debate: bool, exchanges: tuple[Exchange, ...], won: bool) -> Event:
    who = thing(person)
    text = {
        (False, True): f"Question by question, you walk {who} into a corner.",
        (
            False,
            False,
        ): f"{who} has an answer for everything, and then rounds on you: ‘And what is your theory?’",
        (True, True): f"You hold your ground against {who}, and in arguing you see the case afresh.",
        (True, False): f"{who} takes your theory apart and hands you the pieces.",
    }[debate, won]
    outcome = "won" if won else "lost" if debate else "lost, and a debate follows"
    reason = (
        f"{score(exchanges)}. It takes two, so the {'debate' if debate else 'interrogation'} is {outcome}."
    )
    return Event("dialog", text, reason, exchanges=exchanges, success=won)


def exposed(person: Tarot, cards: Sequence[Tarot]) -> Event:
    return Event(
        "exposed",
        f"{thing(person)} lets slip something about {listed(map(thing, cards))}.",
        f"Each exchange won exposes a secret: {listed(map(named, cards))}.",
        cards=tuple(cards),
    )


def secret_offered(person: Tarot, card: Tarot) -> Event:
    text = f"{thing(person)} hints at something to do with {thing(card)}."
    return Event("hinted", text, f"The secret on offer is {named(card)}.", cards=(card,))


def no_secrets(person: Tarot) -> Event:
    return Event(
        "no-secrets", f"But {thing(person)} has nothing left to tell.", "There is no secret to collect."
    )


def advice(person: Tarot) -> Event:
    text = f"It is nothing new, but the way {thing(person)} puts it makes you look at your clues again."
    return Event("advice", text, "With no face-down secret to give, you may raise a clue by 2.")


def collected(person: Tarot, card: Tarot) -> Event:
    text = f"{thing(person)} tells you where to find {thing(card)}. {CARDS[card].detail}"
    if card.is_person:
        subject = "a private history" if card == person else f"all about {thing(card)}, {CARDS[card].role}"
        text = f"In a low voice, {thing(person)} tells you {subject}."
    return Event("collected", text, f"You collect the secret and acquire {named(card)}.", cards=(card,))


def already_known(person: Tarot, card: Tarot, raising: bool) -> Event:
    return Event(
        "known",
        f"You knew about {the_thing(card)} already, but hearing it from {thing(person)} changes things.",
        f"You hold {named(card)}, so you may {'raise a clue by 2' if raising else 'take a shift'} instead.",
        cards=(card,),
    )


def declined(phase: Phase) -> Event:
    if isinstance(phase, Rethink):
        return Event("declined", "You turn the idea over, and leave your theory as it was.")
    return Event("declined", "You let the secret lie. It will keep.", "It stays face up with its holder.")
