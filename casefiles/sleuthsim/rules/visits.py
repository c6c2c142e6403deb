"""The steps of a visit: room, objects, secrets, checks and targets (S8, S19–S22)."""

from . import evidence, house, puzzles, secrets
from .hexes import Place
from .prose import exploring, finding
from .state import Barrier, Clue, Person, Visit
from .table import Table

THRESHOLDS = {1: 3, 2: 4, 3: 5}
BARRIERS = {2: Barrier.CHECK, 3: Barrier.PHYSICAL, 4: Barrier.MENTAL}


def visit(table: Table, place: Place) -> None:
    state = table.state
    came_from, state.here = state.here, place
    state.phase, state.presented, state.puzzles = Visit(), False, []
    if state.room_at(place) is None:
        house.roll_room(table)
        house.roll_entrances(table, place.direction_of(came_from) if came_from != place else None)
        _draw_objects(table)
    else:
        table.tell(exploring.old_room(state, lingering=came_from == place))
    for person in state.room.people:
        secrets.top_up(table, person)
    _roll_checks(table)
    puzzles.roll_targets(table)


def _draw_objects(table: Table) -> None:
    state = table.state
    count = table.roll(4)
    drawn, state.primary = state.primary[: count.value], state.primary[count.value :]
    table.tell(finding.objects(count, len(drawn)))
    for card in drawn:
        if card.is_person:
            state.room.people.append(Person(card))
            evidence.acquire(table, card, finding.met(state, card))
        elif card.is_prop:
            evidence.acquire(table, card, finding.prop(card))
        elif (die := table.roll(4)).value in BARRIERS:
            state.room.clues.append(Clue(card, BARRIERS[die.value]))
            table.tell(finding.glimpsed(card, die, BARRIERS[die.value]))
        else:
            evidence.acquire(table, card, finding.in_plain_sight(card, die))


def _roll_checks(table: Table) -> None:
    state = table.state
    threshold = THRESHOLDS[state.round]
    for clue in [clue for clue in state.room.clues if clue.barrier is Barrier.CHECK]:
        die = table.roll(6)
        bonus = sum(card.suit == clue.card.suit for card in state.actions)
        passed = die.value + bonus > threshold
        event = finding.check(clue.card, die, bonus, threshold, passed)
        if passed:
            state.room.clues.remove(clue)
            evidence.acquire(table, clue.card, event)
        else:
            table.tell(event)
