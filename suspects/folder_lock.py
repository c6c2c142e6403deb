"""Keeping apart the commands that cannot share a data folder.

A server remembers games, so it would mix them with restored ones, and miss another server's moves.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings


class FolderInUse(Exception):
    pass


@contextmanager
def folder_lock(alone: bool, name: str = "lock", wait: float = 0) -> Iterator[None]:
    """An empty SQLite file is the lock: it works on every system, and a crash releases it."""
    settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    with closing(sqlite3.connect(settings.DATA_DIR / name, timeout=wait, isolation_level=None)) as lock:
        try:
            # Without a journal, locking needs no room on the disk.
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
            lock.execute("SELECT * FROM sqlite_master").fetchall()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise FolderInUse from error
            raise OSError(f"Cannot lock {settings.DATA_DIR}: {error}") from error
        yield
