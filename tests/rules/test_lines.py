from dataclasses import replace
from itertools import permutations

import pytest

from casefiles.rules.case import Link
from casefiles.rules.lines import MAX_PLAIN_LINKS, laid_out, lines_by_card
from tests.support.cases import chain
from tests.support.random_cases import random_case


def crowded(links):
    case = chain(80)
    cards = tuple(replace(card, marks=("red",)) if card.number > 50 else card for card in case.cards)
    return replace(
        case, cards=cards, links=tuple(Link(str(n), "red", (n, n + 25)) for n in range(1, links + 1))
    )


@pytest.mark.parametrize(
    "case", [*map(random_case, range(20)), crowded(9), crowded(10), crowded(MAX_PLAIN_LINKS)]
)
def test_declared_links_join_and_everything_else_misses_plainly(case):
    lines = lines_by_card(case)
    for first, second in permutations(lines, 2):
        left, right = laid_out(case, first, second)
        gaps = [
            (a.colour, abs(a.right - b.left))
            for a in lines[left]
            for b in lines[right]
            if a.colour == b.colour
        ]
        declared = {link.colour for link in case.links_between(left, right)}
        assert {colour for colour, gap in gaps if gap == 0} == declared
        assert all(gap == 0 or gap >= 4.49 for _, gap in gaps)
