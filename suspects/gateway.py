"""Between uvicorn and Django. A thread gets only whole requests, and never waits for a client."""

import asyncio
import errno
import shutil
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import Context, copy_context
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO, Any, NamedTuple, TypeVar, cast
from wsgiref.types import WSGIEnvironment

from a2wsgi.asgi_typing import HTTPScope, Receive, Send
from a2wsgi.wsgi import Body, build_environ
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

from casefiles.frame import limits
from casefiles.frame.steady_writing import shrink_steadily, write_steadily
from casefiles.frame.unread import UNREAD, Stalled, TooLarge
from suspects import garbage

# More than this goes to a nameless file in the data folder, since /tmp may itself be memory.
IN_MEMORY_BYTES = limits.MAX_FORM_BYTES
ADMIN_THREADS = 3
PIECE_BYTES = 256 * 1024

Result = TypeVar("Result")


class ClientGone(Exception):
    pass


class Answer:
    """Django's response, a piece at a time. Any thread may fetch the next, so a stream holds no cursor."""

    def __init__(self, django: WSGIHandler, environ: WSGIEnvironment) -> None:
        try:
            self.response = django(environ, self.start_response)
        finally:
            # Here and not on the event loop: freeing a large file takes a while.
            _discard(environ["wsgi.input"])
        self.rest = iter(cast(Iterable[bytes], self.response))
        self.more = True
        self.advance()

    def start_response(self, status: str, headers: list[tuple[str, str]], *_: object) -> Any:
        self.status = int(status[:3])
        self.headers = [
            (name.lower().encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers
        ]

    def advance(self) -> None:
        parts, size = [], 0
        try:
            while size < PIECE_BYTES:
                parts.append(next(self.rest))
                size += len(parts[-1])
        except StopIteration:
            self.close()
        except BaseException:
            self.close()
            raise
        self.piece = b"".join(parts)

    def close(self) -> None:
        self.more = False
        self.response.close()


class Lane(NamedTuple):
    """Where all the work for one request is done."""

    threads: ThreadPoolExecutor
    context: Context

    async def run(self, work: Callable[[], Result]) -> Result:
        return await asyncio.wrap_future(self.threads.submit(self.context.run, work))


class Gateway:
    """The threads last, and so keep their database connections."""

    def __init__(self, django: WSGIHandler, threads: int) -> None:
        self.django = django
        self.threads = ThreadPoolExecutor(threads, thread_name_prefix="http")
        # Authors' work can be slow, and however much of it there is, it must not take the tables' threads.
        self.admin_threads = ThreadPoolExecutor(ADMIN_THREADS, thread_name_prefix="admin")
        self.last_asked = time.monotonic()
        self.in_django = 0

    def seconds_idle(self) -> float:
        return time.monotonic() - self.last_asked

    async def __call__(self, scope: HTTPScope, receive: Receive, send: Send) -> None:
        # A monitor asks day and night, and does not mind waiting.
        if scope["path"] != "/health/":
            self.last_asked = time.monotonic()
        await self.serve(scope, receive, send)
        if not self.in_django:
            garbage.between_requests()

    async def ask_django(self, lane: Lane, environ: WSGIEnvironment) -> Answer:
        self.in_django += 1
        try:
            return await lane.run(partial(Answer, self.django, environ))
        finally:
            self.in_django -= 1

    async def serve(self, scope: HTTPScope, receive: Receive, send: Send) -> None:
        threads = self.admin_threads if scope["path"].startswith("/admin/") else self.threads
        lane = Lane(threads, copy_context())
        with _spool() as body:
            environ = cast(WSGIEnvironment, build_environ(scope, cast(Body, body)))
            try:
                environ["CONTENT_LENGTH"] = str(await _take_whole(environ, receive, body))
            except ClientGone:
                return await asyncio.to_thread(_discard, body)
            except (TooLarge, Stalled, OSError) as reason:
                environ |= {"CONTENT_LENGTH": "0", UNREAD: reason}
            answer = await self.ask_django(lane, environ)
        if isinstance(environ.get(UNREAD), Stalled):
            answer.headers.append((b"connection", b"close"))
        await send({"type": "http.response.start", "status": answer.status, "headers": answer.headers})
        if answer.more:
            await self.stream(lane, answer, receive, send)
        await send({"type": "http.response.body", "body": answer.piece})

    async def stream(self, lane: Lane, answer: Answer, receive: Receive, send: Send) -> None:
        """All but the last piece, each fetched only once the client has room for it."""
        client_gone = asyncio.ensure_future(receive())
        try:
            while answer.more:
                await send({"type": "http.response.body", "body": answer.piece, "more_body": True})
                await lane.run(answer.close if client_gone.done() else answer.advance)
        finally:
            client_gone.cancel()


@contextmanager
def _spool() -> Iterator[IO[bytes]]:
    spool = SpooledTemporaryFile(IN_MEMORY_BYTES, dir=str(settings.DATA_DIR))  # noqa: SIM115
    try:
        yield spool
    finally:
        _discard(spool)


def _discard(spool: IO[bytes]) -> None:
    if not spool.closed:
        # What is still buffered is written out, which fails again on a full disk.
        with suppress(OSError), spool:
            shrink_steadily(spool)


async def _take_whole(environ: WSGIEnvironment, receive: Receive, body: IO[bytes]) -> int:
    """Fill `body`, and return its size."""
    limit = limits.body_limit(environ["PATH_INFO"])
    if int(environ.get("CONTENT_LENGTH") or 0) > limit:
        raise TooLarge(limit)
    clock = asyncio.get_running_loop().time
    began, size, more = clock(), 0, True
    while more:
        # Neither a silence nor a trickle may go on for ever, but a slow line has as long as it needs.
        due = min(clock(), began + size / limits.SLOWEST_BYTES_A_SECOND)
        try:
            async with asyncio.timeout_at(due + settings.PATIENCE_SECONDS):
                message = await receive()
        except TimeoutError:
            raise Stalled from None
        if message["type"] != "http.request":
            raise ClientGone
        piece, more = message.get("body", b""), message.get("more_body", False)
        size += len(piece)
        if size > limit:
            raise TooLarge(limit)
        if size <= IN_MEMORY_BYTES:
            body.write(piece)
        else:
            await asyncio.to_thread(_write_if_room, body, piece)
    body.seek(0)
    return size


def _write_if_room(body: IO[bytes], piece: bytes) -> None:
    """An upload never takes the last of the disk from the games."""
    if shutil.disk_usage(settings.DATA_DIR).free < limits.LOW_DISK_BYTES:
        raise OSError(errno.ENOSPC, "No room for an upload")
    write_steadily(body, piece)
