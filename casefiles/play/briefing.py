"""What an event means for one of its tables just now: what it shows there, and what it forbids."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from casefiles.play.models import Event
from casefiles.play.notices import Declined
from casefiles.rules.moves import Answer, Discard, Finish, Judge, Move


class Briefing(NamedTuple):
    """The event's columns of the same names. The defaults are for a game outside any event."""

    name: str = ""
    key: str = ""
    waiting: bool = False
    ends_at: datetime | None = None
    seconds_left: int | None = None
    message: str = ""
    collect_at: datetime | None = None
    host_set_questions: bool = False
    host_marks: bool = False
    host_reveals: bool = False
    declared_at: datetime | None = None
    revealing: bool = False
    # This one is the game's own.
    archived: bool = False

    @property
    def tables_judge(self) -> bool:
        return not (self.host_marks or self.declared_at)

    def require(self, move: Move, by_host: bool) -> None:
        """Raises Declined if the event does not allow this move now."""
        if isinstance(move, Judge):
            if self.declared_at:
                raise ranks_are_fixed()
            if self.host_marks and not by_host:
                raise Declined(_("The host marks the answers at this event."))
        elif self.waiting:
            raise Declined(_("The host has not started the event yet."))
        elif self.collect_at and not isinstance(move, Finish | Discard):
            # By the clock, so that the last table to be collected gets no more time than the first.
            if timezone.now() >= self.collect_at:
                raise Declined(_("The sheets are being collected."))
            if not isinstance(move, Answer):
                raise Declined(_("Time is up. You can still save your answers."))


NO_EVENT = Briefing()


def ranks_are_fixed() -> Declined:
    return Declined(_("The event’s ranks have been declared, so they can no longer change."))


def load_briefing(game_id: UUID) -> Briefing:
    event = Event.objects.filter(games=game_id).annotate(archived=F("games__archived"))
    row = event.values_list(*Briefing._fields).first()
    return Briefing(*row) if row else NO_EVENT
