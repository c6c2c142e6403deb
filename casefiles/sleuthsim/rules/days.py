"""The clock: opening a case, spending moves, dusk and the morning after (S6–S10, S17, S42, S43)."""

from . import companion, dialogs, evidence, house
from .cards import MAJORS, TAROT, Slot, Tarot
from .chance import Chance, Die
from .content import TEACHERS
from .denouement import is_complete
from .hexes import Direction, Place
from .prose import exploring, holdings, story
from .state import Closed, Dusk, State
from .table import Table
from .visits import visit

DAY_COUNTS = (1, 2, 3)


def first_morning(chance: Chance, days: int) -> Table:
    victim = chance.pick(MAJORS)
    crime = chance.pick([card for card in MAJORS if card != victim])
    teacher = chance.pick(range(len(TEACHERS)))
    state, scene_die = _fresh_day(chance, days, victim, crime, teacher, carried=[])
    table = Table(state, chance)
    for event in (*story.opening(state), story.crime_scene(state, scene_die)):
        table.tell(event)
    return table


def next_morning(table: Table) -> None:
    old = table.state
    carried = [old.slots[slot] for slot in Slot if slot in old.slots]
    state, scene_die = _fresh_day(table.chance, old.days, old.victim, old.crime, old.teacher, carried)
    table.state = state
    state.day, state.slots, state.evidence = old.day + 1, old.slots, carried
    state.suspects = [card for card in carried if card.is_major]
    table.tell(story.new_day(state))
    for card in carried:
        event = holdings.carried(card)
        evidence.earn_action(table, card, event)
        table.tell(event)
    table.tell(story.crime_scene(state, scene_die))


def _fresh_day(
    chance: Chance, days: int, victim: Tarot, crime: Tarot, teacher: int, carried: list[Tarot]
) -> tuple[State, Die]:
    friend = chance.pick([card for card in MAJORS if card not in (victim, crime, *carried)])
    primary = chance.shuffled([card for card in TAROT if card not in carried])
    die = Die(10, chance.roll(10))
    scene = Place(house.area_for(die.value), 0, 0)
    return State(days, victim, crime, friend, teacher, scene, primary, chance.shuffled(TAROT)), die


def spend_move(table: Table, way: Direction | None, wander_die: Die | None = None) -> None:
    """Go that way, or with None linger."""
    state = table.state
    heading = state.here if way is None else state.here.towards(way)
    round_before = state.round
    state.moves += 1
    state.puzzles = []
    if way is not None:
        table.tell(exploring.went(state.here, way, wander_die))
    if state.round > round_before:
        companion.speak(table, heading)
    else:
        visit(table, heading)


def wander(table: Table) -> None:
    exits = house.open_exits(table.state.doors, table.state.here)
    die = table.roll(len(exits))
    spend_move(table, exits[die.value - 1], die)


def end_day(table: Table) -> None:
    table.state.phase, table.state.puzzles = Dusk(), []
    table.tell(story.dusk(table.state))


def face_teacher(table: Table) -> None:
    state = table.state
    if is_complete(state.slots):
        for event in story.denouement(state):
            table.tell(event)
        dialogs.begin(table, None, debate=True)
        return
    table.tell(story.unfinished(state))
    if state.day < state.days:
        next_morning(table)
    else:
        state.phase = Closed("incomplete")
        table.tell(story.ending(state, state.phase))
