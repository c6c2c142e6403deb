"""Who is asking. A token that is wrong, revoked or not allowed to do something looks like a missing page."""

from typing import NamedTuple
from uuid import UUID

from cachetools.func import ttl_cache
from django.http import Http404

from casefiles.play.models import Game, Seat
from casefiles.play.snapshot import REMEMBERED_SECONDS, SeatView, Snapshot, current


class Ticket(NamedTuple):
    """Where a token was issued. Whether it still holds is for the game's snapshot to say."""

    token: str
    seat_id: int
    game_id: UUID


@ttl_cache(maxsize=20_000, ttl=REMEMBERED_SECONDS)
def ticket_for(token: str) -> Ticket:
    row = Seat.objects.filter(token=token).values_list("pk", "game_id").first()
    if row is None:
        raise Http404
    return Ticket(token, *row)


def seat_in(snapshot: Snapshot, ticket: Ticket, table_only: bool = False) -> SeatView:
    seat = snapshot.seat(ticket.seat_id)
    if seat is None or (table_only and not seat.is_table):
        raise Http404
    return seat


class Sitting(NamedTuple):
    ticket: Ticket
    seat: SeatView
    game: Snapshot


def sitting_for(token: str, table_only: bool = False) -> Sitting:
    ticket = ticket_for(token)
    try:
        game = current(ticket.game_id)
    except Game.DoesNotExist as error:
        raise Http404 from error
    return Sitting(ticket, seat_in(game, ticket, table_only), game)
