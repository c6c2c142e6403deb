"""Waking the sockets that watch a game: directly in this process, and through Redis in others."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from uuid import UUID

from django.conf import settings

from casefiles.play.snapshot import Snapshot


class Watcher:
    """One socket's doorbell. Rings that come faster than it answers are merged."""

    def __init__(self) -> None:
        self.rung = asyncio.Event()
        self.snapshot: Snapshot | None = None
        # Something changed of which this process holds no snapshot.
        self.must_read = False

    def ring(self, snapshot: Snapshot | None) -> None:
        if snapshot is None:
            self.must_read = True
        elif self.snapshot is None or self.snapshot.version < snapshot.version:
            self.snapshot = snapshot
        self.rung.set()


_watchers: dict[UUID, set[Watcher]] = {}
_loop: asyncio.AbstractEventLoop | None = None


@contextmanager
def watching(game_id: UUID) -> Iterator[Watcher]:
    global _loop
    _loop = asyncio.get_running_loop()
    if settings.REDIS_URL:
        from casefiles.play import relay

        relay.listen(ring, ring_all)
    watcher = Watcher()
    _watchers.setdefault(game_id, set()).add(watcher)
    try:
        yield watcher
    finally:
        _watchers[game_id].discard(watcher)
        if not _watchers[game_id]:
            del _watchers[game_id]


def ring(game_id: UUID, snapshot: Snapshot | None = None) -> None:
    for watcher in _watchers.get(game_id, ()):
        watcher.ring(snapshot)


def ring_all() -> None:
    for game_id in _watchers:
        ring(game_id)


def publish(game_id: UUID, snapshot: Snapshot | None) -> None:
    """Call from any thread, after the commit. None means that the game is gone."""
    if _loop is not None and game_id in _watchers:
        # The loop is closed when the server is stopping.
        with suppress(RuntimeError):
            _loop.call_soon_threadsafe(ring, game_id, snapshot)
    if settings.REDIS_URL:
        from casefiles.play import relay

        relay.announce(game_id)
