"""Waking the sockets that watch a game: directly in this process, and through Redis in others."""

import asyncio
import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from uuid import UUID

from channels.db import database_sync_to_async
from django.conf import settings
from django.db import Error as DatabaseError

from casefiles.play.models import Game
from casefiles.play.snapshot import Snapshot, current

HEAD_START_SECONDS = 0.05

log = logging.getLogger(__name__)


class Watcher:
    """One socket's doorbell. Rings that come faster than it answers are merged."""

    def __init__(self) -> None:
        self.rung = asyncio.Event()
        self.snapshot: Snapshot | None = None
        # Something changed of which this process holds no snapshot.
        self.must_read = False
        self.is_table = False
        # Works out what its socket would send for that version, and sends nothing.
        self.prepare: Callable[[Snapshot], object] = lambda coming: None

    def ring(self, snapshot: Snapshot | None) -> None:
        if snapshot is None:
            self.must_read = True
        elif self.snapshot is None or self.snapshot.version < snapshot.version:
            self.snapshot = snapshot
        self.rung.set()


_watchers: dict[UUID, set[Watcher]] = {}
# The newest version that each watched game's sockets have been handed.
_rung_with: dict[UUID, int] = {}
_loop: asyncio.AbstractEventLoop | None = None
_follower: asyncio.Task[None] | None = None


@contextmanager
def watching(game_id: UUID) -> Iterator[Watcher]:
    global _loop, _follower
    _loop = asyncio.get_running_loop()
    if settings.REDIS_URL and (_follower is None or _follower.done()):
        _follower = asyncio.create_task(_follow_other_workers())
    watcher = Watcher()
    _watchers.setdefault(game_id, set()).add(watcher)
    try:
        yield watcher
    finally:
        _watchers[game_id].discard(watcher)
        if not _watchers[game_id]:
            del _watchers[game_id]
            _rung_with.pop(game_id, None)


def open_sockets() -> int:
    # A copy, since the loop's thread may be changing it.
    return sum(map(len, list(_watchers.values())))


def _in_turn(game_id: UUID) -> list[Watcher]:
    """Phones first: one update serves them all, and the shared screen needs its own."""
    return sorted(_watchers.get(game_id, ()), key=lambda watcher: watcher.is_table)


def ring(game_id: UUID, snapshot: Snapshot | None = None) -> None:
    for watcher in _in_turn(game_id):
        watcher.ring(snapshot)
    if snapshot and game_id in _watchers:
        _rung_with[game_id] = max(snapshot.version, _rung_with.get(game_id, 0))


def _from_a_thread(game_id: UUID, work: Callable[[], object]) -> bool:
    """Have the loop do it, if the game has sockets here."""
    if _loop is not None and game_id in _watchers:
        # The loop is closed when the server is stopping.
        with suppress(RuntimeError):
            _loop.call_soon_threadsafe(work)
            return True
    return False


def foretell(coming: Snapshot) -> None:
    """Call from any thread, just before the commit. The update is then worked out while the disk is busy."""
    _from_a_thread(coming.id, lambda: _prepare(coming))


def _prepare(coming: Snapshot) -> None:
    # Most of the work is the same for every socket.
    if watchers := _in_turn(coming.id):
        watchers[0].prepare(coming)


def publish(game_id: UUID, snapshot: Snapshot | None) -> None:
    """Call from any thread, after the commit. None means that the game is gone."""
    _from_a_thread(game_id, lambda: ring(game_id, snapshot))
    if settings.REDIS_URL:
        from casefiles.play import relay

        relay.announce(game_id)


def let_sockets_go_first(game_id: UUID) -> None:
    """Call before replying to a move. Made beside theirs, the same update would be worked out twice."""
    sent = threading.Event()
    # They send in the loop's next turn after they are rung.
    if _from_a_thread(game_id, lambda: asyncio.get_running_loop().call_soon(sent.set)):
        sent.wait(HEAD_START_SECONDS)


async def _follow_other_workers() -> None:
    from casefiles.play import relay

    async for announced in relay.changes():
        try:
            for game_id in [announced] if announced else await _games_ahead():
                if game_id in _watchers:
                    # Read once here, rather than by each of the game's sockets.
                    ring(game_id, await read_game(game_id))
        except DatabaseError:
            log.info("A change could not be read. It is looked for again when the relay is next in doubt.")
        except Exception:
            # One unreadable game must not cut every other table off from the other workers.
            log.exception("A change made by another worker could not be shown.")


async def _games_ahead() -> list[UUID]:
    """The watched games that have changed or gone without their sockets being told."""
    watched = list(_watchers)
    rows = Game.objects.filter(pk__in=watched).values_list("pk", "version")
    versions = await database_sync_to_async(lambda: dict(rows))()
    return [game_id for game_id in watched if versions.get(game_id) != _rung_with.get(game_id, -1)]


@database_sync_to_async
def read_game(game_id: UUID) -> Snapshot | None:
    try:
        return current(game_id)
    except Game.DoesNotExist:
        return None
