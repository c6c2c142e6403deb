import asyncio
import gc
import re
import weakref

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from asgiref.testing import ApplicationCommunicator
from django.db import OperationalError
from django.db.backends.base.base import BaseDatabaseWrapper

from casefiles.play import sockets
from casefiles.play.changes import delete_game
from casefiles.play.models import Seat as SeatRow
from casefiles.play.snapshot import load
from suspects.asgi import application

pytestmark = pytest.mark.django_db(transaction=True)


class Socket(ApplicationCommunicator):
    def __init__(self, path, version=0, origin="http://localhost:8000", host="localhost:8000"):
        headers = [(b"host", host.encode()), (b"origin", origin.encode())]
        scope = {
            "type": "websocket",
            "path": f"{path}socket",
            "query_string": f"version={version}".encode(),
            "headers": headers,
        }
        super().__init__(application, scope)

    async def next(self):
        return await self.receive_output(20)

    async def opens(self):
        await self.send_input({"type": "websocket.connect"})
        return (await self.next())["type"] == "websocket.accept"

    async def hang_up(self):
        await self.send_input({"type": "websocket.disconnect", "code": 1000})
        await self.wait(20)
        await asyncio.sleep(0)


@pytest.mark.parametrize(
    ("options", "opens"),
    [
        ({}, True),
        ({"origin": "http://elsewhere.test"}, False),
        ({"origin": "http://localhost:9999"}, False),
        ({"origin": ""}, False),
        ({"origin": "http://elsewhere.test", "host": "elsewhere.test"}, False),
        ({"path": "/table/no-such-seat/"}, False),
        ({"path": "/anything/"}, False),
    ],
)
def test_a_socket_checks_its_origin_and_its_seat(table, options, opens):
    async def attempt():
        socket = Socket(**{"path": table.url, **options})
        opened = await socket.opens()
        await socket.hang_up()
        return opened

    assert async_to_sync(attempt)() == opens


def test_a_screen_that_is_behind_catches_up_and_then_gets_each_change(table):
    table.play("draw 1; draw 2")

    async def listen():
        socket = Socket(table.url, version=0)
        await socket.opens()
        whole = (await socket.next())["text"]
        await sync_to_async(table.draw)(4)
        change = (await socket.next())["text"]
        await socket.hang_up()
        return whole, change

    whole, change = async_to_sync(listen)()
    assert re.match('<div data-from="" data-to="2">.*watering the ferns', whole, re.DOTALL)
    assert re.match('<div data-from="2" data-to="3">.*never touch tea', change, re.DOTALL)


@pytest.mark.parametrize("ending", ["removed", "deleted", "talks"])
def test_a_socket_is_closed(table, ending):
    phone = table.join("Ana")
    seat = SeatRow.objects.get(name="Ana").pk

    async def listen():
        socket = Socket(phone.url, version=1)
        assert await socket.opens()
        if ending == "removed":
            await sync_to_async(table.post)("room", remove=seat)
        elif ending == "deleted":
            await sync_to_async(delete_game)(table.game_id)
        else:
            await socket.send_input({"type": "websocket.receive", "text": "draw 1"})
        last = await socket.next()
        await socket.hang_up()
        return last["type"]

    assert async_to_sync(listen)() == "websocket.close"


def test_a_change_that_fails_to_commit_reaches_no_socket(table, monkeypatch):
    def refuse(database):
        raise OperationalError("disk I/O error")

    async def listen():
        socket = Socket(table.url, version=0)
        await socket.opens()
        with monkeypatch.context() as patch:
            patch.setattr(BaseDatabaseWrapper, "_commit", refuse)
            refused = await sync_to_async(table.htmx)("take", card=1)
        await sync_to_async(table.htmx)("note", text="Ask the cook")
        first = (await socket.next())["text"]
        await socket.hang_up()
        return refused.status_code, first

    status, first = async_to_sync(listen)()
    assert status == 503
    assert re.match('<div data-from="0" data-to="1">.*Ask the cook', first, re.DOTALL)
    assert "watering the ferns" not in first


def test_a_quiet_socket_sends_empty_messages_until_it_is_closed(table, monkeypatch):
    monkeypatch.setattr(sockets, "HEARTBEAT_SECONDS", 0.01)

    async def listen():
        tasks, socket = asyncio.all_tasks(), Socket(table.url, version=0)
        await socket.opens()
        heard = [(await socket.next())["text"] for _ in range(2)]
        await socket.hang_up()
        return heard, asyncio.all_tasks() - tasks

    assert async_to_sync(listen)() == (["", ""], set())


def test_a_socket_whose_updates_have_failed_falls_silent(table, monkeypatch):
    def fail(*arguments):
        raise RuntimeError

    async def listen():
        socket = Socket(table.url, version=0)
        await socket.opens()
        monkeypatch.setattr(sockets, "update_html", fail)
        tasks = [one for one in asyncio.all_tasks() if one.get_coro().__name__ in ("keep_in_step", "beat")]
        await sync_to_async(table.draw)(1)
        ended, _ = await asyncio.wait(tasks, timeout=20)
        await socket.hang_up()
        return len(ended)

    assert async_to_sync(listen)() == 2


def test_a_closed_socket_lets_go_of_its_game_without_a_collection(table, monkeypatch):
    held = []

    async def read_game(game_id):
        game = await sync_to_async(load)(game_id)
        held.append(weakref.ref(game))
        return game

    async def listen():
        socket = Socket(table.url, version=0)
        await socket.opens()
        await socket.hang_up()

    monkeypatch.setattr(sockets.hub, "read_game", read_game)
    gc.disable()
    try:
        async_to_sync(listen)()
        assert [game() for game in held] == [None]
    finally:
        gc.enable()
