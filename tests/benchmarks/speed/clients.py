"""Light clients, so that the figures are the server's and not a client library's."""

import asyncio
import re
import secrets
from itertools import count
from time import perf_counter
from urllib.parse import urlencode

from websockets.asyncio.client import connect

CSRF = "c" * 32


class Connection:
    """One kept-alive HTTP connection to the server on loopback."""

    def __init__(self, port):
        self.port = port
        self.streams = None
        self.sender, self.writes = secrets.token_hex(12), count(1)

    async def request(self, path, fields=None, version=None, browser="0" * 32):
        # The server hangs up on a connection that has been idle for five seconds.
        if self.streams is None or perf_counter() - self.used_at > 2:
            self.close()
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        self.used_at = perf_counter()
        reader, writer = self.streams
        body = urlencode(fields or {}, doseq=True)
        lines = [
            f"{'GET' if fields is None else 'POST'} {path} HTTP/1.1",
            f"Host: 127.0.0.1:{self.port}",
            f"Cookie: csrftoken={CSRF}; browser={browser}",
            f"X-CSRFToken: {CSRF}",
            "Content-Type: application/x-www-form-urlencoded",
            f"Content-Length: {len(body)}",
            *([] if version is None else ["HX-Request: true", f"X-Version: {version}"]),
            *([] if version is None else [f"X-Write: {self.sender} {next(self.writes)}"]),
        ]
        writer.write("\r\n".join([*lines, "", body]).encode())
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        headers = {name.lower(): value for name, value in re.findall(r"\n([\w-]+): (.*)\r", head)}
        content = (await reader.readexactly(int(headers["content-length"]))).decode()
        assert head.split()[1] in ("200", "302") and "x-declined" not in headers, head + content
        return headers, content

    def close(self):
        if self.streams:
            self.streams[1].close()


class Table:
    """A game on the server, with phones and sockets if asked for."""

    async def open(self, http, slug, phones=0):
        self.url = (await http.request(f"/cases/{slug}/", {"start": 1}, browser=secrets.token_hex(16)))[0][
            "location"
        ]
        seats = [self.url]
        if phones:
            code = re.search(r'room-code"[^>]*>(\w+)', (await http.request(self.url, version=""))[1])[1]
        for number in range(phones):
            joined = await http.request(
                "/join/", {"code": code, "name": f"Player {number}"}, browser=secrets.token_hex(16)
            )
            seats.append(joined[0]["location"])
        self.version = phones
        self.seats, self.sockets = seats, []
        return self

    async def listen(self, port):
        """Open a socket for the shared screen and for each phone."""
        options = {
            "origin": f"http://127.0.0.1:{port}",
            "proxy": None,
            "ping_interval": None,
            "compression": None,
        }
        addresses = [f"ws://127.0.0.1:{port}{seat}socket?version={self.version}" for seat in self.seats]
        self.sockets = [await connect(address, **options) for address in addresses]

    async def move(self, http, action, fields):
        """Milliseconds until the mover has its answer, and until every phone has the move."""
        start = perf_counter()

        async def elapsed(awaitable):
            await awaitable
            return 1000 * (perf_counter() - start)

        self.version += 1
        answer = http.request(f"{self.url}{action}/", fields, self.version - 1)
        own, *pushed = await asyncio.gather(*map(elapsed, [answer, *map(self.hear, self.sockets)]))
        return own, max(pushed[1:], default=None)

    async def hear(self, socket):
        while f'data-to="{self.version}"' not in (await socket.recv())[:60]:
            pass

    async def close(self):
        await asyncio.gather(*(socket.close() for socket in self.sockets))
