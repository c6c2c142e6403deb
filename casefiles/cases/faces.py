"""A page as it is shown: on the table, in an author's preview and in print."""

from collections.abc import Callable
from functools import lru_cache
from html import unescape
from typing import NamedTuple

from django.utils.html import strip_tags
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext_lazy as _

from casefiles.formats.icons import lucide_icons
from casefiles.formats.prose import to_html
from casefiles.rules.case import Card, Case, Document, PageKey
from casefiles.rules.lines import DASHES, Line

COLOUR_NAMES = {
    "red": _("red"),
    "orange": _("orange"),
    "yellow": _("yellow"),
    "green": _("green"),
    "blue": _("blue"),
    "purple": _("purple"),
}
LINE_WIDTH = 6
EXCERPT_LENGTH = 160
PLAIN_SYMBOL = "diamond"

_RIGHT_TO_LEFT = {"ar", "arc", "ckb", "dv", "fa", "he", "ks", "ps", "sd", "syr", "ug", "ur", "yi"}

# Gives the address of one of the case's pictures, from its name.
PictureUrl = Callable[[str], str]


def direction(language: str) -> str:
    """A script that the tag names decides, as in ku-Arab and ks-Deva."""
    code, *subtags = language.lower().split("-")
    scripts = {subtag for subtag in subtags if len(subtag) == 4}
    return "rtl" if (scripts & {"arab", "hebr"} if scripts else code in _RIGHT_TO_LEFT) else "ltr"


@lru_cache(maxsize=4_096)
def markdown(text: str, format: int = 1, language: str = "en") -> SafeString:
    return mark_safe(to_html(text, format, direction(language)))


def prose(case: Case, text: str) -> SafeString:
    """One of the case's texts, read by the rules of its format."""
    return markdown(text, case.format, case.language)


class Emblem(NamedTuple):
    """A symbol as it is drawn: the picture at `url` if there is one, or else the SVG `shapes` of an icon."""

    name: str
    shapes: SafeString
    url: str = ""


def emblem_of(case: Case, name: str, picture_url: PictureUrl | None = None) -> Emblem:
    symbol, icons = case.symbol.get(name), lucide_icons()
    shapes = icons[symbol.icon if symbol and symbol.icon in icons else PLAIN_SYMBOL]
    url = picture_url(symbol.image) if symbol and symbol.image and picture_url else ""
    return Emblem(name, mark_safe(shapes), url)


class Stroke(NamedTuple):
    """A line's colour and heights, as text so that no locale puts a comma in them. Never its link."""

    colour: str
    left: str
    right: str
    dashes: str

    @property
    def name(self) -> str:
        return str(COLOUR_NAMES[self.colour])

    @property
    def ends(self) -> tuple[tuple[str, str], ...]:
        """How far across and how far down the line meets each edge."""
        return ("0", self.left), ("100%", self.right)


class Face(NamedTuple):
    key: PageKey
    # "person", "place", "object", "document", or the key of one of the case's own pages.
    kind: str
    title: str
    html: SafeString
    has_picture: bool
    alt: str
    language: str
    symbols: tuple[str, ...] = ()
    strokes: tuple[Stroke, ...] = ()
    emblems: tuple[Emblem, ...] = ()

    @property
    def is_card(self) -> bool:
        return isinstance(self.key, int)

    @property
    def is_numbered(self) -> bool:
        return self.is_card or self.kind == "document"

    @property
    def is_drawing(self) -> bool:
        """The picture is what there is to read, so it takes the whole width."""
        return self.has_picture and (self.kind == "document" or not self.html)

    @property
    def direction(self) -> str:
        return direction(self.language)

    @property
    def excerpt(self) -> str:
        return " ".join(unescape(strip_tags(self.html)).split())[:EXCERPT_LENGTH]


def stroke(line: Line) -> Stroke:
    dashes = " ".join(str(int(part) * LINE_WIDTH) for part in DASHES[line.colour].split())
    return Stroke(line.colour, f"{line.left:g}", f"{line.right:g}", dashes or "none")


def seams(left: Face, right: Face) -> tuple[str, ...]:
    """The heights at which lines run unbroken from one card to the other."""
    ends = {(one.colour, one.left) for one in right.strokes}
    return tuple(one.right for one in left.strokes if (one.colour, one.right) in ends)


def face_of(
    case: Case, key: PageKey, lines: tuple[Line, ...] = (), picture_url: PictureUrl | None = None
) -> Face:
    page = case.pages[key]
    face = Face(key, str(key), case.title, prose(case, page.text), bool(page.image), page.alt, case.language)
    if isinstance(page, Card):
        strokes = tuple(map(stroke, lines))
        emblems = tuple(emblem_of(case, name, picture_url) for name in page.symbols)
        return face._replace(
            kind=case.kinds[page.number],
            title=page.title,
            symbols=page.symbols,
            strokes=strokes,
            emblems=emblems,
        )
    if isinstance(page, Document):
        return face._replace(kind="document", title=page.title)
    return face
