"""A floor plan: named rooms on a grid, with doors, windows and stairs along their walls."""

from collections import Counter
from itertools import combinations
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator

from casefiles.drawing.catalogue import catalogue, in_language
from casefiles.drawing.paints import OXBLOOD, canvas, moved, painted, shape
from casefiles.drawing.recipe import Recipe, Title, Value, one_line, one_of
from casefiles.drawing.typesetting import fitted, words_in_box

COLUMNS, ROWS, MOST_ROOMS, LONGEST_NAME = 24, 16, 40, 40
WIDTH, HEIGHT = 900, 640
# A square of the grid, before the plan is scaled to fill its page.
SQUARE = 40
Side = Literal["north", "east", "south", "west"]
OPENING = "A plan | Un plan | Ein Plan"
BEARINGS = (
    "north-west | nord-ouest | Nordwesten",
    "north | nord | Norden",
    "north-east | nord-est | Nordosten",
    "west | ouest | Westen",
    "middle | centre | Mitte",
    "east | est | Osten",
    "south-west | sud-ouest | Südwesten",
    "south | sud | Süden",
    "south-east | sud-est | Südosten",
)
UNNAMED = "Unnamed room | Pièce sans nom | Raum ohne Namen"
DOOR_TO = "door to {} | porte vers {} | Tür zu {}"
OUTSIDE = "door to the outside | porte vers l’extérieur | Tür nach draußen"


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def path(self) -> str:
        return f"M{self.x:g} {self.y:g}h{self.width:g}v{self.height:g}h{-self.width:g}Z"


class Fitting(Value):
    kind: Annotated[str, one_of(lambda: catalogue()["fitting"])]
    side: Side
    # Squares from the north or west end of that wall.
    along: int = Field(ge=0)


class Room(Value):
    name: Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(one_line)] = ""
    floor: Annotated[str, one_of(lambda: catalogue()["floor"])] = "boards"
    x: int = Field(ge=0)
    y: int = Field(ge=0)
    width: int = Field(ge=1)
    height: int = Field(ge=1)
    fittings: tuple[Fitting, ...] = Field((), max_length=2 * (COLUMNS + ROWS))

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if self.x + self.width > COLUMNS or self.y + self.height > ROWS:
            raise ValueError(f"“{self.called('en')}” runs off the grid")
        if any(one.along >= self.wall_length(one.side) for one in self.fittings):
            raise ValueError(f"“{self.called('en')}” has a door, window or stair beyond the end of its wall")
        return self

    def called(self, language: str) -> str:
        return self.name or in_language(UNNAMED, language)

    def wall_length(self, side: Side) -> int:
        return self.width if side in ("north", "south") else self.height

    @property
    def squares(self) -> set[tuple[int, int]]:
        return {
            (self.x + across, self.y + down) for across in range(self.width) for down in range(self.height)
        }

    @property
    def box(self) -> Box:
        return Box(*(SQUARE * one for one in (self.x, self.y, self.width, self.height)))

    def beyond(self, fitting: Fitting) -> tuple[int, int]:
        """The square on the other side of the wall."""
        return {
            "north": (self.x + fitting.along, self.y - 1),
            "south": (self.x + fitting.along, self.y + self.height),
            "west": (self.x - 1, self.y + fitting.along),
            "east": (self.x + self.width, self.y + fitting.along),
        }[fitting.side]


