"""Watching the events' clocks while `serve` runs, so that they run out even if no page is open."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from django.db import Error as DatabaseError
from django.db import connections

from casefiles.play.evening import keep_time

EVERY_SECONDS = 2

log = logging.getLogger(__name__)


@contextmanager
def timekeeping() -> Iterator[None]:
    stopped = Event()

    def watch() -> None:
        while not stopped.wait(EVERY_SECONDS):
            try:
                keep_time()
            except DatabaseError:
                # Requests report an outage, and need no echo every two seconds.
                connections.close_all()
            except Exception:
                log.exception("An event's clock could not be acted on.")
        connections.close_all()

    keeper = Thread(target=watch, name="timekeeping", daemon=True)
    keeper.start()
    try:
        yield
    finally:
        stopped.set()
        keeper.join(timeout=2)
