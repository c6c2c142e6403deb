"""How players on paper find a link's conclusion without being told which cards join.

Every line carries a number. When two lines join, the sum of their numbers names the flap to lift. A list
of flaps therefore gives nothing away, and a mark's number looks like any other.
"""

from dataclasses import dataclass
from random import Random

from casefiles.cases.printing.paper_lines import paper_lines
from casefiles.rules.case import Case
from casefiles.rules.lines import Line

# Sums start above the numbers of a usual deck, so that nobody takes one for a card.
FIRST_SUM, LOWEST = 101, 20


@dataclass(frozen=True)
class LineNumbers:
    # For each card, its lines with their numbers.
    lines: dict[int, list[tuple[Line, int]]]
    # For each link's id, the number of its flap.
    sums: dict[str, int]


def number_lines(case: Case) -> LineNumbers:
    lines = paper_lines(case)
    sums = {link.id: total for total, link in enumerate(case.links, FIRST_SUM)}
    numbers: dict[tuple[int, Line], int] = {}
    for link in case.links:
        left, right = next(
            (left, right)
            for left in lines[link.cards[0]]
            for right in lines[link.cards[1]]
            if left.colour == right.colour == link.colour
            and left.right == right.left
            and (link.cards[0], left) not in numbers
        )
        numbers[link.cards[0], left] = _any_number(link.cards[0], left)
        numbers[link.cards[1], right] = sums[link.id] - numbers[link.cards[0], left]

    def number_of(card: int, line: Line) -> int:
        return numbers.get((card, line)) or _any_number(card, line)

    return LineNumbers(
        {card: [(line, number_of(card, line)) for line in lines[card]] for card in sorted(lines)}, sums
    )


def _any_number(card: int, line: Line) -> int:
    return Random(f"{card} {line.colour} {line.left}").randint(LOWEST, FIRST_SUM - LOWEST)
