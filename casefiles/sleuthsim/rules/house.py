"""Rolling up rooms and their entrances (S11–S16)."""

from collections import Counter
from collections.abc import Sequence

from .content import ROOMS
from .hexes import DIRECTIONS, SIDES, Area, Direction, Place
from .prose import exploring
from .state import Barrier, Door, Room
from .table import Table


def area_for(d10: int) -> Area:
    return tuple(Area)[(d10 - 1) // 2]


def entrances(doors: Sequence[Door], place: Place) -> dict[Direction, Door]:
    """A hex's entrances, obstructed or not, in the order that Wander counts them."""
    beyond = {door.ends[door.ends[0] == place]: door for door in doors if place in door.ends}
    return {way: beyond[end] for way in DIRECTIONS if (end := place.towards(way)) in beyond}


def open_exits(doors: Sequence[Door], place: Place) -> list[Direction]:
    return [way for way, door in entrances(doors, place).items() if door.barrier is None]


def roll_room(table: Table) -> None:
    """Repeats are rerolled until the table is used up, and allowed from then on."""
    state = table.state
    size = len(ROOMS[state.here.area])
    used = {room.entry for room in state.rooms if room.place.area == state.here.area}
    die = table.roll(size)
    while die.value in used and len(used) < size:
        die = table.roll(size)
    state.rooms.append(Room(state.here, die.value))
    table.tell(exploring.new_room(state, die))


def roll_entrances(table: Table, entered_by: Direction | None) -> None:
    state = table.state
    origin = Direction.SOUTH if entered_by is None or entered_by.is_vertical else entered_by
    count = table.roll(6)
    positions = table.roll_many(count.value, 6)
    existing = entrances(state.doors, state.here)
    made: dict[Direction, Door] = {}
    for position, times in Counter(die.value for die in positions).items():
        if position == 6:
            way = (Direction.FLOOR, Direction.CEILING)[table.chance.roll(2) - 1]
        else:
            way = SIDES[(origin + position) % 6]
        if way not in existing:
            barrier = (Barrier.PHYSICAL, Barrier.MENTAL)[table.chance.roll(2) - 1] if times > 1 else None
            made[way] = Door((state.here, state.here.towards(way)), barrier)
    state.doors.extend(made.values())
    table.tell(exploring.entrances(state.here, made, count, positions, origin))
    _open_passage_if_shut_in(table)


def _open_passage_if_shut_in(table: Table) -> None:
    state = table.state
    explored = {room.place for room in state.rooms}
    if any(door.barrier is None and not explored.issuperset(door.ends) for door in state.doors):
        return
    for room in reversed(state.rooms):
        taken = entrances(state.doors, room.place)
        walls = [side for side in SIDES if side not in taken and room.place.towards(side) not in explored]
        if walls:
            wall = table.chance.pick(walls)
            state.doors.append(Door((room.place, room.place.towards(wall)), secret=True))
            table.tell(exploring.secret_passage(room, wall))
            return
