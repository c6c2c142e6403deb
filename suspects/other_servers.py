"""Two servers on the same games hear each other's moves only through Redis."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from suspects.folder_lock import FolderInUse, folder_lock

# Any number that no other program on the same database uses.
SERVING_LOCK = 1934

log = logging.getLogger(__name__)


@contextmanager
def sole_use_of_folder() -> Iterator[None]:
    """Shared only among servers that all have Redis."""
    with ExitStack() as held:
        try:
            held.enter_context(folder_lock(alone=not settings.REDIS_URL))
        except FolderInUse as error:
            raise CommandError(
                f"Suspects is already running on {settings.DATA_DIR}, or a backup is being restored there.\n"
                "Use that server, or stop it first. A second one needs a SUSPECTS_DATA_DIR of its own, "
                "or the same REDIS_URL on both."
            ) from error
        yield


@contextmanager
def watch_for_other_servers() -> Iterator[None]:
    """On PostgreSQL. Only a warning, since the lock of a machine that lost its power lingers for hours."""
    if connection.vendor != "postgresql":
        yield
        return
    lock = "pg_try_advisory_lock_shared" if settings.REDIS_URL else "pg_try_advisory_lock"
    with closing(connection.copy()) as own:
        with own.cursor() as cursor:
            cursor.execute(f"SELECT {lock}(%s)", [SERVING_LOCK])
            if not cursor.fetchone()[0]:
                log.warning(
                    "Another server is using this database. Give both the same REDIS_URL, "
                    "or their screens will miss each other's moves."
                )
        yield
