"""The rules page. Its tables are read from the rules, so that they cannot drift."""

from itertools import groupby

from ..rules.cards import SLOT_OF, Suit
from ..rules.presentations import reaction_to
from ..rules.visits import THRESHOLDS
from .forecasts import tie_order
from .lessons import LESSONS

REACTIONS = {
    "debate": "A debate.",
    "nothing": "Nothing useful.",
    "interrogation": "An interrogation.",
    "physical": "A secret, for a physical puzzle in the suit that you showed (any one suit for a major).",
    "mental": "A secret, for a mental puzzle in that same suit.",
    "gift": "A face-down secret for nothing. If there is none, or you hold its card, a raise.",
}
CHAPTERS = {
    "Case": ("goal", "clues", "suspects", "arranging", "actions", "companion"),
    "House": ("moving", "stairs", "checks", "physical", "mental", "obstructions", "rounds"),
    "People": ("presenting", "interrogation", "debate", "trust", "secrets", "shift", "raise"),
    "Evening": ("last-visit", "teacher", "another-day"),
}


def context() -> dict[str, object]:
    lessons = {lesson.key: lesson for lesson in LESSONS}
    rolls = {reaction: list(totals) for reaction, totals in groupby(range(2, 13), reaction_to)}
    return {
        "chapters": {title: [lessons[key] for key in keys] for title, keys in CHAPTERS.items()},
        "suits": [(suit, SLOT_OF[suit]) for suit in Suit],
        "reactions": [(_span(totals), REACTIONS[reaction]) for reaction, totals in rolls.items()],
        "thresholds": THRESHOLDS,
        "interrogation_ties": tie_order(debate=False),
        "debate_ties": tie_order(debate=True),
    }


def _span(totals: list[int]) -> str:
    return f"{totals[0]}–{totals[-1]}" if len(totals) > 1 else str(totals[0])