class Plan(Recipe):
    """Where its rooms lead is no part of it: that is kept in the page's actions."""

    kind: Literal["plan"]
    title: Title = ""
    rooms: tuple[Room, ...] = Field((), max_length=MOST_ROOMS)

    @model_validator(mode="after")
    def _rooms_are_apart(self) -> Self:
        for one, other in combinations(self.rooms, 2):
            if one.squares & other.squares:
                raise ValueError(f"“{one.called('en')}” overlaps “{other.called('en')}”")
        return self

    def svg(self) -> str:
        scale, left, top = self._placing()
        indoors = [room for room in self.rooms if catalogue()["floor"][room.floor].is_indoors]
        return canvas(
            painted(catalogue()["frame"]["plan"]),
            words_in_box(self.title.upper(), WIDTH / 2, 58, 660, 56, 32, OXBLOOD),
            moved(
                f"translate({left:.1f} {top:.1f}) scale({scale:.3f})",
                *(_floor(room, index) for index, room in enumerate(self.rooms)),
                *(shape("line-ink-5", room.box.path) for room in indoors),
                *(_fitting(room, fitting) for room in self.rooms for fitting in room.fittings),
                *(_name(room, 25 / scale) for room in self.rooms),
            ),
            width=WIDTH,
            height=HEIGHT,
        )

    def areas(self) -> list[Box]:
        """Each room's part of the picture, in percent."""
        scale, left, top = self._placing()
        across, down = 100 / WIDTH, 100 / HEIGHT
        return [
            Box(
                (left + x * scale) * across,
                (top + y * scale) * down,
                width * scale * across,
                height * scale * down,
            )
            for x, y, width, height in (room.box for room in self.rooms)
        ]

    def hotspots(self) -> list[tuple[float, float]]:
        """Below each room's name."""
        return [
            (round(x + width / 2, 1), round(y + height * 0.72, 1)) for x, y, width, height in self.areas()
        ]

    def description(self, language: str) -> str:
        opening = in_language(OPENING, language) + (f" ({self.title})" if self.title else "")
        return " ".join([f"{opening}.", *(self._room_in_words(room, language) for room in self.rooms)])

    def _bounds(self) -> Box:
        boxes = [room.box for room in self.rooms] or [Box(0, 0, SQUARE, SQUARE)]
        left, top = min(box.x for box in boxes), min(box.y for box in boxes)
        right, bottom = max(box.x + box.width for box in boxes), max(box.y + box.height for box in boxes)
        return Box(left, top, right - left, bottom - top)

    def _placing(self) -> tuple[float, float, float]:
        """The scale and the shift with which the rooms fill the page."""
        bounds, space = self._bounds(), Box(55, 105, WIDTH - 110, HEIGHT - 160)
        scale = min(space.width / bounds.width, space.height / bounds.height, 2)
        left = space.x + space.width / 2 - (bounds.x + bounds.width / 2) * scale
        return scale, left, space.y + space.height / 2 - (bounds.y + bounds.height / 2) * scale

    def _room_in_words(self, room: Room, language: str) -> str:
        bounds, box = self._bounds(), room.box
        column = int(3 * (box.x + box.width / 2 - bounds.x) / bounds.width)
        row = int(3 * (box.y + box.height / 2 - bounds.y) / bounds.height)
        facts = [
            in_language(BEARINGS[3 * row + column], language),
            catalogue()["floor"][room.floor].said(language),
        ]
        for fitting in (one for one in room.fittings if one.kind == "door"):
            other = next((one for one in self.rooms if room.beyond(fitting) in one.squares), None)
            facts.append(
                in_language(DOOR_TO if other else OUTSIDE, language).format(other and other.called(language))
            )
        # A flight of stairs is several squares long.
        counts = Counter(one.kind for one in room.fittings if one.kind != "door")
        for kind, count in counts.items():
            facts.append(
                catalogue()["fitting"][kind].said(language, count=f" × {count}" if count > 1 else "")
            )
        return f"{room.called(language)} ({', '.join(dict.fromkeys(filter(None, facts)))})."


def _floor(room: Room, index: int) -> str:
    floor, box = catalogue()["floor"][room.floor], room.box
    tile = f'width="{SQUARE}" height="{SQUARE}" patternUnits="userSpaceOnUse"'
    return (
        f'<pattern id="floor{index}" {tile}>{painted(floor)}</pattern>'
        f'<path d="{box.path}" fill="{floor.colour}"/><path d="{box.path}" fill="url(#floor{index})"/>'
    )


def _fitting(room: Room, fitting: Fitting) -> str:
    """Each is drawn for a north wall, about the middle of its square, and turned."""
    box, along = room.box, (fitting.along + 0.5) * SQUARE
    x, y, turn = {
        "north": (box.x + along, box.y, 0),
        "east": (box.x + box.width, box.y + along, 90),
        "south": (box.x + along, box.y + box.height, 180),
        "west": (box.x, box.y + along, 270),
    }[fitting.side]
    return moved(f"translate({x:g} {y:g}) rotate({turn})", painted(catalogue()["fitting"][fitting.kind]))


def _name(room: Room, largest: float) -> str:
    """In the upper part of the room, or along it if it is a narrow passage."""
    if not room.name:
        return ""
    x, y, width, height = room.box
    level, upright = (width - 12, height * 0.5, largest), (height * 0.55, width - 12, largest)
    if fitted(room.name, *upright)[1] > 1.4 * fitted(room.name, *level)[1]:
        place = f"translate({x + width / 2:g} {y + height * 0.33:g}) rotate(-90)"
        return moved(place, words_in_box(room.name, 0, 0, *upright))
    return words_in_box(room.name, x + width / 2, y + height * 0.4, *level)
