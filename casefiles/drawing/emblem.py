"""An object, a place or a cover: one to three of Lucide's icons on one of the house backgrounds."""

from random import Random
from typing import Annotated, Literal

from casefiles.drawing.catalogue import catalogue, in_language
from casefiles.drawing.emblem_names import emblem_for, emblem_in_words
from casefiles.drawing.paints import CREAM, GOLD, INK, canvas, moved, oval, painted, shape, sunburst
from casefiles.drawing.recipe import LONGEST_TITLE, Recipe, Title, one_of
from casefiles.drawing.typesetting import words_in_box
from casefiles.formats.icons import lucide_icons

ICON_GRID = 24
TITLE_PLATE = "M50 306H550L566 322V366L550 382H50L34 366V322Z"
TITLED = "The title reads “{}”. | Titre : « {} ». | Der Titel lautet „{}“."
COVER_SETTINGS = ("hills", "town", "sea")
COVER_COLOURS = ("teal", "red", "slate", "plum")
SideEmblem = Annotated[str, one_of(lambda: {"", *lucide_icons()})]


class Emblem(Recipe):
    kind: Literal["emblem"]
    middle: Annotated[str, one_of(lucide_icons)] = "key-round"
    left: SideEmblem = ""
    right: SideEmblem = ""
    setting: Annotated[str, one_of(lambda: catalogue()["setting"])] = "medallion"
    background: Annotated[str, one_of(lambda: catalogue()["colour"])] = "teal"
    title: Title = ""

    def svg(self) -> str:
        setting, colouring = catalogue()["setting"][self.setting], catalogue()["colour"][self.background]
        # Side emblems rise to make room for a title.
        beside = 226 if self.title else 300
        return canvas(
            sunburst(colouring, y=165),
            painted(setting, colouring),
            _icon(self.middle, 300, 165, 160, colouring.colour),
            *(_roundel(name, x, beside) for name, x in ((self.left, 96), (self.right, 504)) if name),
            shape("solid-ink", TITLE_PLATE) + shape("line-gold-2.5", TITLE_PLATE) if self.title else "",
            words_in_box(self.title, 300, 344, 490, 66, 40, CREAM),
        )

    def description(self, language: str) -> str:
        things = ", ".join(
            emblem_in_words(name, language) for name in (self.middle, self.left, self.right) if name
        )
        scene = catalogue()["setting"][self.setting].said(language, things=things)
        return f"{scene} {in_language(TITLED, language).format(self.title)}" if self.title else scene


def cover_from(title: str) -> Emblem:
    """Always the same for one title, with an emblem for one of its words if there is any."""
    chance = Random(title)
    return Emblem(
        kind="emblem",
        middle=emblem_for(title) or "search",
        setting=chance.choice(COVER_SETTINGS),
        background=chance.choice(COVER_COLOURS),
        title=title if len(title) <= LONGEST_TITLE else f"{title[: LONGEST_TITLE - 1]}…",
    )


def _icon(name: str, x: int, y: int, size: int, inlay: str) -> str:
    """An inlaid line over a shadow, like the lettering of the period."""

    def traced(colour: str, width: float, more: str = "") -> str:
        paint = f'fill="none" color="{colour}" stroke="{colour}" stroke-width="{width}"'
        return f"<g {paint} {more}>{lucide_icons()[name]}</g>"

    return moved(
        f"translate({x - size / 2:g} {y - size / 2:g}) scale({size / ICON_GRID:.3f})",
        traced(GOLD, 1.7, 'transform="translate(.45 .45)" opacity=".55"'),
        traced(INK, 1.7),
        traced(inlay, 0.8),
    )


def _roundel(name: str, x: int, y: int) -> str:
    ring = oval(x, y, 62)
    rim = shape("line-ink-13", ring) + shape("flat-sand", ring) + shape("line-gold-4", ring)
    return rim + _icon(name, x, y, 78, INK)
