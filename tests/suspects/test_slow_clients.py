"""A client that is cut off, stalls or stops reading costs nobody else anything."""

import asyncio
import random
import shutil
import socket
import sys
import time
from contextlib import ExitStack, contextmanager
from hashlib import sha256
from types import SimpleNamespace

import psutil
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.handlers.wsgi import WSGIHandler

from casefiles.formats.limits import MAX_UPLOAD_BYTES
from casefiles.frame import limits
from suspects.asgi import HTTP_THREADS
from suspects.gateway import Gateway
from tests.support.remote import RemoteTable, running
from tests.support.server import Server
from tests.support.services import wait_until

FORM = "Content-Type: application/x-www-form-urlencoded"
ANSWER = b"question=1&seen=&text=The+cook+did+it"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's TCP_USER_TIMEOUT")


@pytest.fixture(scope="module")
def server(teapot_folder, tmp_path_factory):
    folder = shutil.copytree(teapot_folder, tmp_path_factory.mktemp("impatient") / "site")
    server = Server(folder, DJANGO_SETTINGS_MODULE="tests.support.impatient_settings")
    with running(server) as server.client:
        yield server
    assert "Traceback" not in server.log


@pytest.fixture
def table(server):
    return RemoteTable.start(server.client)


@contextmanager
def line(server, request, *headers, body=b""):
    with socket.socket() as client:
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        client.settimeout(30)
        client.connect(("127.0.0.1", server.port))
        head = [f"{request} HTTP/1.1", f"Host: 127.0.0.1:{server.port}", f"Origin: {server.url}", *headers]
        client.sendall("\r\n".join([*head, "", ""]).encode() + body)
        yield client


def half_an_answer(server, table):
    return line(server, f"POST {table.path}answer/", FORM, f"Content-Length: {len(ANSWER)}", body=ANSWER[:-9])


def is_held(server, client):
    port = client.getsockname()[1]
    return any(
        one.raddr and one.raddr.port == port for one in psutil.Process(server.process.pid).net_connections()
    )


def test_a_form_that_is_cut_off_changes_nothing(server, table):
    table.do("answer", question=1, text="The butler", seen="")
    whole = b"question=1&seen=The+butler&text=The+cook"
    length = f"Content-Length: {len(whole)}"
    with line(server, f"POST {table.path}answer/", FORM, length, body=whole[:-2]) as client:
        client.shutdown(socket.SHUT_WR)
        assert client.recv(100) == b""
    # Declined, had the cut-off form been saved.
    table.do("answer", question=1, text="The vicar", seen="The butler")


def test_stalled_forms_hold_no_thread_and_are_refused_in_the_end(server, table):
    with ExitStack() as stack:
        stalled = [stack.enter_context(half_an_answer(server, table)) for _ in range(2 * HTTP_THREADS)]
        table.do("take", card=1)
        for client in stalled:
            page = client.makefile("rb").read()
            assert page.startswith(b"HTTP/1.1 408") and b"none of it was saved" in page
    table.do("answer", question=1, text="Nobody had answered", seen="")


def test_a_form_sent_without_its_length_is_read_whole(table):
    headers = dict([FORM.split(": ")])
    table.client.post(f"{table.path}answer/", content=iter([ANSWER[:9], ANSWER[9:]]), headers=headers)
    assert "The cook did it" in table.get().text


def test_a_large_upload_may_take_longer_than_any_silence_could(server):
    pieces = [random.Random(seed).randbytes(limits.MEGABYTE) for seed in range(6)]

    def slowly():
        for piece in pieces:
            time.sleep(0.4)
            yield piece

    assert server.client.post("/admin/digest/", content=slowly()).text == sha256(b"".join(pieces)).hexdigest()


@pytest.mark.parametrize("declared", [True, False])
def test_a_form_that_is_too_large_is_told_the_limit(table, declared):
    body = ANSWER + bytes(limits.MAX_FORM_BYTES)
    content = body if declared else iter([body])
    page = table.client.post(f"{table.path}answer/", content=content, headers={"Accept-Language": "de"})
    assert page.status_code == 413 and "2,5 MB" in page.text


def test_an_upload_that_is_too_large_is_refused_before_it_is_sent(server):
    with line(server, "POST /admin/files/import/", f"Content-Length: {2**32}", "Connection: close") as client:
        assert b"at most 2,010 MB" in client.makefile("rb").read()
    assert limits.body_limit("/admin/files/import/") > MAX_UPLOAD_BYTES


@on_linux
def test_clients_that_stop_reading_hold_no_thread_and_are_dropped(server, table):
    upgrade = ["Upgrade: websocket", "Connection: Upgrade", "Sec-WebSocket-Version: 13"]
    key = f"Sec-WebSocket-Key: {'A' * 22}=="
    with ExitStack() as stack:
        deaf = [stack.enter_context(line(server, "GET /endless/")) for _ in range(HTTP_THREADS + 1)]
        deaf.append(stack.enter_context(line(server, f"GET {table.path}socket", *upgrade, key)))
        assert [client.recv(12)[-3:] for client in deaf] == [b"200"] * (HTTP_THREADS + 1) + [b"101"]
        table.do("take", card=1)
        wait_until(lambda: not any(is_held(server, client) for client in deaf), 15)


def status_after(pieces, path="/admin/"):
    """Straight through the gateway, with a pause before each piece."""
    sent = []

    async def receive():
        await asyncio.sleep(0.01)
        return {"type": "http.request", "body": next(pieces), "more_body": True}

    async def send(message):
        sent.append(message)

    scope = {"method": "POST", "path": path, "query_string": b"", "http_version": "1.1"}
    asyncio.run(Gateway(WSGIHandler(), 1)(scope, receive, send))
    return sent[0]["status"]


def test_a_trickle_does_not_go_on_for_ever(db, settings):
    settings.PATIENCE_SECONDS = 0.1
    assert status_after(iter([b"a"] * 1000)) == 408


def test_an_upload_leaves_the_last_of_the_disk_to_the_games(db, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda path: SimpleNamespace(free=limits.LOW_DISK_BYTES - 1))
    assert status_after(iter([bytes(limits.MEGABYTE)] * 4)) == 503


@pytest.mark.parametrize(
    ("form", "limit"),
    [
        (lambda: {"photo": [SimpleUploadedFile("a.png", b"") for _ in range(202)]}, "at most 201 files"),
        (lambda: {"field": [""] * 10_001}, "at most 10,000 fields"),
        (lambda: {"text": "a" * 3 * limits.MEGABYTE}, "at most 2.5 MB, apart from its files"),
    ],
)
def test_a_form_with_too_much_in_it_is_told_the_limit(db, client, form, limit):
    page = client.post("/admin/login/", form())
    assert page.status_code == 413 and limit in page.text
