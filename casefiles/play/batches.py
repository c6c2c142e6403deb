"""Changing many games while other tables go on playing."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from uuid import UUID

from casefiles.play.changes import Change, changing
from casefiles.play.models import Game


def change_each(game_ids: Iterable[UUID], act: Callable[[Change], object]) -> None:
    """Each in a transaction of its own. A game that has been deleted meanwhile is passed over."""
    for game_id in list(game_ids):
        began = time.monotonic()
        with suppress(Game.DoesNotExist), changing(game_id) as change:
            act(change)
        # SQLite keeps no queue of writers: they try now and then, so the lock must often be free.
        time.sleep(time.monotonic() - began)
