"""The map of a case: Graphviz source for the browser to lay out, and the same facts as a list.

Show one with `{% include "cases/map.html" with map=… %}`, on a response sent with POLICY_WITH_WASM.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from math import isqrt
from textwrap import wrap

from django.utils.translation import gettext as _

from casefiles.formats.problems import Problem
from casefiles.rules.case import INTRODUCTION, Card, Case, Document, PageKey
from casefiles.rules.conditions import CardShown, Condition, Either, Wording, read_all
from casefiles.rules.moves import Draw, Move, Open

LABEL_WIDTH, LABEL_LINES = 16, 3
# Graphviz can take a minute over several hundred pages, so past this many we place them on a grid.
LARGE = 100
CELL_WIDTH, CELL_HEIGHT = 190, 90
LOCK_KINDS: dict[type[Condition], str] = {Either: "either", CardShown: "shown"}
# For each card, the cards whose locks it helps to open, and by which kind of condition if not a plain one.
Unlocks = dict[PageKey, dict[int, str]]


@dataclass(frozen=True)
class Place:
    """One page on the map. `step` is its number on the played route, if it has one."""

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
    # Its lock in words, and the cards that drawing it closes.
    needs: str = ""
    closes: tuple[int, ...] = ()
    played: bool = False

    @property
    def node(self) -> str:
        return _node(self.key)

    @property
    def facts(self) -> Iterator[str]:
        """All that the drawing says of it, in words."""
        if self.needs:
            yield _("needs %(conditions)s") % {"conditions": self.needs}
        relations = {
            _("leads to"): self.leads_to,
            _("helps to unlock"): self.unlocks,
            _("joins"): self.joins,
            _("closes"): self.closes,
        }
        yield from (f"{verb} {', '.join(map(str, keys))}" for verb, keys in relations.items() if keys)
        if self.shortest:
            yield _("on a shortest route")
        if self.step:
            yield _("played at step %(step)s") % {"step": self.step}
        elif self.played:
            yield _("opened")
        yield from (problem.message for problem in self.problems)


@dataclass(frozen=True)
class CaseMap:
    dot: str
    places: tuple[Place, ...]
    language: str
    # Which of "either" and "shown" its arrows include.
    lock_kinds: frozenset[str] = frozenset()

    @property
    def has_shortest(self) -> bool:
        return any(place.shortest for place in self.places)

    @property
    def has_played(self) -> bool:
        return any(place.played for place in self.places)

    @property
    def has_choices(self) -> bool:
        return any(place.closes for place in self.places)

    @property
    def has_problems(self) -> bool:
        return any(place.problems for place in self.places)


def case_map(
    case: Case,
    shortest: Iterable[Move | PageKey] = (),
    played: Iterable[Move | PageKey] = (),
    problems: Iterable[Problem] = (),
    urls: Mapping[PageKey, str] | None = None,
    counts: Mapping[PageKey, int] | None = None,
) -> CaseMap:
    """A route is moves or page keys, in order. The map names every card, so it spoils the case.

    Played pages are numbered by `counts`, or else from 1.
    """
    short, steps = _steps(shortest), _steps(played)
    trouble, unlocks, joins = _problems_by_page(problems), _unlocks(case), defaultdict(list)
    wording = _wording()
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
            step=(steps if counts is None else counts).get(key),
            played=key in steps,
            problems=tuple(trouble[key]),
            leads_to=tuple(
                dict.fromkeys(one.target for one in case.pages[key].actions if one.target in case.pages)
            ),
            unlocks=tuple(unlocks[key]),
            joins=tuple(joins[key]) if isinstance(key, int) else (),
            needs=read_all(case.conditions.get(key, ()), wording) if isinstance(key, int) else "",
            closes=case.rivals.get(key, ()) if isinstance(key, int) else (),
        )
        for key in keys
    )
    kinds = frozenset(kind for opened in unlocks.values() for kind in opened.values() if kind)
    return CaseMap("\n".join(_dot(case, places, short, unlocks)), places, case.language, kinds)


def _wording() -> Wording:
    return Wording(
        card=_("card {card}"),
        link=_("link “{link}”"),
        word=_("the word “{word}”"),
        shown=_("card {card} shown to card {to}"),
        both=" " + _("and") + " ",
        either=" " + _("or") + " ",
    )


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


def _unlocks(case: Case) -> Unlocks:
    opens: Unlocks = defaultdict(dict)
    for number, conditions in case.conditions.items():
        for condition in conditions:
            for supporter in condition.supporters(case):
                opens[supporter].setdefault(number, LOCK_KINDS.get(type(condition), ""))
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


def _dot(
    case: Case, places: tuple[Place, ...], short: Mapping[PageKey, int], unlocks: Unlocks
) -> Iterator[str]:
    yield "digraph {"
    yield "graph [rankdir=LR, bgcolor=transparent, nodesep=0.16, ranksep=0.45, pad=0.25]"
    if len(places) > LARGE:
        yield "graph [layout=nop, splines=false, outputorder=edgesfirst]"
    yield 'node [shape=box, style="rounded,filled", fontname=Helvetica, fontsize=13, margin="0.13,0.06"]'
    yield "edge [arrowsize=0.7]"
    for place in places:
        yield _dot_node(place, case)
    if len(places) > LARGE:
        yield from _grid(places)
    order = {INTRODUCTION: 0, **short}
    for place in places:
        arrows = [(target, "map-action") for target in place.leads_to]
        arrows += [
            (to, f"map-lock map-{kind}" if kind else "map-lock") for to, kind in unlocks[place.key].items()
        ]
        for target, classes in arrows:
            on_route = place.key in order and order.get(target, -1) > order[place.key]
            yield f'{place.node} -> {_node(target)} [class="{classes}{" map-shortest" * on_route}"]'
    for group in case.only_one:
        for first, second in pairwise(map(_node, group)):
            ends = "dir=both, arrowhead=tee, arrowtail=tee"
            yield f'{first} -> {second} [class="map-choice", {ends}, constraint=false]'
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


def _dot_node(place: Place, case: Case) -> str:
    states = {
        place.kind: True,
        "locked": place.locked,
        "shortest": place.shortest,
        "played": place.played,
        "error": any(problem.is_error for problem in place.problems),
        "warning": place.problems,
    }
    classes = " ".join(f"map-{name}" for name, holds in states.items() if holds)
    lines = [_label("! " * bool(place.problems) + place.name)]
    if isinstance(place.key, int) and (lock := case.locks.get(place.key)) and lock.word:
        lines.append(_label(f"“{lock.word[0]}”?"))
    label = "\\n".join([*lines, f"({place.step})"] if place.step else lines)
    shape = ", shape=note, style=filled" if place.kind == "document" else ""
    frames = ", peripheries=2" if place.locked else ""
    return f'{place.node} [id={place.node}, label="{label}", class="{classes}"{shape}{frames}]'
