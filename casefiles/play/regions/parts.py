"""A part is a template and the plain values that it shows. Equal parts are rendered once."""

import secrets
from collections.abc import Callable, Hashable, Iterable
from functools import wraps
from threading import Lock
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

from cachetools import LRUCache, cached
from django.template.loader import get_template
from django.utils import translation

from casefiles.play.deck import ANY_SEAT
from casefiles.play.snapshot import Snapshot

_SLOT = secrets.token_hex(16)
CACHED_CHARACTERS = 8_000_000


class Part(NamedTuple):
    template: str
    values: tuple[tuple[str, Hashable], ...]
    slots: tuple[tuple[str, tuple["Part", ...]], ...] = ()

    def holding(self, **slots: Iterable["Part"]) -> "Part":
        """With other parts where its template says `{{ name }}`. These can change at no cost to it."""
        return Part(self.template, self.values, tuple((name, tuple(parts)) for name, parts in slots.items()))


# Each region's parts by their elements' ids, in order.
Region = dict[str, Part]
Regions = dict[str, Region]


def part(template: str, **values: Hashable) -> Part:
    """`template` names a file in templates/play/parts/."""
    return Part(template, tuple(values.items()))


def titled(words: str, region: Region) -> Region:
    """Under a heading, unless it is empty. Mark `words` with gettext_noop: each screen translates them."""
    return (
        {"-".join(["heading", *words.lower().split()]): part("heading", words=words), **region}
        if region
        else {}
    )


def render_part(element_id: str, one: Part, language: str) -> str:
    filled = tuple(name for name, parts in one.slots if parts)
    html = _render(element_id, one.template, one.values, filled, language)
    for name, parts in one.slots:
        html = html.replace(f"{_SLOT}{name}.", "".join(render_part("", inner, language) for inner in parts))
    return html


@cached(LRUCache(CACHED_CHARACTERS, getsizeof=len), lock=Lock())
def _render(
    element_id: str,
    template: str,
    values: tuple[tuple[str, Hashable], ...],
    slots: tuple[str, ...],
    language: str,
) -> str:
    context = {
        "id": element_id,
        "seat": ANY_SEAT,
        **dict(values),
        **{name: f"{_SLOT}{name}." for name in slots},
    }
    with translation.override(language):
        return get_template(f"play/parts/{template}.html").render(context).strip()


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
