"""Writing thousands of rows while every game waits for the database.

`bulk_create` and `bulk_update` spend most of their time building SQL for each value. These send one
statement with many sets of values.
"""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import JSONField, Model, QuerySet

# A value for each of some columns. Sequences in a JSON column are lists, as they are when read back.
Row = Mapping[str, object]
Key = TypeVar("Key", bound=Hashable)


def insert_rows(model: type[Model], rows: Sequence[Row]) -> None:
    """Columns that the rows leave out get their defaults."""
    fields = [field for field in model._meta.concrete_fields if not field.auto_created]
    defaults = {field.attname: field.get_default() for field in fields}
    columns = ", ".join(f'"{name}"' for name in defaults)
    statement = f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({", ".join(["%s"] * len(fields))})'
    _execute(model, statement, list(defaults), [{**defaults, **row} for row in rows])


def update_rows(model: type[Model], rows: Sequence[Row]) -> None:
    """Each row has its `id`, and all have the same columns."""
    if rows:
        names = [name for name in rows[0] if name != "id"]
        columns = ", ".join(f'"{name}" = %s' for name in names)
        _execute(model, f'UPDATE "{model._meta.db_table}" SET {columns} WHERE id = %s', [*names, "id"], rows)


def replace_rows(stored: QuerySet[Model], rows: Sequence[Row]) -> None:
    """For rows at which nothing points, all with the same columns. If none differs, none is written."""
    if list(stored.order_by("id").values(*(rows[0] if rows else ()))) != rows:
        stored.delete()
        insert_rows(stored.model, rows)


def match_rows(stored: QuerySet[Model], key: str, wanted: Mapping[Key, Row]) -> dict[Key, int]:
    """Make `stored` hold just `wanted`, in which the column `key` tells rows apart, and return their ids.

    A row that stays keeps its id, and is written only if it differs.
    """
    rows = list(stored.values("id", key, *next(iter(wanted.values()), ())))
    kept = {row[key]: row for row in rows if row[key] in wanted}
    dropped = [row["id"] for row in rows if kept.get(row[key]) is not row]
    stored.model._default_manager.filter(pk__in=dropped).only("id").delete()
    edited = {name: {**row, **wanted[name]} for name, row in kept.items()}
    update_rows(stored.model, [row for name, row in edited.items() if row != kept[name]])
    insert_rows(stored.model, [{key: name, **row} for name, row in wanted.items() if name not in kept])
    return dict(stored.values_list(key, "id"))


def _execute(model: type[Model], statement: str, names: list[str], rows: Sequence[Row]) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    if not rows:
        return
    as_json = {one.attname: one for one in model._meta.concrete_fields if isinstance(one, JSONField)}
    # Most lists are empty, and one encoding serves them all.
    empty = JSONField().get_db_prep_save([], database)

    def encoded(name: str, value: object) -> Any:
        return empty if value == [] else as_json[name].get_db_prep_save(value, database)

    values: list[list[Any]] = [
        [encoded(name, row[name]) if name in as_json else row[name] for name in names] for row in rows
    ]
    with database.cursor() as cursor:
        cursor.executemany(statement, values)
