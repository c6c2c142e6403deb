"""The map of a case: Graphviz source for the browser to lay out, and the same facts as a list.

Show one with `{% include "cases/map.html" with map=… %}`, on a response sent with POLICY_WITH_WASM.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from math import isqrt
from textwrap import wrap

from django.utils.translation import gettext as _

from casefiles.formats.problems import Problem
from casefiles.rules.case import INTRODUCTION, Card, Case, Document, PageKey
from casefiles.rules.moves import Draw, Move, Open

LABEL_WIDTH, LABEL_LINES = 16, 3
# Graphviz can take a minute over several hundred pages, so past this many we place them on a grid.
LARGE = 100
CELL_WIDTH, CELL_HEIGHT = 190, 90


@dataclass(frozen=True)
class Place:
    """One page on the map. `step` counts from 1 along the played route."""

    key: PageKey
    name: str
    kind: str
    url: str
    locked: bool
    shortest: bool
    step: int | None
    problems: tuple[Problem, ...]
    leads_to: tuple[PageKey, ...]
    unlocks: tuple[PageKey, ...]
    joins: tuple[int, ...]

    @property
    def node(self) -> str:
        return _node(self.key)


@dataclass(frozen=True)
class CaseMap:
    dot: str
    places: tuple[Place, ...]
    language: str

    @property
    def has_shortest(self) -> bool:
        return any(place.shortest for place in self.places)

    @property
    def has_played(self) -> bool:
        return any(place.step for place in self.places)

    @property
    def has_problems(self) -> bool:
        return any(place.problems for place in self.places)


def case_map(
    case: Case,
    shortest: Iterable[Move | PageKey] = (),
    played: Iterable[Move | PageKey] = (),
    problems: Iterable[Problem] = (),
    urls: Mapping[PageKey, str] | None = None,
) -> CaseMap:
    """A route is moves or page keys, in order. The map names every card, so it spoils the case."""
    short, steps = _steps(shortest), _steps(played)
    trouble, unlocks, joins = _problems_by_page(problems), _unlocks(case), defaultdict(list)
    for link in case.links:
        joins[link.cards[0]].append(link.cards[1])
        joins[link.cards[1]].append(link.cards[0])
    keys: list[PageKey] = [INTRODUCTION, *case.document, *case.card]
    places = tuple(
        Place(
            key=key,
            name=_name(case, key),
            kind=case.kinds[key] if isinstance(key, int) else key if key == INTRODUCTION else "document",
            url=(urls or {}).get(key, ""),
            locked=key in case.locks,
            shortest=key in short,
            step=steps.get(key),
            problems=tuple(trouble[key]),
            leads_to=tuple(
                dict.fromkeys(one.target for one in case.pages[key].actions if one.target in case.pages)
            ),
            unlocks=tuple(unlocks[key]),
            joins=tuple(joins[key]) if isinstance(key, int) else (),
        )
        for key in keys
    )
    return CaseMap("\n".join(_dot(case, places, short)), places, case.language)


def _steps(route: Iterable[Move | PageKey]) -> dict[PageKey, int]:
    steps: dict[PageKey, int] = {}
    for one in route:
        match one:
            case Draw(card=key) | Open(document=key) | int(key) | str(key):
                steps.setdefault(key, len(steps) + 1)
    return steps


def _problems_by_page(problems: Iterable[Problem]) -> dict[PageKey, list[Problem]]:
    found: dict[PageKey, list[Problem]] = defaultdict(list)
    for problem in problems:
        if problem.card is not None:
            found[problem.card].append(problem)
        elif problem.document:
            found[problem.document].append(problem)
        elif problem.path[:1] == (INTRODUCTION,):
            found[INTRODUCTION].append(problem)
    return found


def _unlocks(case: Case) -> dict[PageKey, list[PageKey]]:
    """For each card, the cards whose locks it helps to open."""
    opens: dict[PageKey, list[PageKey]] = defaultdict(list)
    for number, lock in case.locks.items():
        needed = [*lock.cards, *(one for symbol, _n in lock.symbols for one in case.carriers.get(symbol, ()))]
        needed += [one for name in lock.links if name in case.link for one in case.link[name].cards]
        for one in dict.fromkeys(needed):
            opens[one].append(number)
    return opens


def _name(case: Case, key: PageKey) -> str:
    page = case.pages[key]
    return f"{key} · {page.title}".rstrip(" ·") if isinstance(page, Card | Document) else _("Introduction")


def _node(key: PageKey) -> str:
    return f"map_{key}"


def _label(name: str) -> str:
    """Graphviz reads backslash escapes and HTML entities even in a quoted string."""
    printable = "".join(char if char.isprintable() else " " for char in name)
    lines = wrap(printable, LABEL_WIDTH, max_lines=LABEL_LINES, placeholder="…")
    return "\\n".join(line.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for line in lines)


def _dot(case: Case, places: tuple[Place, ...], short: Mapping[PageKey, int]) -> Iterator[str]:
    yield "digraph {"
    yield "graph [rankdir=LR, bgcolor=transparent, nodesep=0.16, ranksep=0.45, pad=0.25]"
    if len(places) > LARGE:
        yield "graph [layout=nop, splines=false, outputorder=edgesfirst]"
    yield 'node [shape=box, style="rounded,filled", fontname=Helvetica, fontsize=13, margin="0.13,0.06"]'
    yield "edge [arrowsize=0.7]"
    for place in places:
        yield _dot_node(place)
    if len(places) > LARGE:
        yield from _grid(places)
    order = {INTRODUCTION: 0, **short}
    for place in places:
        for kind, targets in (("action", place.leads_to), ("lock", place.unlocks)):
            for target in targets:
                on_route = place.key in order and order.get(target, -1) > order[place.key]
                classes = f"map-{kind}" + " map-shortest" * on_route
                yield f'{place.node} -> {_node(target)} [class="{classes}"]'
    for link in case.links:
        first, second = map(_node, link.cards)
        yield f'{first} -> {second} [class="map-link map-{link.colour}", dir=none, constraint=false]'
    yield "}"


def _grid(places: tuple[Place, ...]) -> Iterator[str]:
    """Column after column, nearest to the introduction first, and what cannot be reached last."""
    onward = {place.key: (*place.leads_to, *place.unlocks) for place in places}
    order: list[PageKey] = [INTRODUCTION]
    for key in order:
        order += [one for one in dict.fromkeys(onward[key]) if one not in order]
    for index, key in enumerate(dict.fromkeys([*order, *onward])):
        column, row = divmod(index, isqrt(len(places)))
        yield f'{_node(key)} [pos="{column * CELL_WIDTH},{-row * CELL_HEIGHT}"]'


def _dot_node(place: Place) -> str:
    states = {
        place.kind: True,
        "locked": place.locked,
        "shortest": place.shortest,
        "played": place.step,
        "error": any(problem.is_error for problem in place.problems),
        "warning": place.problems,
    }
    classes = " ".join(f"map-{name}" for name, holds in states.items() if holds)
    label = _label("! " * bool(place.problems) + place.name) + (f"\\n({place.step})" if place.step else "")
    shape = ", shape=note, style=filled" if place.kind == "document" else ""
    frames = ", peripheries=2" if place.locked else ""
    return f'{place.node} [id={place.node}, label="{label}", class="{classes}"{shape}{frames}]'
