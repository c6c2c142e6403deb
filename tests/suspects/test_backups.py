import errno
import json
import shutil
from io import StringIO
from threading import Thread
from zipfile import ZipFile

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.db import connection

from casefiles.play.models import Game
from casefiles.sleuthsim import playing
from suspects.backups import making, rows
from tests.support.remote import RemoteTable, bare_server, running
from tests.support.services import Postgres
from tests.support.table import Seat
from tests.suspects.test_old_formats import FIRST


def run(*arguments):
    call_command(*arguments, stdout=StringIO())


def contents(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def everything(path):
    """All but the time at which it was made, with JSON's keys in any order."""
    return {
        name: [json.loads(line) for line in content.splitlines()] if name.endswith(".jsonl") else content
        for name, content in contents(path).items()
        if name != "manifest.json"
    }


@pytest.fixture
def seat(transactional_db, settings, tmp_path):
    settings.MEDIA_ROOT = settings.DATA_DIR = tmp_path
    run("importcase", FIRST / "case", "--publish")
    User.objects.create_user("claire")
    playing.start_game("browser")
    return Seat.start("cold-teapot", team="Sœurs \u2028 🕵").play("draw 1; answer 1 Voss")


@pytest.fixture
def backup(seat, tmp_path):
    run("backup", tmp_path / "backup.zip")
    return tmp_path / "backup.zip"


def test_restore_overwrites_only_when_told_and_keeps_what_was_there(seat, backup, tmp_path):
    seat.draw(4)
    with pytest.raises(CommandError, match="--overwrite"):
        run("restore", backup)
    assert seat.game.drawn == 2

    shutil.rmtree(tmp_path / "pictures")
    run("restore", backup, "--overwrite")
    run("backup", tmp_path / "again.zip")
    assert everything(tmp_path / "again.zip") == everything(backup)

    run("restore", *tmp_path.glob("backups/before-restore-*.zip"), "--overwrite")
    assert seat.game.drawn == 2


def test_a_backup_is_of_one_moment_and_holds_up_no_move(seat, tmp_path, monkeypatch):
    def move():
        seat.draw(4)
        connection.close()

    def table_name(model, real=rows.table_name):
        if model._meta.label == "play.Move":
            (player := Thread(target=move)).start()
            player.join(15)
            assert not player.is_alive()
        return real(model)

    with monkeypatch.context() as patch:
        patch.setattr(rows, "table_name", table_name)
        run("backup", tmp_path / "busy.zip")
    assert seat.game.moves.count() == 3
    run("restore", tmp_path / "busy.zip", "--overwrite")
    assert seat.game.moves.count() == seat.game.move_count == 2


def rewritten(name, change):
    def damage(path):
        members = contents(path)
        members[name] = change(members[name])
        with ZipFile(path, "w") as archive:
            for member, content in members.items():
                if content is not None:
                    archive.writestr(member, content)

    return damage


def manifest(**changes):
    return rewritten("manifest.json", lambda old: json.dumps(json.loads(old) | changes))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda path: path.unlink(), "No such file"),
        (lambda path: path.write_bytes(path.read_bytes()[:-200]), "not a whole one"),
        (rewritten("manifest.json", lambda old: None), "not a Suspects backup"),
        (manifest(suspects_backup=2), "newer version"),
        (manifest(migrations=[["play", "9999_future"]]), "newer version"),
        (rewritten("tables/play.move.jsonl", lambda old: None), "damaged"),
        (rewritten("tables/play.move.jsonl", lambda old: old[:-20]), "damaged"),
        (rewritten("tables/play.game.jsonl", lambda old: old.splitlines()[0]), "database refuses"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(seat, backup, damage, message):
    seat.draw(4)
    damage(backup)
    with pytest.raises(CommandError, match=f"(?s)Nothing was restored.*{message}"):
        run("restore", backup, "--overwrite")
    assert Game.objects.get().drawn == 2 and User.objects.exists()


def test_backup_replaces_an_earlier_backup_but_no_other_file(backup, tmp_path):
    run("backup", backup)
    (tmp_path / "novel.txt").write_text("Chapter 1")
    for name, message in [("novel.txt", "left alone"), ("pictures", "is a folder"), ("no/such", "No backup")]:
        with pytest.raises(CommandError, match=message):
            run("backup", tmp_path / name)
    assert (tmp_path / "novel.txt").read_text() == "Chapter 1"


def test_a_mistyped_data_folder_makes_no_database_and_spoils_no_backup(tmp_path, refusal):
    nightly = shutil.copy(FIRST / "backup.zip", tmp_path)
    assert "Check SUSPECTS_DATA_DIR" in refusal(bare_server(tmp_path / "mistyped"), "backup", nightly)
    assert contents(nightly) == contents(FIRST / "backup.zip") and not (tmp_path / "mistyped").exists()


def test_a_database_that_nobody_has_used_replaces_no_backup_of_one_in_use(transactional_db, tmp_path):
    nightly = shutil.copy(FIRST / "backup.zip", tmp_path)
    with pytest.raises(CommandError, match="holds cases and this database has none"):
        run("backup", nightly)
    run("importcase", FIRST / "case")
    with pytest.raises(CommandError, match="holds games or accounts and this database has none"):
        run("backup", nightly)
    assert contents(nightly) == contents(FIRST / "backup.zip")


def test_a_failed_backup_leaves_the_earlier_one_whole(backup, tmp_path, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = backup.read_bytes()
    monkeypatch.setattr(making.os, "fsync", full)
    with pytest.raises(CommandError, match="No space left"):
        run("backup", backup)
    assert backup.read_bytes() == before and not list(tmp_path.glob("*.part"))


@pytest.mark.slow
def test_a_running_game_moves_from_sqlite_to_postgresql(site, tmp_path, refusal):
    site.run("importcase", FIRST / "case", "--publish")
    with running(site) as client:
        table = RemoteTable.start(client)
        table.do("take", card=1)
        picture = table.get("pages/1/picture").raise_for_status().content
        site.run("backup", tmp_path / "backup.zip")
        assert "stop it first" in refusal(site, "restore", tmp_path / "backup.zip", "--overwrite")

    with Postgres() as postgres:
        moved = bare_server(tmp_path / "empty", DATABASE_URL=postgres.url)
        moved.run("restore", tmp_path / "backup.zip")
        moved.run("backup", tmp_path / "again.zip")
        assert everything(tmp_path / "again.zip") == everything(tmp_path / "backup.zip")
        with running(moved) as client:
            table = RemoteTable(client, table.path)
            assert table.get("pages/1/picture").content == picture
            assert "never touch tea" in table.do("take", card=4).text
            RemoteTable.start(client).do("take", card=1)
    assert not (moved.folder / "suspects.sqlite3").exists()
