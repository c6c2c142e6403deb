"""Work that goes on beside the server."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

from django.db import close_old_connections, connections


@contextmanager
def repeating(work: Callable[[], object], every_seconds: float) -> Iterator[None]:
    """Call `work` in a thread, at once and then after each pause, until the block ends. It must not raise."""
    stopped = Event()

    def repeat() -> None:
        while not stopped.is_set():
            work()
            # As after a request, so that a connection lost in an outage is replaced.
            close_old_connections()
            stopped.wait(every_seconds)
        connections.close_all()

    thread = Thread(target=repeat, name=work.__name__, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join(timeout=2)
