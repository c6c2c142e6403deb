"""Moving an event's table to another device, by a code from the host."""

import secrets
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from casefiles.play import rooms
from casefiles.play.changes import changing
from casefiles.play.models import Event, Rescue, Seat, Visit

CODE_LENGTH = 8
LIFETIME = timedelta(minutes=15)


def new_code() -> str:
    return "".join(secrets.choice(rooms.CODE_ALPHABET) for _ in range(CODE_LENGTH))


def usable() -> QuerySet[Rescue]:
    return Rescue.objects.filter(used_at=None, expires_at__gt=timezone.now())


@transaction.atomic
def issue(game_id: UUID, host: str) -> Rescue:
    """Any earlier code for this table lapses."""
    now = timezone.now()
    usable().filter(game=game_id).update(expires_at=now)
    return Rescue.objects.create(game_id=game_id, host=host, code=new_code(), expires_at=now + LIFETIME)


def redeem(event: Event, typed: str, browser: str) -> Seat | None:
    """The table's new seat, or None if the code is wrong, used or out of date. The old seat is shut out."""
    matching = usable().filter(game__event=event, code=rooms.tidy_code(typed))
    game_id = matching.values_list("game", flat=True).first()
    if game_id is None:
        return None
    with changing(game_id) as change:
        if not matching.update(used_at=timezone.now()):
            return None
        # A new row, since sockets and caches know the old device by its row.
        Seat.objects.filter(game=game_id, is_table=True).update(removed=True, token=None)
        table = Seat.objects.create(game_id=game_id, is_table=True, token=secrets.token_urlsafe(16))
        Visit.objects.create(browser=browser, seat=table)
        if rooms.open_code(change.now):
            # The old device knows the room's code.
            change.set(**rooms.new_room())
    return table
