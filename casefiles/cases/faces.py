"""A page as it is shown: on the table, in an author's preview and in print."""

from functools import lru_cache
from html import unescape
from typing import NamedTuple

from django.utils.html import strip_tags
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext_lazy as _
from markdown_it import MarkdownIt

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

# Images are off: a page's picture goes through a view that asks who may see it, and nothing else loads.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")


@lru_cache(maxsize=4_096)
def markdown(text: str) -> SafeString:
    tokens = _MARKDOWN.parse(text)
    for token in tokens:
        # The content security policy allows no style attribute, which is how tables align.
        if style := token.attrs.pop("style", None):
            token.attrs["class"] = str(style).replace("text-align:", "align-")
        # An author's headings go below the page's own title.
        if token.type in ("heading_open", "heading_close"):
            token.tag = "h3"
    return mark_safe(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


class Stroke(NamedTuple):
    """A line's colour and heights, as text so that no locale puts a comma in them. Never its link."""

    colour: str
    left: str
    right: str
    dashes: str

    @property
    def name(self) -> str:
        return str(COLOUR_NAMES[self.colour])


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

    @property
    def is_card(self) -> bool:
        return isinstance(self.key, int)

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


def face_of(case: Case, key: PageKey, lines: tuple[Line, ...] = ()) -> Face:
    page = case.pages[key]
    face = Face(key, str(key), case.title, markdown(page.text), bool(page.image), page.alt, case.language)
    if isinstance(page, Card):
        strokes = tuple(map(stroke, lines))
        return face._replace(
            kind=case.kinds[page.number], title=page.title, symbols=page.symbols, strokes=strokes
        )
    if isinstance(page, Document):
        return face._replace(kind="document", title=page.title)
    return face
