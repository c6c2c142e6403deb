"""The deployment of docs/deploying.md, with TLS, on loopback."""

import secrets
import shutil
import sqlite3
import ssl
import sys
from contextlib import closing

import httpx
import pytest

from tests.support.remote import RemoteTable, bare_server, hears, running, submit, visitor
from tests.support.services import Nginx

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def nginx(teapot_folder, tmp_path_factory):
    nginx = Nginx(tmp_path_factory.mktemp("nginx"))
    nginx.trust = ssl.create_default_context(cafile=nginx.certificate)
    folder = shutil.copytree(teapot_folder, nginx.folder / "site")
    nginx.site = bare_server(
        folder,
        SUSPECTS_PUBLIC_URL=nginx.url,
        SUSPECTS_SECRET_KEY=secrets.token_urlsafe(50),
        SUSPECTS_LOG_LEVEL="info",
    )
    with running(nginx.site), nginx.in_front_of(nginx.site.port):
        yield nginx


def test_a_game_is_played_and_watched_through_tls_and_no_log_holds_its_address(nginx):
    with visitor(nginx.url, verify=nginx.trust) as client:
        table = RemoteTable.start(client)
        with table.socket(ssl=nginx.trust) as socket:
            table.do("take", card=1)
            assert hears(socket, "Nobody has left")
        assert "max-age" in table.get().headers["Strict-Transport-Security"]
        assert client.get("/static/css/base.css").status_code == 200
        assert client.cookies and all(cookie.secure for cookie in client.cookies.jar)
    plain = httpx.get(f"http://127.0.0.1:{nginx.plain_port}{table.path}", trust_env=False)
    assert plain.headers["Location"].startswith("https://")
    logs = "".join(path.read_text() for path in nginx.folder.rglob("*.log"))
    assert "/take/ 200" in logs and table.token not in logs


def test_health_answers_a_monitor_that_skips_the_proxy(nginx):
    with visitor(nginx.site.url) as client:
        assert [client.get(path).status_code for path in ("/health/", "/")] == [200, 301]


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_throttles_count_the_visitors_own_address_whatever_they_claim(nginx):
    transport = httpx.HTTPTransport(verify=nginx.trust, local_address="127.0.0.2")
    with visitor(nginx.url, transport=transport) as client:
        client.headers["X-Forwarded-For"] = "127.0.0.3"
        assert "No open room" in submit(client, "/join/", code="AAAAAA", name="Ann").text
    with closing(sqlite3.connect(nginx.site.folder / "suspects.sqlite3")) as database:
        counted = database.execute("SELECT address FROM frame_attempt WHERE kind = 'room-code'").fetchall()
    assert counted == [("127.0.0.2",)]


def test_the_deployment_checks_are_clean(nginx):
    assert "no issues (0 silenced)" in nginx.site.run("check", "--deploy", "--fail-level", "WARNING")
