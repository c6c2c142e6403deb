"""How players on paper find a link's conclusion without being told which cards join.

Every line carries a number. When two lines join, the sum of their numbers names the flap to lift. A list
of flaps therefore gives nothing away, and a mark's number looks like any other.
"""

from dataclasses import dataclass
from random import Random

from casefiles.rules.case import Case
from casefiles.rules.lines import Line, lines_by_card

# Sums start above the numbers of a usual deck, so that nobody takes one for a card.
FIRST_SUM, LOWEST = 101, 20


@dataclass(frozen=True)
class LineNumbers:
    # For each card, its lines with their numbers.
    lines: dict[int, list[tuple[Line, int]]]
    # For each link's id, the number of its flap.
    sums: dict[str, int]


def number_lines(case: Case) -> LineNumbers:
    lines = lines_by_card(case)
    chance = Random(f"line numbers {case.solution.text}")
    totals = chance.sample(range(FIRST_SUM, FIRST_SUM + len(case.links)), len(case.links))
    sums = {link.id: total for link, total in zip(case.links, totals, strict=True)}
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
        numbers[link.cards[0], left] = chance.randint(LOWEST, sums[link.id] - LOWEST)
        numbers[link.cards[1], right] = sums[link.id] - numbers[link.cards[0], left]

    def number_of(card: int, line: Line) -> int:
        mark = chance.randint(LOWEST, chance.choice(totals or [FIRST_SUM]) - LOWEST)
        return numbers.get((card, line), mark)

    return LineNumbers(
        {card: [(line, number_of(card, line)) for line in lines[card]] for card in sorted(lines)}, sums
    )
