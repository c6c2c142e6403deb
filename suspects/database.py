"""Getting the database ready for a command."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from suspects.backups.making import make_safety_copy

# Any number that no other program on the same database uses.
START_UP_LOCK = 1933
UPGRADE_COPIES_KEPT = 5


def make_data_folder() -> None:
    settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)


@contextmanager
def one_machine_at_a_time() -> Iterator[None]:
    """Servers that start together on one PostgreSQL take turns to migrate it and to load the cases."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [START_UP_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [START_UP_LOCK])


def prepare_database() -> None:
    make_data_folder()
    with one_machine_at_a_time():
        executor = MigrationExecutor(connection)
        if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            return
        if executor.loader.applied_migrations and connection.vendor == "sqlite":
            copy = make_safety_copy("before-upgrade")
            print(f"Upgrading the database. What it held is kept in {copy}.", file=sys.stderr)
        call_command("migrate", interactive=False, verbosity=0)
    # Only now: an upgrade that fails again and again must not push out the copy from before the first try.
    for old in sorted(settings.DATA_DIR.glob("backups/before-upgrade-*.zip"))[:-UPGRADE_COPIES_KEPT]:
        old.unlink()
