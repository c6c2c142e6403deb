"""Where the coloured lines meet the edges of printed cards (R7).

Cards that are cut cannot be dealt again, so here no text has a say, as the solution has on screen. Each
line takes the first free height in an order of its own, so a new link or mark moves no earlier link.
"""

from collections import defaultdict
from random import Random

from casefiles.rules.case import COLOURS, Case
from casefiles.rules.lines import BOTTOM, HEIGHTS, TOP, Line

Lines = dict[int, list[Line]]


def paper_lines(case: Case) -> Lines:
    lines: Lines = defaultdict(list)
    colours = [_Colour(case, colour, lines) for colour in COLOURS]
    for link in case.links:
        colours[COLOURS.index(link.colour)].join(*link.cards)
    for colour in colours:
        colour.finish()
    return {number: sorted(found) for number, found in lines.items()}


class _Colour:
    def __init__(self, case: Case, name: str, lines: Lines) -> None:
        self.case, self.name, self.lines = case, name, lines
        links = sum(link.colour == name for link in case.links)
        count = max(HEIGHTS, links + 2)
        self.both_ways = 2 * links + 2 <= count
        self.free = [round(TOP + (BOTTOM - TOP) * step / (count - 1), 2) for step in range(count)]
        # Loose left ends and loose right ends share no height, so they never meet.
        self.lefts, self.rights = self.free[::2], self.free[1::2]
        # No link may take the last height of either side.
        self.kept = [Random(name).choice(side) for side in (self.lefts, self.rights)]
        self.one_way: list[tuple[int, int, float]] = []

    def join(self, first: int, second: int) -> None:
        inner = self._joint(first, second)
        if self.both_ways:
            outer = self._joint(second, first)
            self.lines[first].append(Line(self.name, outer, inner))
            self.lines[second].append(Line(self.name, inner, outer))
        else:
            self.one_way.append((first, second, inner))

    def finish(self) -> None:
        """Gives heights to the ends that join nothing, once every link has its own."""
        for first, second, inner in self.one_way:
            self.lines[first].append(Line(self.name, self._loose(self.lefts, first), inner))
            self.lines[second].append(Line(self.name, inner, self._loose(self.rights, second)))
        for card in sorted(self.case.cards, key=lambda card: card.number):
            for _ in range(card.marks.count(self.name)):
                ends = self._loose(self.lefts, card.number), self._loose(self.rights, card.number)
                self.lines[card.number].append(Line(self.name, *ends))

    def _joint(self, *cards: int) -> float:
        height = self._best([one for one in self.free if one not in self.kept], cards)
        self.free.remove(height)
        return height

    def _loose(self, side: list[float], card: int) -> float:
        return self._best([one for one in side if one in self.free], (card,))

    def _best(self, heights: list[float], cards: tuple[int, ...]) -> float:
        """If it can be helped, not a height where these cards have a line already."""
        used = {end for card in cards for line in self.lines[card] for end in (line.left, line.right)}
        return min(heights, key=lambda one: (one in used, Random(f"{self.name} {cards} {one}").random()))
