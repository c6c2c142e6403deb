"""Objects, skill checks and puzzles."""

from collections.abc import Sequence

from ..cards import Action, Tarot
from ..chance import Die
from ..content import CARDS
from ..events import Event
from ..state import Barrier, Puzzle, State
from .words import capital, counted, listed, named, one_of, rolled, the_thing, thing

HIDING_PLACES = {
    Barrier.CHECK: (
        "half hidden in the shadows",
        "in a crack, just out of reach",
        "among a heap of oddments",
    ),
    Barrier.PHYSICAL: ("behind a rusted grating", "under something very heavy", "in a jammed glass case"),
    Barrier.MENTAL: (
        "in a box with a letter lock",
        "behind a dial of numbers",
        "in a case locked by a riddle",
    ),
}
BARRIER_NAMES = {
    Barrier.CHECK: "skill check",
    Barrier.PHYSICAL: "physical puzzle",
    Barrier.MENTAL: "mental puzzle",
}


def hiding_place(card: Tarot, barrier: Barrier) -> str:
    return one_of(HIDING_PLACES[barrier], card.rank)


def objects(count: Die, drawn: int) -> Event:
    reason = f"{rolled([count])} for the number of cards drawn."
    if drawn < count.value:
        reason += " The deck has run out."
    text = f"{counted(drawn, 'thing')} here {'catches' if drawn == 1 else 'catch'} your eye."
    return Event("objects", capital(text), reason, dice=(count,))


def met(state: State, card: Tarot) -> Event:
    text = CARDS[card]
    greeting = f"You meet {text.house}, {text.role}."
    if card == state.companion:
        greeting = f"{text.house}, your companion, has got here ahead of you."
    elif card == state.victim:
        greeting = f"Here is {text.house}, {text.role}, still shaken by the affair."
    return Event("met", f"{greeting} {text.detail}", f"You acquire {named(card)}.", cards=(card,))


def prop(card: Tarot) -> Event:
    text = f"You borrow {thing(card)}. {CARDS[card].detail}"
    return Event("prop", text, f"{capital(named(card))} is a prop, yours on sight.", cards=(card,))


def in_plain_sight(card: Tarot, die: Die) -> Event:
    text = f"In plain sight lies {thing(card)}. {CARDS[card].detail}"
    reason = f"{rolled([die])}, so {named(card)} is yours at once."
    return Event("found", text, reason, dice=(die,), cards=(card,))


def glimpsed(card: Tarot, die: Die, barrier: Barrier) -> Event:
    text = f"You glimpse {thing(card)}, {hiding_place(card, barrier)}."
    reason = f"{rolled([die])}, so {named(card)} takes a {BARRIER_NAMES[barrier]}."
    return Event("glimpsed", text, reason, dice=(die,), cards=(card,))


def check(card: Tarot, die: Die, bonus: int, threshold: int, passed: bool) -> Event:
    assert card.suit
    reason = (
        f"Skill check for {named(card)}, {rolled([die])} + {bonus} for your {card.suit.playing_name} "
        f"= {die.value + bonus}, which {'beats' if passed else 'does not beat'} {threshold}."
    )
    text = f"You try for {thing(card)}, but it escapes you for now."
    if passed:
        text = f"A sharp eye and a steady hand win you {thing(card)}. {CARDS[card].detail}"
    return Event("check", text, reason, dice=(die,), cards=(card,), success=passed)


def demand(puzzle: Puzzle) -> str:
    """'Cups evidence totalling exactly 7'."""
    if puzzle.barrier is Barrier.PHYSICAL:
        cards = f"{puzzle.suit.tarot_name} clues or props" if puzzle.suit else "clues or props of one suit"
    else:
        cards = f"{puzzle.suit.playing_name} action cards" if puzzle.suit else "action cards of one suit"
    return f"{cards} totalling exactly {puzzle.target}"


def _prize(puzzle: Puzzle) -> str:
    if puzzle.door is not None:
        return f"the blocked way {puzzle.door.label}"
    assert puzzle.card
    return f"the secret about {thing(puzzle.card)}" if puzzle.card.is_person else the_thing(puzzle.card)


def target(puzzle: Puzzle, round_number: int) -> Event:
    need = "tools" if puzzle.barrier is Barrier.PHYSICAL else "thought"
    return Event(
        "target",
        f"You size up {_prize(puzzle)}. It will take {need}.",
        f"Round {round_number} target, {rolled(puzzle.dice)}. It needs {demand(puzzle)}.",
        dice=puzzle.dice,
    )


def solved(puzzle: Puzzle, cards: Sequence[Tarot | Action]) -> Event:
    tools = tuple(card for card in cards if isinstance(card, Tarot))
    thoughts = tuple(card for card in cards if isinstance(card, Action))
    text = "You shut your eyes and think it through, until something clicks."
    if tools:
        text = (
            f"You put {listed(map(the_thing, tools))} to a use that no maker intended, and something gives."
        )
    if puzzle.door is not None:
        text += f" The way {puzzle.door.label} stands open."
    reason = f"You spend {listed(map(named, cards))} to make {puzzle.target}."
    return Event("solved", text, reason, cards=tools, actions=thoughts, success=True)


def claimed(card: Tarot) -> Event:
    text = f"{capital(the_thing(card))} is yours. {CARDS[card].detail}"
    return Event("claimed", text, f"You acquire {named(card)}.", cards=(card,))
