"""Entry to an event, and breaking its seal. Each change locks the event first and its games after."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.db.models import F, QuerySet
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext as _

from casefiles.play import changes, hub, rooms
from casefiles.play.briefing import ranks_are_fixed
from casefiles.play.models import Event, Game, Result
from casefiles.play.notices import Declined


def locked(event_id: int) -> Event:
    """Call in a transaction. While it lasts, no table can start and the seal cannot be broken."""
    return Event.objects.select_for_update(no_key=True).get(pk=event_id)


@contextmanager
def directing(event_id: int) -> Iterator[Event]:
    """Save the event as the block leaves it. One statement tells every table, however many there are."""
    with transaction.atomic():
        event = locked(event_id)
        yield event
        event.save()
        tell_tables(event)


def tell_tables(event: Event) -> None:
    game_ids = list(event.games.values_list("pk", flat=True))
    event.games.update(version=F("version") + 1)

    def wake_screens() -> None:
        for game_id in game_ids:
            hub.publish(game_id, None)

    transaction.on_commit(wake_screens)


def tables_of(event: Event) -> QuerySet[Game]:
    return event.games.filter(archived=False)


def _is_full(event: Event) -> bool:
    return event.tables is not None and tables_of(event).count() >= event.tables


def table_started(event: Event) -> None:
    """Call with the event locked. Once full it stays closed, even if a table is then removed."""
    if _is_full(event):
        event.closed = True
        event.save(update_fields=["closed"])


def all_done(event: Event, without: UUID | None = None) -> bool:
    tables = tables_of(event).exclude(pk=without) if without else tables_of(event)
    return tables.exists() and not tables.filter(finished_at=None).exists()


def unseal(event: Event) -> None:
    """Call while `directing`. Each result was worked out when its table finished, so this is quick."""
    if event.sealed:
        event.sealed, event.closed, event.opened_at = False, True, timezone.now()
        event.games.update(sealed=False)
        Result.with_sealed.filter(game__event=event).update(sealed=False)


def open_solutions(event_id: int) -> None:
    """Finished tables see the solution at once, and the others when they finish. Entry closes for good."""
    with directing(event_id) as event:
        unseal(event)


@transaction.atomic
def open_if_all_done(event_id: int) -> None:
    """Never while entry is open: the first table to finish may be the only one that has started."""
    event = locked(event_id)
    if event.opens_by_itself and event.closed and all_done(event):
        open_solutions(event_id)


def waits_only_for(event: Event, game_id: UUID) -> bool:
    """Whether taking this table away would break the seal."""
    return event.opens_by_itself and event.closed and all_done(event, without=game_id)


def set_archived(game_id: UUID, archived: bool) -> None:
    """A table at an event is told, or it would play on for a rank that it cannot have."""
    with changes.changing(game_id) as change:
        change.columns["archived"] = archived
        if change.now.briefing.key:
            change.refresh(briefing=change.now.briefing._replace(archived=archived))


def withdraw(game_id: UUID) -> None:
    """A false start. Its phones lose their seats, so that they join the table that replaces it."""
    set_archived(game_id, True)
    with changes.changing(game_id) as change:
        rooms.close_room(change)
        for player in change.now.players:
            rooms.remove_player(change, player.id)


def table_finished(game_id: UUID) -> None:
    if event_id := Game.objects.filter(pk=game_id).values_list("event", flat=True).first():
        open_if_all_done(event_id)


@receiver(changes.sealed_game_finished)
def _on_sealed_game_finished(game_id: UUID, **_: object) -> None:
    table_finished(game_id)


def require_undeclared(event_id: int | None) -> None:
    """Call in the transaction that is about to change a table's place, if it is at an event."""
    if event_id and locked(event_id).declared_at:
        raise ranks_are_fixed()


@transaction.atomic
def set_entry(event_id: int, closed: bool) -> None:
    """Reopening an event that was full lifts its limit. Raises Declined if it is too late to reopen."""
    event = locked(event_id)
    if not closed and not event.may_reopen:
        raise Declined(_("It is too late to reopen entry: a new table could know the solution."))
    event.closed = closed
    if not closed and _is_full(event):
        event.tables = None
    event.save(update_fields=["closed", "tables"])
    open_if_all_done(event_id)
