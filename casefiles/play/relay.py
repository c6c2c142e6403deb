"""Telling other workers, through Redis, which game has changed. They read the change from the database."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from threading import Thread
from uuid import UUID

import redis
import redis.asyncio
from django.conf import settings

CHANNEL = "suspects.changed"
WORKER = secrets.token_hex(8)
TIMEOUT_SECONDS = 2
RETRY_SECONDS = 1
PING_SECONDS = 4
# A worker can die between its commit and its announcement.
DOUBT_SECONDS = 30

log = logging.getLogger(__name__)


@cache
def _client() -> redis.Redis:
    return redis.Redis.from_url(
        settings.REDIS_URL, socket_timeout=TIMEOUT_SECONDS, socket_connect_timeout=TIMEOUT_SECONDS
    )


def is_reachable() -> bool:
    try:
        return bool(_client().ping())
    except redis.RedisError:
        return False


def announce(game_id: UUID) -> None:
    """Never waits: a move is safe in the database whether or not Redis is there."""
    _outbox().put(game_id)


@cache
def _outbox() -> SimpleQueue[UUID]:
    outbox: SimpleQueue[UUID] = SimpleQueue()
    Thread(target=_deliver, args=[outbox], name="relay", daemon=True).start()
    return outbox


def _deliver(outbox: SimpleQueue[UUID]) -> None:
    while True:
        waiting = {outbox.get()}
        while waiting:
            try:
                for game_id in list(waiting):
                    _client().publish(CHANNEL, f"{WORKER} {game_id}")
                    waiting.remove(game_id)
            except redis.RedisError:
                time.sleep(RETRY_SECONDS)
                waiting.update(outbox.get() for _ in range(outbox.qsize()))


async def changes() -> AsyncIterator[UUID | None]:
    """The games that other workers change, for ever. None means that some may have gone unannounced."""
    lost = False
    while True:
        try:
            async for change in _subscription():
                if lost:
                    log.warning("Redis is back.")
                    lost = False
                yield change
        except (redis.RedisError, OSError) as error:
            if not lost:
                log.warning("Redis is away, so other workers' moves will show a little late: %s", error)
            lost = True
        yield None
        await asyncio.sleep(RETRY_SECONDS)


async def _subscription() -> AsyncIterator[UUID | None]:
    client = redis.asyncio.Redis.from_url(settings.REDIS_URL, socket_connect_timeout=TIMEOUT_SECONDS)
    async with client, client.pubsub() as subscription:
        await subscription.subscribe(CHANNEL)
        pinged, next_doubt = False, time.monotonic() + DOUBT_SECONDS
        while True:
            message = await subscription.get_message(timeout=PING_SECONDS)
            if message is None:
                # Silence may be an idle evening or a dead connection; a ping tells which.
                if pinged:
                    raise redis.ConnectionError("no answer to a ping")
                await subscription.ping()
            elif message["type"] == "subscribe":
                next_doubt = 0
            elif message["type"] == "message" and (game_id := _changed_elsewhere(message["data"])):
                yield game_id
            pinged = message is None
            if time.monotonic() >= next_doubt:
                next_doubt = time.monotonic() + DOUBT_SECONDS
                yield None


def _changed_elsewhere(announcement: bytes) -> UUID | None:
    with suppress(ValueError):
        worker, game_id = announcement.decode().split()
        if worker != WORKER:
            return UUID(game_id)
    return None
