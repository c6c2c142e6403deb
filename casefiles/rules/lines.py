"""Where each card's coloured lines meet its edges (R7): declared links join, and nothing else does."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import cycle
from random import Random

from casefiles.rules.case import COLOURS, Case

# Heights are in percent of the card. Twenty of them lie 4.5% apart: 5.4 mm on a 120 mm card.
TOP, BOTTOM, HEIGHTS = 7.25, 92.75, 20
# Each link needs a height to itself, and two are kept for the ends that join nothing.
MAX_PLAIN_LINKS = HEIGHTS - 2
# A colour's heights are dealt again, this often at most, while one of its lines hides another on a card.
ATTEMPTS = 50

# Stroke patterns, in line widths, so that colour is never the only cue.
DASHES = {
    "red": "",
    "orange": "4 1",
    "yellow": "1 1",
    "green": "3 1 1 1",
    "blue": "2 2",
    "purple": "3 1 1 1 1 1",
}


@dataclass(frozen=True, order=True)
class Line:
    colour: str
    left: float
    right: float


def lines_by_card(case: Case) -> dict[int, tuple[Line, ...]]:
    """A link joins with its first card on the left, and the other way round too where heights allow."""
    lines: dict[int, list[Line]] = defaultdict(list)
    for colour in COLOURS:
        # Seeded by text that players have not seen, so that heights cannot be worked back to links.
        chance = Random(f"{colour} {case.solution.text}")
        for _ in range(ATTEMPTS):
            placed = _place(case, colour, chance)
            if not any(_covers(line, other) for number, line in placed for other in lines[number]):
                break
        for number, line in placed:
            lines[number].append(line)
    return {number: tuple(sorted(found)) for number, found in lines.items() if found}


def _place(case: Case, colour: str, chance: Random) -> list[tuple[int, Line]]:
    links = [link for link in case.links if link.colour == colour]
    marked = [card.number for card in case.cards for mark in card.marks if mark == colour]
    count = max(HEIGHTS, len(links) + 2)
    heights = [round(TOP + (BOTTOM - TOP) * step / (count - 1), 2) for step in range(count)]
    chance.shuffle(heights)
    both_ways = 2 * len(links) + 2 <= count
    joints = [(heights.pop(), heights.pop() if both_ways else None) for _ in links]
    # Loose left ends and loose right ends share no height, so they never meet.
    lefts, rights = cycle(heights[::2]), cycle(heights[1::2])
    placed = []
    for link, (inner, outer) in zip(links, joints, strict=True):
        placed.append((link.cards[0], Line(colour, outer or next(lefts), inner)))
        placed.append((link.cards[1], Line(colour, inner, outer or next(rights))))
    return placed + [(number, Line(colour, next(lefts), next(rights))) for number in marked]


def _covers(line: Line, other: Line) -> bool:
    return line.left == other.left or line.right == other.right


def laid_out(case: Case, first: int, second: int) -> tuple[int, int]:
    """The two cards as (left, right), the way round in which their link, if any, joins."""
    links = case.links_between(first, second)
    return links[0].cards if links else (first, second)
