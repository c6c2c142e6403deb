"""A seat's WebSocket. It only sends: moves arrive by HTTP, where they get an answer."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error as DatabaseError
from django.http import Http404
from django.http.request import split_domain_port, validate_host

from casefiles.play import hub
from casefiles.play.access import Ticket, ticket_for
from casefiles.play.snapshot import Snapshot
from casefiles.play.updates import update_html

# An empty message this often lets a browser notice a connection that has died silently.
HEARTBEAT_SECONDS = 25
SEAT_GONE = 4404
TRY_AGAIN = 1013

log = logging.getLogger(__name__)


def comes_from_our_page(headers: dict[bytes, bytes]) -> bool:
    host = headers.get(b"host", b"").decode("latin-1").lower()
    try:
        origin = urlsplit(headers.get(b"origin", b"").decode("latin-1").lower())
    except ValueError:
        return False
    return origin.netloc == host and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)


class SeatSocket(AsyncWebsocketConsumer):
    sender: asyncio.Task[None] | None = None
    heartbeat: asyncio.Task[None] | None = None
    sent: Snapshot | None = None

    async def connect(self) -> None:
        if not comes_from_our_page(dict(self.scope["headers"])):
            return await self.close()
        try:
            ticket = await database_sync_to_async(ticket_for)(self.scope["url_route"]["kwargs"]["token"])
        except (Http404, DatabaseError):
            return await self.close()
        query = dict(parse_qsl(self.scope["query_string"].decode("latin-1")))
        language = query.get("language", "")
        self.language = language if language in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
        self.sender = asyncio.create_task(self.keep_in_step(ticket, query.get("version")))

    async def disconnect(self, code: int) -> None:
        if self.sender:
            self.sender.cancel()
        # A cancelled task holds on to this socket, so neither would be freed before a full collection.
        self.sender = None

    async def receive(self, text_data: Any = None, bytes_data: Any = None) -> None:
        await self.close(1003, "This socket takes no messages.")

    async def keep_in_step(self, ticket: Ticket, version_on_screen: str | None) -> None:
        try:
            # Watch before reading, so that no change falls between the two.
            with hub.watching(ticket.game_id) as watcher:
                now = await hub.read_game(ticket.game_id)
                if now is None or (seat := now.seat(ticket.seat_id)) is None:
                    return await self.close()
                await self.accept()
                self.sent = now
                if str(now.version) != version_on_screen:
                    await self.send(update_html(ticket, None, now, self.language))
                watcher.is_table, watcher.prepare = seat.is_table, partial(self.prepare, ticket)
                self.heartbeat = asyncio.create_task(self.beat())
                while (now := await self.next_snapshot(watcher, self.sent)) and now.seat(ticket.seat_id):
                    if self.sent.version < now.version:
                        await self.send(update_html(ticket, self.sent, now, self.language))
                        self.sent = now
            await self.close(SEAT_GONE)
        except DatabaseError:
            await self.close(TRY_AGAIN)
        except (OSError, RuntimeError):
            log.debug("A socket closed while it was being written to.")
        finally:
            # A socket that brings no more updates must not look alive.
            if self.heartbeat:
                self.heartbeat.cancel()
            self.heartbeat = None

    def prepare(self, ticket: Ticket, coming: Snapshot) -> None:
        if coming.seat(ticket.seat_id):
            update_html(ticket, self.sent, coming, self.language)

    async def beat(self) -> None:
        with suppress(OSError, RuntimeError):
            while True:
                await asyncio.sleep(HEARTBEAT_SECONDS)
                await self.send("")

    async def next_snapshot(self, watcher: hub.Watcher, last: Snapshot) -> Snapshot | None:
        await watcher.rung.wait()
        watcher.rung.clear()
        if watcher.must_read:
            watcher.must_read = False
            return await hub.read_game(last.id)
        return watcher.snapshot if watcher.snapshot and watcher.snapshot.version > last.version else last
