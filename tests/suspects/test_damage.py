"""A damaged database is named as such, with the way to restore, and spoils no backup."""

import sqlite3
from contextlib import closing

import pytest
from django.core.management import CommandError

from casefiles.frame import damage
from suspects import database
from tests.support.remote import RemoteTable, running
from tests.support.services import wait_until


def scribble(file, table="play_move"):
    """Over one table that neither a start nor the health check's query reads."""
    with closing(sqlite3.connect(file)) as opened:
        opened.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (page,) = opened.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table]).fetchone()
        (size,) = opened.execute("PRAGMA page_size").fetchone()
    with file.open("r+b") as raw:
        raw.seek((page - 1) * size)
        raw.write(b"\xff" * size)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (scribble, "(?i)page|malformed"),
        (lambda file: file.write_bytes(file.read_bytes()[:20_000]), "malformed"),
        (lambda file: file.write_text("Chapter 1 " * 100), "not a database"),
        (lambda file: file.write_bytes(b""), "the file is empty"),
    ],
)
def test_each_kind_of_damage_is_named_and_the_file_is_left_as_it_was(site, monkeypatch, spoil, cause):
    file = site.folder / "suspects.sqlite3"
    monkeypatch.setattr(damage, "database_file", lambda: file)
    database.refuse_damaged_database()
    spoil(file)
    before = file.read_bytes()
    with pytest.raises(CommandError, match=cause) as error:
        database.refuse_damaged_database()
    assert "is damaged" in str(error.value) and "suspects restore" in str(error.value)
    assert "room" not in str(error.value) and file.read_bytes() == before


def test_an_emptied_database_does_not_pass_for_a_new_one(site, refusal):
    (site.folder / "suspects.sqlite3").write_bytes(b"")
    assert "the file is empty" in refusal(site, "createsuperuser")
    assert (site.folder / "suspects.sqlite3").read_bytes() == b""


@pytest.mark.slow
def test_damage_is_found_while_serving_and_one_command_restores(site, refusal, tmp_path):
    file, backup = site.folder / "suspects.sqlite3", tmp_path / "nightly.zip"
    with running(site) as client:
        table = RemoteTable.start(client)
        site.run("backup", backup)
        assert client.get("/health/").json()["database"] == "ok"
        scribble(file)
        wait_until(lambda: client.get("/health/").status_code == 503)
        assert client.get("/health/").json()["database"] == "damaged"
        move = table.post("take", card=1)
        assert move.status_code == 503 and "safe" not in move.text
        assert "database is damaged" in move.text and "suspects restore" in move.headers["HX-Trigger"]
    assert "is damaged" in site.log and "Traceback" not in site.log

    good = backup.read_bytes()
    assert "left alone" in refusal(site, "backup", backup) and backup.read_bytes() == good
    assert "suspects restore FILE --overwrite" in refusal(site, "serve", "--port", 0)
    spoilt = file.read_bytes()
    site.run("restore", backup, "--overwrite")
    assert [kept.read_bytes() for kept in site.folder.glob("backups/damaged-*/*.sqlite3")] == [spoilt]
    with closing(sqlite3.connect(file)) as restored:
        assert restored.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        assert restored.execute("SELECT token FROM play_seat").fetchall() == [(table.token,)]


def test_a_restore_that_fails_puts_the_damaged_database_back(db, settings, tmp_path, monkeypatch):
    monkeypatch.setattr(database.connection, "close", lambda: None)
    settings.DATA_DIR, file = tmp_path, tmp_path / "suspects.sqlite3"
    file.write_text("damaged")
    with pytest.raises(OSError), database.set_aside(file):
        file.write_text("new and empty")
        raise OSError
    assert file.read_text() == "damaged" and not list(tmp_path.glob("backups/*"))
