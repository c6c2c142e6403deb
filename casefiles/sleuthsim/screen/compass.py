"""The pad of moves. Each direction keeps its place, as its key does on a keyboard."""

from dataclasses import dataclass

from ..rules.hexes import Direction
from ..rules.view import View
from .hexmap import Exit, exits

ORDER = (
    *(Direction.NORTH_WEST, Direction.NORTH, Direction.NORTH_EAST, Direction.CEILING),
    *(Direction.SOUTH_WEST, Direction.SOUTH, Direction.SOUTH_EAST, Direction.FLOOR),
)


@dataclass(frozen=True)
class Point:
    direction: Direction
    exit: Exit | None
    is_new: bool

    @property
    def caption(self) -> str:
        if self.exit is None:
            return ""
        if self.exit.choice is None:
            return "Blocked"
        if self.is_new:
            return "New"
        return "Seen" if self.direction.is_vertical else self.exit.leads_to


def points(view: View) -> list[Point]:
    ways = {way.direction: way for way in exits(view)}
    return [Point(way, ways.get(way), view.here.towards(way) not in view.rooms) for way in ORDER]
