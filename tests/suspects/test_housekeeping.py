import os
import sys
import time
from datetime import timedelta
from threading import Semaphore

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from casefiles.cases.transfer.uploads import uploads_folder
from suspects import housekeeping
from suspects.backups import making


@pytest.fixture
def folder(db, settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    return tmp_path


def test_only_expired_sessions_go(folder, monkeypatch):
    monkeypatch.setattr(housekeeping, "BATCH", 2)
    for days in (-3, -2, -1, 1):
        Session.objects.create(session_key=f"day {days}", expire_date=timezone.now() + timedelta(days))
    housekeeping.tidy()
    assert Session.objects.get().session_key == "day 1"


def test_only_an_upload_left_for_a_day_goes(folder, settings):
    settings.MEDIA_ROOT = folder
    for name, hours in (("abandoned", 25), ("waiting", 23)):
        (uploads_folder() / name).mkdir()
        os.utime(uploads_folder() / name, (0, time.time() - 3600 * hours))
    housekeeping.tidy()
    assert [one.name for one in uploads_folder().iterdir()] == ["waiting"]


def kill_a_backup(path):
    """Nothing is cleared away, as after a kill."""
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(making, "write_rows", lambda archive: sys.exit())
        patch.setattr("pathlib.Path.unlink", lambda *_, **__: None)
        making.make_backup(path)


@pytest.mark.parametrize("by_the_next_backup", [False, True])
def test_a_killed_backups_draft_goes_and_no_other_file(folder, monkeypatch, by_the_next_backup):
    (folder / "tmp-download.part").touch()
    kill_a_backup(folder / "monday.zip")
    assert len(list(folder.glob("*.part"))) == 2
    monkeypatch.setattr(making, "write_rows", lambda archive: None)
    making.make_backup(folder / "tuesday.zip") if by_the_next_backup else housekeeping.tidy()
    assert [path.name for path in folder.glob("*.part")] == ["tmp-download.part"]


def test_a_running_backups_draft_stays(folder, monkeypatch):
    monkeypatch.setattr(making, "write_rows", lambda archive: housekeeping.tidy())
    making.make_backup(folder / "monday.zip")
    assert sorted(path.name for path in folder.iterdir()) == ["data", "monday.zip"]


def test_chores_are_done_again_and_again_even_if_one_fails(monkeypatch, caplog):
    done = Semaphore(0)
    monkeypatch.setattr(housekeeping, "EVERY_SECONDS", 0.01)
    monkeypatch.setattr(housekeeping, "CHORES", [lambda: 1 / 0, done.release])
    with housekeeping.housekeeping():
        assert done.acquire(timeout=30) and done.acquire(timeout=30)
    assert "ZeroDivisionError" in caplog.text
