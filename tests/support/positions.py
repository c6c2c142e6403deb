from casefiles.formats.walkthrough import read_moves
from casefiles.rules.game import replay


def after(case, *walkthrough):
    """The state after those moves, written as in a walkthrough with `;` between them."""
    text = "\n".join(walkthrough).replace(";", "\n")
    return replay(case, [move for _, move in read_moves(text)])


def draws(first, last):
    return "; ".join(f"draw {number}" for number in range(first, last + 1))


WORKED_EXAMPLE = "; ".join(
    [
        draws(1, 30),
        "answer 1 Fuchsia",
        "answer 2 the cellar",
        draws(31, 45),
        "answer 3 a knife",
        "draw 46",
        "answer 2 the attic",
        "finish",
    ]
)
