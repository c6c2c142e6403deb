"""Restoring a backup of this version or any earlier one, all or nothing."""

import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.apps import apps
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.db import DataError, IntegrityError, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.utils import ConnectionHandler

from casefiles.cases.picture_store import store_content
from suspects.backups.archive import PICTURE_NAME, BackupError, Migration, read_manifest
from suspects.backups.rows import applied_migrations, is_kept, models_at, replace_rows, write_rows

MADE_BY_MIGRATE = {"auth.group", "auth.permission", "contenttypes.contenttype"}
DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, ValidationError, StopIteration)


def holds_data() -> bool:
    return any(
        model._base_manager.exists()
        for model in filter(is_kept, apps.get_models())
        if model._meta.label_lower not in MADE_BY_MIGRATE
    )


def restore_backup(path: Path) -> None:
    """The database must be migrated. Everything in it is replaced."""
    then = read_manifest(path)["migrations"]
    loader = MigrationLoader(connection)
    now = applied_migrations(loader)
    try:
        with ZipFile(path) as archive, _brought_up_to_date(archive, then, now) as rows, transaction.atomic():
            replace_rows(rows, models_at(loader, now))
            _add_pictures(archive)
            ContentType.objects.clear_cache()
            # With nothing to migrate, this adds the permissions that are newer than the backup.
            call_command("migrate", interactive=False, verbosity=0)
    except DAMAGE as error:
        raise BackupError(f"{path} is damaged: {error}") from error
    except (DataError, IntegrityError) as error:
        raise BackupError(f"{path} holds a row that this database refuses: {error}") from error
    finally:
        ContentType.objects.clear_cache()


@contextmanager
def _brought_up_to_date(archive: ZipFile, then: list[Migration], now: list[Migration]) -> Iterator[ZipFile]:
    """An older backup is loaded into a scratch database of its own age, migrated there and read out again."""
    if then == now:
        yield archive
        return
    with tempfile.TemporaryDirectory() as folder, ZipFile(Path(folder, "rows"), "w", ZIP_DEFLATED) as rows:
        with _scratch_database(Path(folder, "scratch.sqlite3")):
            executor = _executor_that_knows(then, archive)
            graph = executor.loader.graph
            in_order = dict.fromkeys(step for migration in then for step in graph.forwards_plan(migration))
            executor.migrate(then, plan=[(graph.nodes[step], False) for step in in_order])
            with transaction.atomic():
                replace_rows(archive, models_at(executor.loader, then))
            call_command("migrate", interactive=False, verbosity=0)
            write_rows(rows)
        yield rows


def _executor_that_knows(migrations: list[Migration], archive: ZipFile) -> MigrationExecutor:
    executor = MigrationExecutor(connection)
    if not set(migrations) <= executor.loader.graph.nodes.keys():
        # They may have been squashed since.
        executor.loader = MigrationLoader(connection, replace_migrations=False)
    for app, name in sorted(set(migrations) - executor.loader.graph.nodes.keys()):
        raise BackupError(
            f"{archive.filename} was made by a newer version of Suspects: this one lacks the migration "
            f"{app}.{name}. Upgrade, and try again."
        )
    return executor


@contextmanager
def _scratch_database(path: Path) -> Iterator[None]:
    """It stands in as the default, so that no data migration can reach the real one by forgetting `using`."""
    options = {"init_command": "PRAGMA synchronous=OFF"}
    description = {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": options}
    real = connections["default"]
    connections["default"] = ConnectionHandler({"default": description})["default"]
    try:
        yield
    finally:
        connections["default"].close()
        connections["default"] = real


def _add_pictures(archive: ZipFile) -> None:
    """Pictures are named by their contents, so adding one changes nothing that is already there."""
    for name in filter(PICTURE_NAME.fullmatch, archive.namelist()):
        store_content(name, archive.read(name))
