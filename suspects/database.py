"""Getting the database ready for a command."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from casefiles.frame.damage import database_file, find_damage, how_to_recover, is_damage, is_emptied
from casefiles.frame.outage import is_disk_trouble
from suspects.backups.making import make_safety_copy, safety_folder
from suspects.groups import groups_are_made

# Any number that no other program on the same database uses.
START_UP_LOCK = 1933
UPGRADE_COPIES_KEPT = 5
SQLITE_SUFFIXES = ("", "-wal", "-shm")


def make_data_folder() -> None:
    settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)


@contextmanager
def explaining_failure(what: str) -> Iterator[None]:
    """Turn a failure of the database or the disk into a message, with advice that fits its cause."""
    try:
        yield
    except (DatabaseError, OSError) as error:
        if is_damage(error):
            raise CommandError(how_to_recover(error)) from error
        where = "DATABASE_URL" if os.environ.get("DATABASE_URL") else settings.DATA_DIR
        room = ", and that its disk has room and can be written to" if is_disk_trouble(error) else ""
        raise CommandError(f"Cannot {what}: {error}\nCheck {where}{room}.") from error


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


def refuse_emptied_database() -> None:
    if (file := database_file()) and is_emptied(file):
        refuse_damaged_database()


def refuse_damaged_database() -> None:
    if damage := find_damage():
        raise CommandError(how_to_recover(damage))


def require_database() -> None:
    """For a command that only reads: a new database would hide a mistyped name behind an empty result."""
    refuse_emptied_database()
    file = database_file()
    if (file and not file.exists()) or not MigrationRecorder(connection).has_table():
        variable = "DATABASE_URL" if os.environ.get("DATABASE_URL") else "SUSPECTS_DATA_DIR"
        raise CommandError(f"There is no Suspects database at {file or 'that address'}. Check {variable}.")


def prepare_database() -> None:
    refuse_emptied_database()
    make_data_folder()
    with one_machine_at_a_time():
        executor = MigrationExecutor(connection)
        behind = executor.migration_plan(executor.loader.graph.leaf_nodes())
        if not behind and groups_are_made():
            return
        if behind and connection.vendor == "sqlite":
            refuse_damaged_database()
            if not _cleared_unused_tables():
                copy = make_safety_copy("before-upgrade")
                print(f"Upgrading the database. What it held is kept in {copy}.", file=sys.stderr)
        call_command("migrate", interactive=False, verbosity=0)
    # Only now: an upgrade that fails again and again must not push out the copy from before the first try.
    for old in sorted(settings.DATA_DIR.glob("backups/before-upgrade-*.zip"))[:-UPGRADE_COPIES_KEPT]:
        old.unlink()


def _cleared_unused_tables() -> bool:
    """Version 1.0, killed on its first start, left tables with no record of them. Any row spares them all."""
    records = MigrationRecorder.Migration._meta.db_table
    quote = connection.ops.quote_name
    with connection.constraint_checks_disabled(), transaction.atomic(), connection.cursor() as cursor:
        tables = connection.introspection.table_names()
        for table in set(tables) - {records}:
            if cursor.execute(f"SELECT 1 FROM {quote(table)} LIMIT 1").fetchall():
                return False
        for table in tables:
            cursor.execute(f"DROP TABLE {quote(table)}")
    return True


@contextmanager
def set_aside(file: Path) -> Iterator[Path]:
    """Move SQLite's files to a folder of their own, and back again if what was to replace them fails."""
    connection.close()
    folder = Path(tempfile.mkdtemp(dir=safety_folder(), prefix=f"damaged-{timezone.now():%Y%m%d-%H%M%S}-"))
    _move_database(file, folder / file.name)
    try:
        yield folder
    except BaseException:
        connection.close()
        _move_database(folder / file.name, file)
        folder.rmdir()
        raise


def _move_database(old: Path, new: Path) -> None:
    for suffix in SQLITE_SUFFIXES:
        Path(f"{new}{suffix}").unlink(missing_ok=True)
        if Path(f"{old}{suffix}").exists():
            shutil.move(f"{old}{suffix}", f"{new}{suffix}")
