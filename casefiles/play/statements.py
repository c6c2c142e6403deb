"""The three statements of every move. The ORM takes longer to compose them than the database to run them."""

from collections.abc import Mapping
from typing import Any, cast
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model

from casefiles.play.models import Game, Move

GAMES, MOVES = Game._meta.db_table, Move._meta.db_table


def lock_game(game_id: UUID) -> int:
    """Give its version. PostgreSQL locks the row here; SQLite has been locked since the transaction began."""
    database = connections[DEFAULT_DB_ALIAS]
    locking = "FOR UPDATE" if database.features.has_select_for_update else ""
    (key,) = _stored(database, Game, {"id": game_id}).values()
    with database.cursor() as cursor:
        cursor.execute(f'SELECT "version" FROM "{GAMES}" WHERE "id" = %s {locking}', [key])
        row = cursor.fetchone()
    if row is None:
        raise Game.DoesNotExist
    return row[0]


def insert_move(**fields: object) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    row = _stored(database, Move, fields)
    places = ", ".join(["%s"] * len(row))
    with database.cursor() as cursor:
        cursor.execute(f'INSERT INTO "{MOVES}" ({", ".join(row)}) VALUES ({places})', [*row.values()])


def update_game(game_id: UUID, **fields: object) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    row = _stored(database, Game, {"id": game_id, **fields})
    key = row.pop('"id"')
    changes = ", ".join(f"{column} = %s" for column in row)
    with database.cursor() as cursor:
        cursor.execute(f'UPDATE "{GAMES}" SET {changes} WHERE "id" = %s', [*row.values(), key])


def _stored(
    database: BaseDatabaseWrapper, model: type[Model], values: Mapping[str, object]
) -> dict[str, Any]:
    """Each value as the database keeps it, by its column's quoted name."""
    row = {}
    for name, value in values.items():
        field = cast(Field, model._meta.get_field(name))
        row[f'"{field.column}"'] = field.get_db_prep_save(
            value.pk if isinstance(value, Model) else value, database
        )
    return row
