"""Telling a damaged database from one that is only away or short of room."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import connection

POSTGRESQL_CORRUPTION = ("XX001", "XX002")


def sqlite_code(error: BaseException | None) -> int:
    """SQLite's primary result code behind one of Django's errors or its own; 0 for any other error."""
    return getattr(error and (error.__cause__ or error), "sqlite_errorcode", 0) & 0xFF


def is_damage(error: BaseException | None) -> bool:
    code = sqlite_code(error)
    if code == sqlite3.SQLITE_ERROR:
        # What SQLite says of a file that has been emptied.
        return str(error).startswith("no such table")
    in_postgresql = getattr(error and error.__cause__, "sqlstate", "") in POSTGRESQL_CORRUPTION
    return in_postgresql or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def database_file() -> Path | None:
    """None on PostgreSQL."""
    return Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None


def is_emptied(file: Path) -> bool:
    """Ask before connecting: SQLite would take the file for a new database, and delete its log."""
    return file.is_file() and file.stat().st_size == 0


def find_damage() -> str:
    """What is wrong with SQLite's file, or nothing. Reads every page, past any connection's cache."""
    file = database_file()
    if file is None or not file.exists():
        return ""
    if is_emptied(file):
        return "the file is empty"
    try:
        with closing(sqlite3.connect(file, timeout=20)) as database:
            (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        # Any other trouble is for whoever uses the database next to report.
        return str(error) if is_damage(error) else ""
    return "" if verdict == "ok" else verdict.splitlines()[-1]


def how_to_recover(damage: object) -> str:
    """For whoever runs the server."""
    if file := database_file():
        return (
            f"The database {file} is damaged: {damage}.\n"
            "With the server stopped, restore a backup: suspects restore FILE --overwrite\n"
            f"That keeps the damaged file. Any automatic backups are in {settings.DATA_DIR / 'backups'}.\n"
            "To begin again with nothing instead, move the file away."
        )
    return (
        f"The database at DATABASE_URL is damaged: {damage}.\n"
        "Make a new one, and restore a backup into it: suspects restore FILE"
    )
