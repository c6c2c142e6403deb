"""A failed request keeps its text. Real outages are in test_workers.py and the browser tests."""

import errno
import json
import sqlite3
from types import SimpleNamespace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError, connection
from django.test import Client

from tests.support.table import Seat, soup, words

TEXT = '\n<b>Voss</b> & "Zoë"</textarea>'


def failing(error):
    def fail(*_, **__):
        raise error

    return fail


def sqlite_error(code):
    error = OperationalError("as SQLite reports it")
    error.__cause__ = sqlite3.OperationalError()
    error.__cause__.sqlite_errorcode = code
    return error


def resent(page):
    return {field["name"]: field["value"] for field in page.select("main form input")}


@pytest.mark.parametrize(
    ("error", "status", "title"),
    [
        (sqlite_error(sqlite3.SQLITE_FULL), 503, "no room"),
        (sqlite_error(sqlite3.SQLITE_IOERR_WRITE), 503, "no room"),
        (OSError(errno.ENOSPC, "No space left on device"), 503, "no room"),
        (sqlite_error(sqlite3.SQLITE_BUSY), 503, "out of reach"),
        (OperationalError("connection refused"), 503, "out of reach"),
        (sqlite_error(sqlite3.SQLITE_CORRUPT), 503, "damaged"),
        (sqlite_error(sqlite3.SQLITE_ERROR), 500, "Something went wrong"),
        (FileNotFoundError(errno.ENOENT, "a bug"), 500, "Something went wrong"),
    ],
)
def test_the_page_names_the_cause_shows_the_text_and_sends_it_again(teapot_draft, error, status, title):
    seat = Seat.start("cold-teapot", Client(raise_request_exception=False))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("casefiles.play.turns.answer", failing(error))
        response = seat.client.post(f"{seat.url}answer/", {"question": 1, "text": TEXT, "seen": ""})
    page = soup(response)
    assert response.status_code == status and title in words(page.h1)
    assert title in json.loads(response["HX-Trigger"])["outage"]["message"]
    # A browser drops the line break that opens a textarea.
    assert [box.text for box in page.select("textarea")] == [f"\n{TEXT}"]
    seat.post("answer", **resent(page))
    assert seat.state.response(None, 1).text == TEXT.strip()


def test_the_page_needs_no_database_and_never_repeats_a_password(db, client):
    with connection.execute_wrapper(failing(OperationalError("gone"))):
        response = client.post("/admin/login/", {"username": "claire", "password": "open sesame"})
    assert (response.status_code, response["Retry-After"]) == (503, "5")
    assert "claire" in response.text and "sesame" not in response.text and resent(soup(response)) == {}


def test_an_upload_that_fills_the_disk_before_any_view_is_an_outage_too(db, settings, monkeypatch):
    settings.FILE_UPLOAD_MAX_MEMORY_SIZE = 1
    full = failing(OSError(errno.ENOSPC, "No space left on device"))
    monkeypatch.setattr("casefiles.frame.steady_writing.write_steadily", full)
    client = Client(raise_request_exception=False, enforce_csrf_checks=True)
    client.get("/join/")
    response = client.post("/join/", {"photo": SimpleUploadedFile("photo.png", b"pixels")})
    assert response.status_code == 503 and "reload this page" in response.text


@pytest.mark.parametrize(("free", "status", "disk"), [(10**10, "ok", "ok"), (10, "degraded", "nearly full")])
def test_health_reports_each_part(db, client, monkeypatch, free, status, disk):
    monkeypatch.setattr("shutil.disk_usage", lambda path: SimpleNamespace(free=free))
    response = client.get("/health/")
    assert (response.status_code, response.json()) == (
        200,
        {"status": status, "database": "ok", "disk": disk},
    )
