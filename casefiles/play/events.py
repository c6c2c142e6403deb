"""Entry to an event, and breaking its seal. Each change locks the event first and its games after."""

from uuid import UUID

from django.db import transaction
from django.dispatch import receiver

from casefiles.play import changes
from casefiles.play.models import Event, Game


def locked(event_id: int) -> Event:
    """Call in a transaction. While it lasts, no table can start and the seal cannot be broken."""
    return Event.objects.select_for_update().get(pk=event_id)


def _is_full(event: Event) -> bool:
    return event.tables is not None and event.games.filter(archived=False).count() >= event.tables


def table_started(event: Event) -> None:
    """Call with the event locked. Once full it stays closed, even if a table is then removed."""
    if _is_full(event):
        event.closed = True
        event.save(update_fields=["closed"])


@transaction.atomic
def open_solutions(event_id: int) -> None:
    """Finished tables see the solution at once, and the others when they finish."""
    event = locked(event_id)
    event.sealed = False
    event.save(update_fields=["sealed"])
    for game_id in event.games.filter(sealed=True).select_for_update().values_list("pk", flat=True):
        with changes.changing(game_id) as change:
            change.set(sealed=False)


@transaction.atomic
def open_if_all_done(event_id: int) -> None:
    """Never while entry is open: the first table to finish may be the only one that has started."""
    event = locked(event_id)
    tables = event.games.filter(archived=False)
    all_done = tables.exists() and not tables.filter(finished_at=None).exists()
    if event.sealed and all_done and event.closed:
        open_solutions(event_id)


def table_finished(game_id: UUID) -> None:
    if event_id := Game.objects.filter(pk=game_id).values_list("event", flat=True).first():
        open_if_all_done(event_id)


@receiver(changes.sealed_game_finished)
def _on_sealed_game_finished(game_id: UUID, **_: object) -> None:
    table_finished(game_id)


@transaction.atomic
def set_entry(event_id: int, closed: bool) -> None:
    """Reopening an event that was full lifts its limit."""
    event = locked(event_id)
    event.closed = closed
    if not closed and _is_full(event):
        event.tables = None
    event.save(update_fields=["closed", "tables"])
    open_if_all_done(event_id)
