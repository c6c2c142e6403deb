"""Writing thousands of rows while every game waits for the database.

Django spends far longer on building such statements than the database does on running them, so here they are
built before the lock is taken. Each covers many rows: SQLite's driver gives up the interpreter at every
step, and beside a busy thread it is slow to get it back.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from django.db import connection, transaction
from django.db.models import CASCADE, SET_NULL, ForeignObjectRel, JSONField, Model, QuerySet

# A value for each of some columns. Sequences in a JSON column are lists, as they are when read back.
Row = Mapping[str, object]
Key = TypeVar("Key", bound=Hashable)
Item = TypeVar("Item")
ROWS_A_STATEMENT = 200


class NewId:
    """Stands for a row's id in later statements, and learns it when the row is inserted."""

    pk: int


Id = int | NewId


def pk_of(value: object) -> Any:
    return value.pk if isinstance(value, NewId) else value


class _Statement(NamedTuple):
    sql: str
    values: Sequence[object] = ()
    new_ids: Sequence[NewId] = ()


class Writes:
    """Nothing is written until `run`. The caller sees to it that the rows have not changed by then."""

    def __init__(self) -> None:
        self._statements: list[_Statement] = []
        self._last: list[_Statement] = []

    @transaction.atomic
    def run(self) -> None:
        with connection.cursor() as cursor:
            for sql, values, new_ids in (*self._statements, *self._last):
                cursor.execute(sql, [*map(pk_of, values)])
                if new_ids:
                    for new_id, (pk,) in zip(new_ids, sorted(cursor.fetchall()), strict=True):
                        new_id.pk = pk

    def insert(self, model: type[Model], rows: Sequence[Row], skip_duplicates: bool = False) -> None:
        """Columns that the rows leave out get their defaults."""
        self._statements += _inserts(model, rows, "ON CONFLICT DO NOTHING" if skip_duplicates else "")

    def create(self, model: type[Model], rows: Sequence[Row]) -> list[NewId]:
        """As `insert`, for rows at which others will point."""
        new_ids = [NewId() for _ in rows]
        for statement, ids in zip(_inserts(model, rows, "RETURNING id"), _batches(new_ids), strict=True):
            self._statements.append(statement._replace(new_ids=ids))
        return new_ids

    def update(self, model: type[Model], rows: Sequence[Row]) -> None:
        """Each row has its `id`, and the columns that change."""
        alike: dict[tuple[str, ...], list[Row]] = defaultdict(list)
        for row in rows:
            alike[tuple(name for name in row if name != "id")].append(row)
        types = {field.attname: field.db_type(connection) for field in model._meta.concrete_fields}
        for names, group in alike.items():
            columns = (f'"{name}" = CAST(v.column{n} AS {types[name]})' for n, name in enumerate(names, 2))
            start = f'UPDATE "{model._meta.db_table}" SET {", ".join(columns)}'
            for places, values in _values(model, ("id", *names), group):
                self._statements.append(_Statement(f"{start} FROM ({places}) v WHERE id = v.column1", values))

    def delete(self, rows: QuerySet[Model]) -> None:
        """With all that hangs on them, as Django would, but it sends no signals."""
        ids, values = rows.order_by().values("pk").query.sql_with_params()
        self._statements += (_Statement(sql, values) for sql in _deletions(rows.model, "id", ids))

    def replace(self, stored: QuerySet[Model], rows: Sequence[Row]) -> None:
        """For rows that have the same columns, and no order. One that is stored already is left alone."""
        held = list(stored.values_list("id", *(rows[0] if rows else ())))
        ids = {tuple(values): pk for pk, *values in held}
        kept = {ids.get(tuple(row.values())) for row in rows}
        self._drop(stored.model, [pk for pk, *_ in held if pk not in kept])
        self.insert(stored.model, [row for row in rows if tuple(row.values()) not in ids])

    def match(self, stored: QuerySet[Model], key: str, wanted: Mapping[Key, Row]) -> dict[Key, Id]:
        """Make `stored` hold just `wanted`, in which the column `key` tells rows apart, and return their ids.

        A row that stays keeps its id, and is written only where it differs.
        """
        held = list(stored.values("id", key, *next(iter(wanted.values()), ())))
        kept = {row[key]: row for row in held if row[key] in wanted}
        self._drop(stored.model, [row["id"] for row in held if kept.get(row[key]) is not row])
        edits = {
            row["id"]: {column: value for column, value in wanted[name].items() if value != row[column]}
            for name, row in kept.items()
        }
        self.update(stored.model, [{"id": pk, **edit} for pk, edit in edits.items() if edit])
        new = [name for name in wanted if name not in kept]
        new_ids = self.create(stored.model, [{key: name, **wanted[name]} for name in new])
        return {**{name: row["id"] for name, row in kept.items()}, **dict(zip(new, new_ids, strict=True))}

    def _drop(self, model: type[Model], ids: list[int]) -> None:
        """Last of all, or a row that is about to point elsewhere would go with them."""
        if ids:
            self._last += map(_Statement, _deletions(model, "id", ", ".join(map(str, ids))))


def _deletions(model: type[Model], column: str, among: str) -> Iterator[str]:
    rows = f'FROM "{model._meta.db_table}" WHERE "{column}" IN ({among})'
    ids = among if column == "id" else f"SELECT id {rows}"
    for relation in model._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel) and not relation.many_to_many:
            pointing, key = relation.field.model, relation.field.attname
            if relation.on_delete is CASCADE:
                yield from _deletions(pointing, key, ids)
            elif relation.on_delete is SET_NULL:
                yield f'UPDATE "{pointing._meta.db_table}" SET "{key}" = NULL WHERE "{key}" IN ({ids})'
    yield f"DELETE {rows}"


def _inserts(model: type[Model], rows: Sequence[Row], ending: str) -> Iterator[_Statement]:
    fields = [field for field in model._meta.concrete_fields if not field.auto_created]
    defaults = {field.attname: field.get_default() for field in fields}
    rows = [{**defaults, **row} for row in rows]
    # The driver is slow to pass a NULL, and a column that is left out gets one anyway.
    names = [name for name in defaults if any(row[name] is not None for row in rows)]
    columns = ", ".join(f'"{name}"' for name in names)
    for places, values in _values(model, names, rows):
        yield _Statement(f'INSERT INTO "{model._meta.db_table}" ({columns}) {places} {ending}', values)


def _values(
    model: type[Model], names: Sequence[str], rows: Sequence[Row]
) -> Iterator[tuple[str, list[object]]]:
    """A VALUES clause for each batch."""
    as_json = {one.attname: one for one in model._meta.concrete_fields if isinstance(one, JSONField)}
    places = f"({', '.join(['%s'] * len(names))})"
    for batch in _batches(rows):
        values = [
            as_json[name].get_db_prep_save(row[name], connection) if name in as_json else row[name]
            for row in batch
            for name in names
        ]
        yield f"VALUES {', '.join([places] * len(batch))}", values


def _batches(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    return (items[start : start + ROWS_A_STATEMENT] for start in range(0, len(items), ROWS_A_STATEMENT))
