import asyncio
import gc
import io
import threading
import weakref
from unittest.mock import AsyncMock, Mock

import pytest
import uvicorn
from uvicorn.server import ServerState

from casefiles.play import hub
from suspects import garbage
from suspects.gateway import Gateway
from suspects.socket_protocol import SocketProtocol


class Ring:
    """Garbage that only a collection frees."""

    def __init__(self, blocks):
        self.itself, self.ballast = self, [object() for _ in range(blocks)]


@pytest.fixture(autouse=True)
def small_limit(monkeypatch):
    monkeypatch.setattr(garbage, "WORTH_A_PAUSE", 200_000)
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize(
    ("blocks", "idle", "sockets_opened", "collected"),
    [
        (1_000, 600, 0, False),
        (50_000, 600, 0, True),
        (50_000, 1, 0, False),
        (300_000, 1, 0, True),
        (300_000, 1, 500, False),
    ],
)
def test_garbage_waits_for_a_lull_unless_there_is_much(monkeypatch, blocks, idle, sockets_opened, collected):
    collector = garbage.Collector(lambda: idle)
    ring = weakref.ref(Ring(blocks))
    monkeypatch.setattr(hub, "open_sockets", lambda: sockets_opened)
    collector.look()
    assert (ring() is None) == collected


def test_memory_that_is_in_use_brings_one_collection_only():
    collector, held = garbage.Collector(lambda: 600), Ring(50_000)
    collector.look()
    ring = weakref.ref(Ring(0))
    collector.look()
    assert ring() and held


@pytest.mark.parametrize(("path", "ends_the_lull"), [("/health/", False), ("/", True)])
def test_a_monitor_does_not_end_a_lull(path, ends_the_lull):
    gateway = Gateway(answer_nothing, 1)
    gateway.last_asked -= 3_600
    asyncio.run(ask(gateway, path))
    assert (gateway.seconds_idle() < 3_600) == ends_the_lull


def answer_nothing(environ, start_response):
    start_response("200 OK", [])
    return io.BytesIO()


async def ask(gateway, path="/", body_comes=None):
    async def receive():
        if body_comes:
            await body_comes.wait()
        return {"type": "http.request"}

    await gateway(
        {"method": "GET", "query_string": b"", "http_version": "1.1", "path": path}, receive, AsyncMock()
    )


def test_no_request_is_left_for_a_full_collection_even_beside_a_slow_upload():
    requests = []

    def django(environ, start_response):
        request = Ring(0)
        requests.append(weakref.ref(request))
        request.ballast = [[] for _ in range(gc.get_threshold()[0] * 2)]
        return answer_nothing(environ, start_response)

    async def ask_often():
        gateway, body_comes = Gateway(django, 1), asyncio.Event()
        upload = asyncio.create_task(ask(gateway, body_comes=body_comes))
        await asyncio.sleep(0)
        for _ in range(40):
            await ask(gateway)
        body_comes.set()
        await upload

    gc.collect()
    gc.enable()
    asyncio.run(ask_often())
    gc.collect(1)
    assert [request() for request in requests] == [None] * 41


def test_young_garbage_waits_for_a_request_that_is_being_answered(monkeypatch):
    monkeypatch.setattr(garbage, "between_requests", collected := Mock())
    may_fail = threading.Event()

    def django(environ, start_response):
        if environ["PATH_INFO"] == "/slow/":
            may_fail.wait(10)
            raise OSError
        return answer_nothing(environ, start_response)

    async def overlap():
        gateway = Gateway(django, 2)
        slow = asyncio.create_task(ask(gateway, "/slow/"))
        await asyncio.sleep(0)
        await ask(gateway)
        collected.assert_not_called()
        may_fail.set()
        with pytest.raises(OSError):
            await slow
        await ask(gateway)
        collected.assert_called_once()

    asyncio.run(overlap())


def test_a_lost_connection_is_freed_without_a_collection():
    async def connect_and_lose():
        protocol = SocketProtocol(uvicorn.Config(Gateway(None, 1), log_config=None), ServerState(), {})
        protocol.connection_made(Mock(**{"get_extra_info.return_value": None}))
        protocol.connection_lost(None)
        return weakref.ref(protocol.conn)

    assert asyncio.run(connect_and_lose())() is None
