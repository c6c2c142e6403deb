"""The shape of the house: five unbounded grids of flat-topped hexes (S11, S14, S15)."""

from enum import IntEnum, StrEnum
from typing import NamedTuple


class Area(StrEnum):
    """In the order of the d10 table."""

    FIRST = "first"
    SECOND = "second"
    THIRD = "third"
    LOWER = "lower"
    GROUNDS = "grounds"

    @property
    def label(self) -> str:
        return {"lower": "Lower level", "grounds": "Grounds"}.get(self, f"{self.title()} floor")


class Direction(IntEnum):
    """In the order that Wander counts them: clockwise from the top right, then ceiling and floor."""

    NORTH_EAST = 0
    SOUTH_EAST = 1
    SOUTH = 2
    SOUTH_WEST = 3
    NORTH_WEST = 4
    NORTH = 5
    CEILING = 6
    FLOOR = 7

    @property
    def code(self) -> str:
        return self.name.lower().replace("_", "-")

    @property
    def label(self) -> str:
        return {"ceiling": "up", "floor": "down"}.get(self.code, self.code)

    @property
    def is_vertical(self) -> bool:
        return self >= Direction.CEILING


DIRECTIONS = tuple(Direction)
SIDES = DIRECTIONS[:6]
STEPS = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))
ABOVE_AND_BELOW = {
    Area.FIRST: (Area.SECOND, Area.LOWER),
    Area.SECOND: (Area.THIRD, Area.FIRST),
    Area.THIRD: (Area.GROUNDS, Area.SECOND),
    Area.LOWER: (Area.FIRST, Area.GROUNDS),
    Area.GROUNDS: (Area.THIRD, Area.LOWER),
}


class Place(NamedTuple):
    """Axial coordinates within an area."""

    area: Area
    q: int
    r: int

    def towards(self, direction: Direction) -> "Place":
        if direction.is_vertical:
            return Place(ABOVE_AND_BELOW[self.area][direction - Direction.CEILING], self.q, self.r)
        q, r = STEPS[direction]
        return Place(self.area, self.q + q, self.r + r)

    def direction_of(self, neighbour: "Place") -> Direction:
        return next(direction for direction in Direction if self.towards(direction) == neighbour)
