"""A part is a template and the plain values that it shows. Equal parts are rendered once."""

import secrets
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import wraps
from threading import Lock
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

from cachetools import LRUCache, cached
from django.template.loader import get_template
from django.utils import translation

from casefiles.play.deck import ANY_SEAT
from casefiles.play.snapshot import Snapshot

_SLOT = secrets.token_hex(16)

Values = tuple[tuple[str, Hashable], ...]


class Part(NamedTuple):
    template: str
    values: Values
    slots: tuple[tuple[str, tuple["Part", ...]], ...] = ()
    is_one_off: bool = False

    def one_off(self, *, when: object = True) -> "Part":
        """It shows what is one game's own, such as players' names or words, so it is not kept for long."""
        return Part(self.template, self.values, self.slots, True) if when else self

    def holding(self, **slots: Iterable["Part"]) -> "Part":
        """With other parts where its template says `{{ name }}`. These can change at no cost to it."""
        filled = tuple((name, tuple(parts)) for name, parts in slots.items())
        return Part(self.template, self.values, filled, self.is_one_off)


# Each region's parts by their elements' ids, in order.
Region = dict[str, Part]

Given = TypeVar("Given")
Row = TypeVar("Row", bound=Hashable)


class Element(NamedTuple):
    id: str
    part: Part


class Listing(NamedTuple, Generic[Given, Row]):
    """A region that grows with the game. Versions are compared by rows, so a change costs what it touches.

    `make` sees no snapshot: an element depends on nothing but its row and what is `given` for all rows.
    """

    make: Callable[[Given, Row], Element]
    given: Given
    # No two are alike. A heading or the like can stand among them as it is.
    rows: Sequence[Row | Element]

    def element(self, row: Row | Element) -> Element:
        return row if isinstance(row, Element) else self.make(self.given, row)


AnyRegion = Region | Listing[Any, Any]
Regions = dict[str, AnyRegion]


def parts_of(region: AnyRegion) -> Region:
    return dict(map(region.element, region.rows)) if isinstance(region, Listing) else region


def part(template: str, **values: Hashable) -> Part:
    """`template` names a file in templates/play/parts/."""
    return Part(template, tuple(values.items()))


def titled(words: str, rows: Sequence[Row]) -> list[Row | Element]:
    """Under a heading, unless there are none. Mark `words` with gettext_noop: each screen translates them."""
    if not rows:
        return []
    return [Element("-".join(["heading", *words.lower().split()]), part("heading", words=words)), *rows]


def render_part(element_id: str, one: Part, language: str) -> str:
    filled = tuple(name for name, parts in one.slots if parts)
    render = _render_briefly if one.is_one_off else _render_for_all_games
    html = render(element_id, one.template, one.values, filled, language)
    for name, parts in one.slots:
        html = html.replace(f"{_SLOT}{name}.", "".join(render_part("", inner, language) for inner in parts))
    return html


def _render(element_id: str, template: str, values: Values, slots: tuple[str, ...], language: str) -> str:
    markers = {name: f"{_SLOT}{name}." for name in slots}
    context = {"id": element_id, "seat": ANY_SEAT, **dict(values), **markers}
    with translation.override(language):
        return get_template(f"play/parts/{template}.html").render(context).strip()


# The sizes are in characters.
_render_for_all_games = cached(LRUCache(6_000_000, getsizeof=len), lock=Lock())(_render)
_render_briefly = cached(LRUCache(200_000, getsizeof=len), lock=Lock())(_render)


Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def per_version(
    function: Callable[Concatenate[Snapshot, Arguments], Result],
) -> Callable[Concatenate[Snapshot, Arguments], Result]:
    """Work it out once for all the seats that ask, and keep it as long as that version is kept."""
    results: WeakKeyDictionary[Snapshot, dict[Hashable, Result]] = WeakKeyDictionary()

    @wraps(function)
    def remembering(game: Snapshot, /, *arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
        known, key = results.setdefault(game, {}), (*arguments, *named.items())
        if key not in known:
            known[key] = function(game, *arguments, **named)
        return known[key]

    return remembering
