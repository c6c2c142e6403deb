"""Room codes, and the players who come in by them."""

import secrets
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from casefiles.play.changes import Change
from casefiles.play.models import Game, Seat
from casefiles.play.notices import Declined
from casefiles.play.snapshot import SeatView, Snapshot, load_seats
from casefiles.rules import leads, scoring
from casefiles.rules.case import PageKey
from casefiles.rules.words import fold

# No 0/O/Q, 1/I/L, 2/Z, 5/S, 6/G, 8/B or U/V.
CODE_ALPHABET = "ACDEFHJKMNPRTWXY3479"
CODE_LENGTH = 6
CODE_LIFETIME = timedelta(hours=6)
MAX_PLAYERS = 6


def new_room() -> dict[str, Any]:
    while True:
        code = "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))
        if game_behind(code) is None:
            return {"room_code": code, "room_expires_at": timezone.now() + CODE_LIFETIME}


def tidy_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper()


def game_behind(code: str) -> UUID | None:
    rooms = Game.objects.filter(room_code=code, room_expires_at__gt=timezone.now())
    return rooms.values_list("pk", flat=True).first() if code else None


def open_code(game: Snapshot) -> str:
    """The room's code, or nothing if the room is closed or its code has expired."""
    return game.room_code if game.room_expires_at and game.room_expires_at > timezone.now() else ""


def close_room(change: Change) -> None:
    change.set(room_code="", room_expires_at=None)


def _namesake(game: Snapshot, name: str) -> SeatView | None:
    return next((player for player in game.players if fold(player.name) == fold(name)), None)


def _has_sheet(game: Snapshot, name: str) -> bool:
    """True of removed players too, so that nobody inherits a private sheet by taking its name."""
    return any(player and fold(player) == fold(name) for player in game.state.sheets)


def _name_taken() -> Declined:
    return Declined(_("Somebody at this table already has that name. Add an initial, or choose another."))


def _table_full() -> Declined:
    return Declined(_("This table is full: it seats %(limit)s players.") % {"limit": MAX_PLAYERS})


def join(change: Change, name: str) -> Seat:
    """Seat a phone. It takes over a player named at the start, unless they have answers of their own."""
    game = change.now
    namesake = _namesake(game, name)
    if (namesake and namesake.has_phone) or _has_sheet(game, name):
        raise _name_taken()
    if not namesake and len(game.players) >= MAX_PLAYERS:
        raise _table_full()
    seat = Seat.objects.get(pk=namesake.id) if namesake else Seat(game_id=game.id, name=name)
    seat.token = secrets.token_urlsafe(16)
    seat.save()
    change.refresh(seats=load_seats(game.id))
    return seat


def add_player(change: Change, name: str) -> None:
    game = change.now
    if _namesake(game, name) or _has_sheet(game, name):
        raise _name_taken()
    if len(game.players) >= MAX_PLAYERS:
        raise _table_full()
    Seat.objects.create(game_id=game.id, name=name)
    change.refresh(seats=load_seats(game.id))


def remove_player(change: Change, seat_id: int) -> None:
    game = change.now
    seat = game.seat(seat_id)
    if seat is None or seat.is_table:
        return
    Seat.objects.filter(pk=seat_id).update(removed=True, token=None)
    change.refresh(seats=load_seats(game.id))
    if seat.has_phone and open_code(game):
        # Their phone knows the old code.
        change.set(**new_room())


def vote(change: Change, seat: SeatView, lead: PageKey) -> None:
    game = change.now
    if game.state.finished or not leads.can_take(game.case, game.state, lead):
        raise Declined(_("That lead is no longer open."))
    Seat.objects.filter(pk=seat.id).update(vote=str(lead), voted_at_count=game.state.count)
    change.refresh(seats=load_seats(game.id))


def be_ready(change: Change, seat: SeatView, ready: bool) -> None:
    game = change.now
    Seat.objects.filter(pk=seat.id).update(
        ready_to_leave_box=scoring.current_box(game.case, game.state) if ready else 0
    )
    change.refresh(seats=load_seats(game.id))
