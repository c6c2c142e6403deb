"""What a host does to all of an event's tables at once, from the common start to the declared ranks."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db.models import Q, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from casefiles.frame.outage import is_outage
from casefiles.play import events, results, turns
from casefiles.play.batches import change_each
from casefiles.play.changes import Change
from casefiles.play.models import Event, Game, Result
from casefiles.play.notices import Declined
from casefiles.play.standings import sheets_that_count
from casefiles.rules.records import state_from_data

WARNING = timedelta(seconds=60)

log = logging.getLogger(__name__)


def _run_clock(event: Event) -> None:
    if event.seconds_left and not (event.waiting or event.collect_at):
        event.ends_at, event.seconds_left = timezone.now() + timedelta(seconds=event.seconds_left), None


def _stop_clock(event: Event) -> None:
    if event.ends_at:
        left = round((event.ends_at - timezone.now()).total_seconds())
        event.ends_at, event.seconds_left = None, max(0, left)


def _require_play(event: Event) -> None:
    """A second screen may still show the buttons of an earlier moment."""
    if event.closed and events.all_done(event):
        raise Declined(_("Every table has finished."))
    if event.collect_at and event.collect_at <= timezone.now():
        raise Declined(_("The sheets are being collected."))


def start(event_id: int) -> None:
    with events.directing(event_id) as event:
        if event.waiting:
            event.waiting = False
            _run_clock(event)


def pause(event_id: int) -> None:
    with events.directing(event_id) as event:
        _stop_clock(event)
        if event.seconds_left == 0:
            _warn(event)


def resume(event_id: int) -> None:
    with events.directing(event_id) as event:
        _require_play(event)
        _run_clock(event)


def extend(event_id: int, minutes: int, seen: str = "") -> None:
    """This also gives a clock to an event without one, and calls off a collection.

    `seen` is the `clock_setting` on the host's page, so that a form sent twice adds its minutes once.
    """
    with events.directing(event_id) as event:
        _require_play(event)
        if seen and seen != event.clock_setting:
            raise Declined(_("The clock had just been changed, so no further time was added."))
        was_paused = bool(event.seconds_left) and not event.collect_at
        _stop_clock(event)
        event.seconds_left, event.collect_at = (event.seconds_left or 0) + 60 * minutes, None
        if not was_paused:
            _run_clock(event)


def announce(event_id: int, message: str) -> None:
    """An empty message takes the last one down."""
    with events.directing(event_id) as event:
        event.message = message


def _warn(event: Event) -> None:
    _stop_clock(event)
    event.collect_at = event.collect_at or timezone.now() + WARNING


def call_for_sheets(event_id: int) -> None:
    """The tables are warned now, and `keep_time` finishes them when the warning has run out."""
    with events.directing(event_id) as event:
        if event.waiting:
            raise Declined(_("The host has not started the event yet."))
        _require_play(event)
        _warn(event)


def call_off(event_id: int) -> None:
    with events.directing(event_id) as event:
        _require_play(event)
        event.collect_at, event.seconds_left = None, event.seconds_left or None
        _run_clock(event)


@contextmanager
def _sparing_the_rest(subject: str) -> Iterator[None]:
    """A fault in one event or game is logged, and holds up no other. An outage would stop them all."""
    try:
        yield
    except Exception as error:
        if is_outage(error):
            raise
        log.exception("%s could not be brought up to date.", subject)


def keep_time() -> None:
    """Act on every clock and warning that has run out. The next call does what an interruption left."""
    now = timezone.now()
    for event in Event.objects.filter(Q(ends_at__lte=now) | Q(collect_at__lte=now)):
        with _sparing_the_rest(f"Event {event.pk}"):
            if event.collect_at:
                _collect(event.pk)
            else:
                _run_out(event.pk)


def _run_out(event_id: int) -> None:
    with events.directing(event_id) as event:
        if event.ends_at and event.ends_at <= timezone.now():
            _warn(event)


def _collect(event_id: int) -> None:
    with events.directing(event_id) as event:
        if not event.collect_at or event.collect_at > timezone.now():
            return
        event.closed = True
    for game_id in list(events.tables_of(event).filter(finished_at=None).values_list("pk", flat=True)):
        with _sparing_the_rest(f"A table at event {event_id}"):
            change_each([game_id], _hand_in)
    events.open_if_all_done(event_id)
    with events.directing(event_id) as event:
        event.collect_at = event.seconds_left = None


def _hand_in(change: Change) -> None:
    if not change.now.state.finished:
        turns.finish(change, next(seat for seat in change.now.seats if seat.is_table), sure=True)


def unjudged_answers(event: Event) -> int:
    """On players' private sheets too, since nobody can judge those once the ranks are declared."""
    ranked = Result.with_sealed.filter(game__event=event, replay=False)
    shared = ranked.filter(game__individual=False).aggregate(answers=Sum("unjudged"))["answers"] or 0
    states = map(
        state_from_data, ranked.filter(game__individual=True).values_list("game__summary", flat=True)
    )
    return shared + sum(
        response.verdict == "unsure"
        for state in states
        for player in sheets_that_count(state)
        for response in state.sheets.get(player, {}).values()
    )


def declare(event_id: int) -> None:
    """Fix the ranks. The seal goes too, unless it is kept for the reveal."""
    with events.directing(event_id) as event:
        # First, so that on PostgreSQL no verdict slips in between the checks and the declaration.
        list(event.games.select_for_update(no_key=True).values_list("pk"))
        if not events.all_done(event):
            raise Declined(_("Ranks can be declared once every table has finished."))
        if unjudged_answers(event):
            raise Declined(_("Some answers have not been judged. Mark them first."))
        event.closed, event.declared_at = True, event.declared_at or timezone.now()
        event.ends_at = event.seconds_left = event.collect_at = None
        if not event.host_reveals:
            events.unseal(event)


def catch_up() -> None:
    """After a start: work out the results that an earlier version left out, and break any overdue seal."""
    scored = Game.objects.filter(finished_at__isnull=False, relaxed=False, playtest=False, archived=False)
    doubtful = Q(result__sheet=None) & (Q(result__boxes="") | Q(result__overturned__gt=0))
    outdated = scored.filter(Q(result=None) | doubtful)
    for game_id in outdated.values_list("pk", flat=True):
        with _sparing_the_rest(f"Game {game_id}"):
            change_each([game_id], lambda change: results.record_result(change.now))
    for event_id in Event.objects.filter(sealed=True, closed=True).values_list("pk", flat=True):
        with _sparing_the_rest(f"Event {event_id}"):
            events.open_if_all_done(event_id)
