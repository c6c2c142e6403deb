"""Telling other workers, through Redis, which game has changed. They read the change from the database."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from functools import cache
from queue import SimpleQueue
from threading import Thread
from uuid import UUID

import redis
import redis.asyncio
from django.conf import settings

CHANNEL = "suspects.changed"
WORKER = secrets.token_hex(8)
RETRY_SECONDS = 0.5
PING_SECONDS = 10

log = logging.getLogger(__name__)
_listener: asyncio.Task[None] | None = None


def announce(game_id: UUID) -> None:
    """Never waits: a move is safe in the database whether or not Redis is there."""
    _outbox().put(game_id)


@cache
def _outbox() -> SimpleQueue[UUID]:
    outbox: SimpleQueue[UUID] = SimpleQueue()
    Thread(target=_deliver, args=[outbox], name="relay", daemon=True).start()
    return outbox


def _deliver(outbox: SimpleQueue[UUID]) -> None:
    client = redis.Redis.from_url(settings.REDIS_URL, socket_timeout=2, socket_connect_timeout=2)
    while True:
        waiting = {outbox.get()}
        while waiting:
            try:
                for game_id in list(waiting):
                    client.publish(CHANNEL, f"{WORKER} {game_id}")
                    waiting.remove(game_id)
            except redis.RedisError:
                time.sleep(RETRY_SECONDS)
                waiting.update(outbox.get() for _ in range(outbox.qsize()))


def listen(changed: Callable[[UUID], None], resumed: Callable[[], None]) -> None:
    """Start this worker's listener, unless it runs. `resumed` is called when messages may have been missed."""
    global _listener
    if _listener is None or _listener.done():
        _listener = asyncio.create_task(_listen(changed, resumed))


async def _listen(changed: Callable[[UUID], None], resumed: Callable[[], None]) -> None:
    connected = True
    while True:
        try:
            client = redis.asyncio.Redis.from_url(
                settings.REDIS_URL, decode_responses=True, socket_connect_timeout=2
            )
            async with client, client.pubsub() as subscription:
                await subscription.subscribe(CHANNEL)
                pinged = False
                while True:
                    message = await subscription.get_message(timeout=PING_SECONDS)
                    if message is None:
                        # Silence may be an idle evening or a dead connection; a ping tells which.
                        if pinged:
                            raise redis.ConnectionError("no answer to a ping")
                        await subscription.ping()
                    elif message["type"] == "subscribe":
                        connected = True
                        resumed()
                    elif message["type"] == "message":
                        worker, game_id = message["data"].split()
                        if worker != WORKER:
                            changed(UUID(game_id))
                    pinged = message is None
        except (redis.RedisError, OSError) as error:
            if connected:
                log.warning(
                    "Lost Redis, and trying again; other workers' screens catch up afterwards: %s", error
                )
            connected = False
            await asyncio.sleep(RETRY_SECONDS)
