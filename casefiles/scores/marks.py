"""What is marked beside a score."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from casefiles.rules.case import Case
from casefiles.rules.state import State

COUNTED = ("hints", "undos", "overturned", "early", "unjudged")
# The columns of a Result that its marks are made from.
MARKED = (*COUNTED, "missed", "sheet")


class Mark(NamedTuple):
    kind: str
    icon: str
    words: str


class Effort(NamedTuple):
    """What a table did besides drawing, in numbers that give nothing away."""

    count_with_misses: int
    misses: int
    words_asked: int
    choices_made: int


def choices_in(case: Case, state: State) -> list[int]:
    """The cards drawn that closed others."""
    return [number for number in state.drawn if number in case.rivals]


def effort_of(case: Case, state: State) -> Effort:
    return Effort(state.count, len(state.misses), len(state.asked), len(choices_in(case, state)))


def marks_of(row: Any, prefix: str = "", public: bool = False) -> list[Mark]:
    """`row` maps a Result's columns, each named with `prefix`, to their values."""
    counts = {kind: row.get(prefix + kind) for kind in (*COUNTED, "missed")}
    if public:
        # Beside a team's name, in front of the room, it reads as an accusation.
        del counts["early"]
    marks = [_mark(kind, count) for kind, count in counts.items() if count]
    return [Mark("sheet", "user", _("Best player’s sheet")), *marks] if row.get(prefix + "sheet") else marks


def _mark(kind: str, count: int) -> Mark:
    match kind:
        case "hints":
            icon, words = "lightbulb", ngettext("%(count)s hint", "%(count)s hints", count)
        case "undos":
            icon, words = "undo-2", ngettext("%(count)s undo", "%(count)s undos", count)
        case "missed":
            icon, words = "circle-x", ngettext("%(count)s miss", "%(count)s misses", count)
        case "overturned":
            icon = "gavel"
            words = ngettext("%(count)s verdict overturned", "%(count)s verdicts overturned", count)
        case "early":
            icon = "zap"
            words = ngettext(
                "%(count)s right before its evidence", "%(count)s right before their evidence", count
            )
        case _:
            icon = "circle-help"
            words = ngettext("%(count)s answer not judged", "%(count)s answers not judged", count)
    return Mark(kind, icon, words % {"count": count})
