"""The way in: deal a case, list the legal choices, and play one."""

from . import companion, days, denouement, dialogs, evidence, house, presentations, puzzles, secrets
from .cards import Suit
from .chance import Chance
from .choices import (
    Arrange,
    Choice,
    Collect,
    Decline,
    Go,
    Inverted,
    Lay,
    Linger,
    Present,
    Proceed,
    Solve,
    Trade,
    Upright,
    Wander,
)
from .events import Event
from .prose import talking
from .state import Bargain, Dialog, Dusk, Morning, Night, Offer, Rethink, Spoils, State, Visit
from .table import Table


class IllegalChoice(Exception):
    """The choice is not among those on offer."""


def open_case(chance: Chance, day_count: int = 1) -> tuple[State, list[Event]]:
    if day_count not in days.DAY_COUNTS:
        raise ValueError(f"A case lasts one, two or three days, not {day_count}.")
    table = days.first_morning(chance, day_count)
    return table.state, table.events


def legal_choices(state: State) -> list[Choice]:
    """Empty only once the case is closed. Slots are frozen through a presentation or dialog (S40)."""
    match state.phase:
        case Morning() | Dusk() | Night():
            return [Proceed(), *denouement.arrangements(state)]
        case Offer():
            return [Upright(), *map(Inverted, Suit), *denouement.arrangements(state)]
        case Visit():
            return [*_ways_on(state), *_business_here(state), *denouement.arrangements(state)]
        case Bargain(puzzle=puzzle):
            return [*puzzles.solutions(state, puzzle), Decline()]
        case Dialog() as dialog:
            return [*dialogs.lines(dialog)]
        case Spoils(person=person):
            return [*map(Collect, secrets.face_up(state.person(person))), Decline()]
        case Rethink(raising=raising):
            return [*evidence.trades(state, raising), Decline()]
    return []


def _ways_on(state: State) -> list[Choice]:
    if state.day_is_over:
        return [Proceed()]
    exits = house.open_exits(state.doors, state.here)
    return [*map(Go, exits), *([Wander()] if len(exits) > 1 else []), Linger()]


def _business_here(state: State) -> list[Choice]:
    listeners = [] if state.presented else state.room.people
    return [
        *(solution for puzzle in state.puzzles for solution in puzzles.solutions(state, puzzle)),
        *(Present(person.card, card) for person in listeners for card in state.evidence),
    ]


def choice_named(state: State, code: str) -> Choice:
    for choice in legal_choices(state):
        if choice.code == code:
            return choice
    raise IllegalChoice(code)


def play(state: State, choice: Choice, chance: Chance) -> tuple[State, list[Event]]:
    """The state after a choice, and what happened. The state passed in is left as it was."""
    if choice not in legal_choices(state):
        raise IllegalChoice(choice.code)
    table = Table(state.copy(), chance)
    _apply(table, choice)
    return table.state, table.events


def _apply(table: Table, choice: Choice) -> None:
    state = table.state
    match choice, state.phase:
        case Proceed(), Morning():
            companion.speak(table, state.here)
        case Proceed(), Visit():
            days.end_day(table)
        case Proceed(), Dusk():
            days.face_teacher(table)
        case Proceed(), Night():
            days.next_morning(table)
        case Upright(), Offer() as offer:
            companion.read_upright(table, offer)
        case Inverted(suit), Offer() as offer:
            companion.read_inverted(table, offer, suit)
        case Go(direction), _:
            days.spend_move(table, direction)
        case Linger(), _:
            days.spend_move(table, None)
        case Wander(), _:
            days.wander(table)
        case Solve(puzzle, cards), _:
            puzzles.solve(table, puzzle, cards)
        case Present(person, card), _:
            presentations.present(table, state.person(person), card)
        case Lay(line), Dialog() as dialog:
            dialogs.lay(table, dialog, line)
        case Collect(secret), Spoils(person):
            secrets.collect(table, state.person(person), secret)
        case Trade(old, new), _:
            evidence.trade(table, old, new)
        case Arrange(cards), _:
            denouement.arrange(table, cards)
        case Decline(), phase:
            table.tell(talking.declined(phase))
            state.phase = Visit()
