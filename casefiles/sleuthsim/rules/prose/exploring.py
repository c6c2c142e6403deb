"""Moving about the house."""

from collections.abc import Mapping

from ..chance import Die
from ..content import room_text
from ..events import Event
from ..hexes import Direction, Place
from ..state import Door, Room, State
from .words import capital, counted, entrance, listed, one_of, rolled


def went(place: Place, way: Direction, wander_die: Die | None) -> Event:
    if wander_die is None:
        return Event("went", f"You take the {entrance(place, way)}.")
    return Event(
        "wandered",
        f"You let your feet decide, and they take the {entrance(place, way)}.",
        f"Wander, {rolled([wander_die])}, counting the open exits clockwise from the top right.",
        dice=(wander_die,),
    )


def new_room(state: State, die: Die) -> Event:
    room = room_text(state.here.area, die.value)
    reason = f"{rolled([die])} on the table for the {state.here.area.label.lower()}."
    return Event("room", room.description, reason, title=room.name, dice=(die,))


def old_room(state: State, lingering: bool) -> Event:
    name = room_text(state.here.area, state.room.entry).name
    staying = (
        f"You stay in the {name} and look at it all again.",
        f"Half an hour slips by in the {name}. It has not told you everything yet.",
        f"You tie a shoelace in the {name}, very slowly, and keep your ears open.",
    )
    returning = (
        f"You are back in the {name}, where the light has moved.",
        f"The {name} again. At least it has stayed where you left it.",
    )
    return Event("revisit", one_of(staying if lingering else returning, state.moves), title=name)


def entrances(
    place: Place, made: Mapping[Direction, Door], count: Die, positions: tuple[Die, ...], origin: Direction
) -> Event:
    ways = [f"a {'blocked ' * bool(made[way].barrier)}{entrance(place, way)}" for way in sorted(made)]
    reason = (
        f"{rolled([count])}, so {counted(count.value, 'entrance roll')}: "
        f"{listed(str(die.value) for die in positions)}, counted clockwise from the {origin.label} side."
    )
    if any(die.value == 6 for die in positions):
        reason += " A 6 is the floor or the ceiling."
    if any(door.barrier for door in made.values()):
        reason += " A repeat is obstructed."
    if len(made) < len(set(positions)):
        reason += " An entrance that was already there stays as it was."
    text = capital(f"there is {listed(ways)}.") if ways else "You find no new way out."
    return Event("entrances", text, reason, dice=(count, *positions))


def secret_passage(room: Room, wall: Direction) -> Event:
    name = room_text(room.place.area, room.entry).name
    return Event(
        "passage",
        f"Something clicks. On the {wall.label} side of the {name}, a secret passage swings open.",
        "No open entrance led anywhere new, so the house provides one.",
    )
