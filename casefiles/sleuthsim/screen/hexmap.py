"""Lays out the explored house as one drawing for each area. All lengths are whole SVG units."""

import textwrap
from dataclasses import dataclass

from ..rules.choices import Go
from ..rules.content import room_text
from ..rules.hexes import Area, Direction, Place
from ..rules.house import entrances
from ..rules.prose.finding import BARRIER_NAMES
from ..rules.prose.words import capital, entrance, listed, named, stairway, thing
from ..rules.state import Door
from ..rules.view import SeenRoom, View

COLUMN, HALF_ROW = 108, 62  # between the centres of hexes with a radius of 72
MARGIN = 80
SMALLEST_SHEET = (430, 420)
SMALLEST_SCALE = 0.8  # a larger plan scrolls instead of shrinking its names further
STAIR_BUTTON = 56  # a fingertip wide, even at the smallest scale
KEYS = dict(zip(Direction, "EDSAQWRF", strict=True))


@dataclass(frozen=True)
class Exit:
    direction: Direction
    key: str
    label: str
    leads_to: str
    choice: Go | None
    obstruction: str


def centre(place: Place) -> tuple[int, int]:
    return place.q * COLUMN, (2 * place.r + place.q) * HALF_ROW


def room_name(view: View, place: Place) -> str:
    if place in view.rooms:
        return room_text(place.area, view.rooms[place].entry).name
    return "Unexplored" if place.area is view.here.area else f"{place.area.label}, unexplored"


def exits(view: View) -> list[Exit]:
    return [
        Exit(
            way,
            KEYS[way],
            capital(f"{way.label} the {stairway(view.here, way)}" if way.is_vertical else way.label),
            room_name(view, view.here.towards(way)),
            Go(way) if Go(way) in view.choices else None,
            BARRIER_NAMES[door.barrier] if door.barrier else "",
        )
        for way, door in entrances(view.doors, view.here).items()
    ]


def sheets(view: View) -> list[dict[str, object]]:
    known = {view.here.area, *(place.area for place in view.rooms)}
    return [_sheet(view, area) for area in Area if area in known]


def _sheet(view: View, area: Area) -> dict[str, object]:
    rooms = [room for room in view.rooms.values() if room.place.area is area]
    doors = [door for door in view.doors if door.ends[0].area is door.ends[1].area is area]
    beyond = {end for door in doors for end in door.ends if end not in view.rooms} if rooms else {view.here}
    xs, ys = zip(*map(centre, [*beyond, *(room.place for room in rooms)]), strict=True)
    width = max(max(xs) - min(xs) + 2 * MARGIN, SMALLEST_SHEET[0])
    height = max(max(ys) - min(ys) + 2 * MARGIN, SMALLEST_SHEET[1])
    is_here = area is view.here.area
    return {
        "area": area,
        "is_here": is_here,
        "box": f"{(min(xs) + max(xs) - width) // 2} {(min(ys) + max(ys) - height) // 2} {width} {height}",
        "width": round(width * SMALLEST_SCALE),
        "height": round(height * SMALLEST_SCALE),
        "rooms": [_room(view, room) for room in rooms],
        "unexplored": [centre(place) for place in sorted(beyond)],
        "doors": [_door(view, door) for door in doors],
        "steps": [_step(view, way) for way in exits(view) if way.choice] if is_here else [],
    }


def _room(view: View, room: SeenRoom) -> dict[str, object]:
    name = room_name(view, room.place)
    ways = entrances(view.doors, room.place)
    count = len(room.people) + len(room.clues)
    spots = [index * 25 - (count - 1) * 25 // 2 for index in range(count)]
    lines = textwrap.wrap(name, 9, break_long_words=False)
    contents = [
        *(thing(person.card) for person in room.people),
        *(f"{named(clue.card)} ({BARRIER_NAMES[clue.barrier]})" for clue in room.clues),
        *(f"a {'blocked ' * bool(door.barrier)}{entrance(room.place, way)}" for way, door in ways.items()),
    ]
    return {
        "at": centre(room.place),
        "is_here": room.place == view.here,
        "label": f"{name}{', where you are' * (room.place == view.here)}: {listed(contents or ['empty'])}",
        "lines": list(zip(lines, (-29, -14) if len(lines) > 1 else (-18,), strict=True)),
        "people": [
            {"x": x, "promising": view.could_be_suspect(person.card)}
            for x, person in zip(spots, room.people, strict=False)
        ],
        "clues": list(zip(spots[len(room.people) :], room.clues, strict=True)),
        "stairs": [
            {"x": _stair_x(way), "way": way.label, "barrier": door.barrier}
            for way, door in ways.items()
            if way.is_vertical
        ],
    }


def _stair_x(way: Direction) -> int:
    return -24 if way is Direction.CEILING else 24


def _door(view: View, door: Door) -> dict[str, object]:
    (x1, y1), (x2, y2) = map(centre, door.ends)
    angle = 60 * (door.ends[0].direction_of(door.ends[1]) + 1)
    return {
        "at": ((x1 + x2) // 2, (y1 + y2) // 2),
        "angle": angle,
        "barrier": door.barrier,
        "secret": door.secret,
        "is_near": view.here in door.ends,
    }


def _step(view: View, way: Exit) -> dict[str, object]:
    """Where to put the button for an exit: over the next hex, or over this one's stairs."""
    if way.direction.is_vertical:
        x, y = centre(view.here)
        left = x - STAIR_BUTTON if way.direction is Direction.CEILING else x
        return {"exit": way, "box": (left, y + 8, STAIR_BUTTON, STAIR_BUTTON)}
    x, y = centre(view.here.towards(way.direction))
    return {"exit": way, "box": (x - 66, y - 57, 132, 114), "at": (x, y)}
