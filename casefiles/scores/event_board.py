"""Where an event stands, in counts and scores only: no question, answer or card."""

from functools import cached_property
from itertools import islice
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from casefiles.play import evening, events
from casefiles.play.deck import deck_for
from casefiles.play.models import Event
from casefiles.scores import ranking
from casefiles.scores.statistics import percent

Row = dict[str, Any]

# With more tables than this, the board is set in smaller type and in columns.
ROOMY = 8


class EventBoard:
    def __init__(self, event: Event, public: bool = True) -> None:
        self.event, self.public = event, public
        tables = events.tables_of(event).order_by("started_at")
        self.tables = list(tables.values("pk", "team", "drawn", "finished_at", "sealed", "replay"))
        self.started = len(self.tables)
        self.done = sum(table["finished_at"] is not None for table in self.tables)

    @property
    def all_done(self) -> bool:
        return 0 < self.done == self.started

    @property
    def in_play(self) -> bool:
        return not (self.event.waiting or (self.event.closed and self.all_done))

    @property
    def may_collect(self) -> bool:
        return self.done < self.started and not (self.event.waiting or self.event.collect_at)

    @property
    def is_crowded(self) -> bool:
        return self.started > ROOMY

    @property
    def shows_clock(self) -> bool:
        has_clock = self.event.ends_at or self.event.seconds_left
        return bool(has_clock) and (self.in_play or self.event.waiting)

    @cached_property
    def unjudged(self) -> int:
        return evening.unjudged_answers(self.event)

    @property
    def heading(self) -> str:
        if not self.started:
            return _("Waiting for the first table")
        if self.event.waiting:
            return _("Tables in the waiting room: %(started)s") % {"started": self.started}
        if self.in_play or self.event.sealed:
            return _("Tables finished: %(done)s of %(started)s") % {
                "done": self.done,
                "started": self.started,
            }
        return _("Provisional ranks") if self.event.is_provisional else _("Final ranks")

    @property
    def remark(self) -> str:
        event = self.event
        if not event.sealed:
            provisional = self.done and event.is_provisional
            return _("Ranks can still change until the host declares them.") if provisional else ""
        if event.host_reveals:
            return _("The solution and the scores stay sealed until the host tells them.")
        if event.host_marks:
            return _("The solution and the scores stay sealed until the host has marked the answers.")
        if event.closed:
            return _("The solution and the scores stay sealed until every table is done.")
        return _("The solution and the scores stay sealed until entry closes and every table is done.")

    @cached_property
    def playing(self) -> list[Row]:
        """The tables that have no score to show yet."""
        size = deck_for(self.event.edition.digest).case.size
        doing = _("Ready") if self.event.waiting else _("Playing")
        progress = {
            count: {
                "cards": ngettext("%(count)s card", "%(count)s cards", count) % {"count": count},
                "width": percent(min(count, size), size),
            }
            for count in {table["drawn"] for table in self.tables}
        }
        return [
            {**table, **progress[table["drawn"]], "doing": doing}
            for table in self.tables
            if table["sealed"] or table["finished_at"] is None
        ]

    @cached_property
    def rankings(self) -> list[list[Row]]:
        return rankings_of(self.event, self.public)


def rankings_of(event: Event, public: bool = True, with_sealed: bool = False) -> list[list[Row]]:
    """One for each scale of points, the most played first."""
    boards = ranking.boards(with_sealed, game__event=event)
    rows = ranking.rows_for([entry for board in boards for entry in board.entries], public)
    for row in rows:
        if row["unjudged"] and not row["total"]:
            # As in a boxed event before its marking, where everybody would be first.
            row["place"] = None
    in_order = iter(rows)
    return [list(islice(in_order, len(board.entries))) for board in boards]
