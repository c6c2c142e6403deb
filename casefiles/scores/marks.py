"""What is marked beside a score."""

from typing import Any, NamedTuple

from django.utils.translation import ngettext

COUNTED = ("hints", "undos", "overturned", "early", "unjudged")


class Mark(NamedTuple):
    kind: str
    icon: str
    words: str


def marks_of(row: Any, prefix: str = "") -> list[Mark]:
    """`row` maps a Result's columns, each named with `prefix`, to their values."""
    counts = {kind: row[prefix + kind] for kind in COUNTED}
    return [_mark(kind, count) for kind, count in counts.items() if count]


def _mark(kind: str, count: int) -> Mark:
    match kind:
        case "hints":
            icon, words = "lightbulb", ngettext("%(count)s hint", "%(count)s hints", count)
        case "undos":
            icon, words = "undo-2", ngettext("%(count)s undo", "%(count)s undos", count)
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
