"""Moving rows between a database and a backup.

The models come from the migrations, not from today's code, so that they match a backup of any age.
Django's dumpdata and loaddata know only today's models, and round times to the millisecond.
"""

import json
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any
from zipfile import ZipFile

from django.core.management.color import no_style
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from suspects.backups.archive import Migration, table_name, write_manifest

# Sign-ins and visitors' addresses, which are short-lived and nobody's work.
LEFT_OUT = ("sessions.", "axes.", "frame.attempt")
BATCH = 1_000


def applied_migrations(loader: MigrationLoader) -> list[Migration]:
    return sorted(loader.applied_migrations.keys() & loader.graph.nodes.keys())


def models_at(loader: MigrationLoader, migrations: list[Migration]) -> list[type[Model]]:
    state = loader.graph.make_state(nodes=migrations, real_apps=loader.unmigrated_apps)
    models = state.apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.managed and not model._meta.proxy]


def is_kept(model: type[Model]) -> bool:
    return not model._meta.label_lower.startswith(LEFT_OUT)


@contextmanager
def one_moment() -> Iterator[None]:
    """Read every table as of one moment. On SQLite, `atomic` would take the write lock and stop play."""
    begin = "BEGIN DEFERRED" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ"
    with connection.cursor() as cursor:
        cursor.execute(begin)
        try:
            yield
        finally:
            connection.connection.rollback()


def _as_text(value: Any) -> str:
    """What a field's `to_python` reads back."""
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def write_rows(archive: ZipFile) -> None:
    with one_moment():
        loader = MigrationLoader(connection)
        migrations = applied_migrations(loader)
        write_manifest(archive, migrations)
        for model in filter(is_kept, models_at(loader, migrations)):
            columns = [field.attname for field in model._meta.local_concrete_fields]
            with archive.open(table_name(model), "w", force_zip64=True) as table:
                table.write(f"{json.dumps(columns)}\n".encode())
                for row in model._base_manager.order_by("pk").values_list(*columns).iterator(BATCH):
                    table.write(f"{json.dumps(row, default=_as_text)}\n".encode())


def replace_rows(archive: ZipFile, models: list[type[Model]]) -> None:
    """Call in a transaction, at whose end the foreign keys are checked, so that order does not matter."""
    with connection.cursor() as cursor:
        for statement in connection.ops.sql_flush(no_style(), [model._meta.db_table for model in models]):
            cursor.execute(statement)
        for model in filter(is_kept, models):
            with archive.open(table_name(model)) as table:
                _insert(cursor, model, map(json.loads, table))
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _insert(cursor: Any, model: type[Model], lines: Iterator[list[Any]]) -> None:
    """In plain SQL, since saving through the model would renew its `auto_now` times."""
    by_name = {field.attname: field for field in model._meta.local_concrete_fields}
    fields = [by_name[name] for name in next(lines)]
    quote = connection.ops.quote_name
    columns, places = ", ".join(quote(field.column) for field in fields), ", ".join("%s" for _ in fields)
    statement = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({places})"

    def stored(row: list[Any]) -> list[Any]:
        pairs = zip(fields, row, strict=True)
        return [field.get_db_prep_save(field.to_python(value), cursor.db) for field, value in pairs]

    while batch := [stored(row) for row in islice(lines, BATCH)]:
        cursor.executemany(statement, batch)
