"""Marking people's names in a page's HTML: as links on the card, and highlighted in their own passages."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from html import escape, unescape

from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from casefiles.cases.faces import Face
from casefiles.play.deck import ANY_SEAT
from casefiles.play.snapshot import Snapshot
from casefiles.play.suspects import added_people, name_finder
from casefiles.rules.case import PageKey
from casefiles.rules.names import NameFinder, Naming

# The HTML is our own Markdown reader's, in which every other "<" is escaped.
_TAG = re.compile(r"(<[^>]*>)")
_WITHIN_A_LINE = re.compile(r"</?(?:em|strong|a|code|br)\b")

# From a person's key and the HTML of their name to what replaces it.
Wrap = Callable[[str, str], str]


def named_face(game: Snapshot, key: PageKey) -> Face:
    """With links to the people whom it names. A page that the table never held introduces nobody."""
    face = game.deck.face(key)
    if key not in game.state.held:
        return face
    people = frozenset([*game.case.passages.get(key, ()), *(who for _, who in added_people(game))])
    return face._replace(html=_linked(face.html, name_finder(game), people)) if people else face


@lru_cache(maxsize=4_096)
def _linked(html: str, finder: NameFinder, people: frozenset[str]) -> SafeString:
    def link(who: str, name: str) -> str:
        address = reverse("play:suspect", args=[ANY_SEAT, who])
        return f'<a class="named" href="{address}">{name}</a>' if who in people else name

    return _with_names(html, finder, link)


@lru_cache(maxsize=4_096)
def highlighted(html: str, finder: NameFinder, person: str) -> SafeString:
    return _with_names(html, finder, lambda who, name: f"<mark>{name}</mark>" if who == person else name)


def _with_names(html: str, finder: NameFinder, wrap: Wrap) -> SafeString:
    """Names are sought in the text as a whole, so that "Mrs <em>Orr</em>" is not her husband, "Orr"."""
    pieces = _TAG.split(html)
    texts = [_as_read(piece) for piece in pieces]
    namings = finder.find("".join(texts))
    start, in_link = 0, False
    for index, (piece, text) in enumerate(zip(pieces, texts, strict=True)):
        end = start + len(text)
        here = [one for one in namings if one.start < end and start < one.end]
        if piece.startswith("<"):
            in_link = piece.startswith("<a ") or (in_link and piece != "</a>")
        elif here and text.strip() and not in_link:
            pieces[index] = "".join(_wrapped(text, start, here, wrap))
        start = end
    return mark_safe("".join(pieces))


def _as_read(piece: str) -> str:
    if not piece.startswith("<"):
        return unescape(piece)
    return "" if _WITHIN_A_LINE.match(piece) else "\n\n"


def _wrapped(text: str, offset: int, namings: list[Naming], wrap: Wrap) -> Iterator[str]:
    done = 0
    for naming in namings:
        start, end = max(naming.start - offset, 0), naming.end - offset
        yield escape(text[done:start], quote=False)
        yield wrap(naming.id, escape(text[start:end], quote=False))
        done = end
    yield escape(text[done:], quote=False)
