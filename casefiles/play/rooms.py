"""Room codes, and the players who come in by them."""

import secrets
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from casefiles.cases.models import Comment
from casefiles.play.changes import Change
from casefiles.play.models import Game, Seat
from casefiles.play.notices import REFUSALS, Declined
from casefiles.play.snapshot import SeatView, Snapshot
from casefiles.rules import leads, scoring
from casefiles.rules.case import PageKey
from casefiles.rules.moves import Discard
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
    return any(player and fold(player) == fold(name) for player in game.state.sheets)


def discard_sheets_without_players(change: Change, at_the_end: bool = False) -> None:
    """So that nobody inherits a private sheet by taking its name, and only those who play are ranked."""
    game = change.now
    if game.state.finished:
        return
    kept = {player.name for player in game.players if game.individual or not at_the_end}
    for name in game.state.sheets:
        if name is not None and name not in kept:
            change.play(Discard(name), None)


def _name_taken() -> Declined:
    return Declined(_("Somebody at this table already has that name. Add an initial, or choose another."))


def _table_full() -> Declined:
    return Declined(_("This table is full: it seats %(limit)s players.") % {"limit": MAX_PLAYERS})


def join(change: Change, name: str) -> Seat:
    """Seat a phone. It takes over a player who has no phone and no answers, or whose seat was handed over."""
    discard_sheets_without_players(change)
    game = change.now
    namesake = _namesake(game, name)
    if namesake and not namesake.handed_over and (namesake.has_phone or _has_sheet(game, name)):
        advice = _("If that is you, ask for “Move to a new device” under Players on the shared screen.")
        raise Declined(f"{_name_taken().message} {advice}")
    if not namesake and _has_sheet(game, name):
        raise _name_taken()
    if not namesake and len(game.players) >= MAX_PLAYERS:
        raise _table_full()
    seat = Seat.objects.get(pk=namesake.id) if namesake else Seat(game_id=game.id, name=name)
    seat.token, seat.handed_over = secrets.token_urlsafe(16), False
    seat.save()
    return seat


def add_player(change: Change, name: str) -> None:
    discard_sheets_without_players(change)
    game = change.now
    if _namesake(game, name) or _has_sheet(game, name):
        raise _name_taken()
    if len(game.players) >= MAX_PLAYERS:
        raise _table_full()
    Seat.objects.create(game_id=game.id, name=name)


def remove_player(change: Change, seat_id: int) -> None:
    game = change.now
    seat = game.seat(seat_id)
    if seat is None or seat.is_table:
        return
    Seat.objects.filter(pk=seat_id).update(removed=True, token=None)
    discard_sheets_without_players(change)
    if seat.has_phone and open_code(game):
        # Their phone knows the old code.
        change.set(**new_room())


def hand_over(change: Change, seat_id: int) -> None:
    """Shut out the player's phone, if any. The next to join under their name gets the seat and its sheet."""
    game = change.now
    seat = game.seat(seat_id)
    if seat is None or seat.is_table:
        raise Declined(_("That player has left the table."))
    # A new row, since sockets and caches know the old phone by its row.
    Seat.objects.filter(pk=seat_id).update(removed=True, token=None)
    new = Seat.objects.create(game_id=game.id, name=seat.name, handed_over=True)
    if game.is_trial:
        Comment.objects.filter(game=game.id, seat=seat_id).update(seat=new.pk)
    if seat.has_phone or not open_code(game):
        change.set(**new_room())


def set_individual(change: Change, individual: bool) -> None:
    """Private sheets are kept while this is off, and count again if it is on at the end."""
    if change.now.state.finished:
        raise Declined(str(REFUSALS["finished"]))
    change.set(individual=individual)


def vote(change: Change, seat: SeatView, lead: PageKey) -> None:
    game = change.now
    if game.state.finished or not leads.can_take(game.case, game.state, lead):
        raise Declined(_("That lead is no longer open."))
    Seat.objects.filter(pk=seat.id).update(vote=str(lead), voted_at_count=game.state.count)


def be_ready(change: Change, seat: SeatView, ready: bool) -> None:
    game = change.now
    Seat.objects.filter(pk=seat.id).update(
        ready_to_leave_box=scoring.current_box(game.case, game.state) if ready else 0
    )
