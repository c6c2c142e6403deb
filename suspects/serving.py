"""Running the web server on a port, in this process or in several."""

import errno
import os
import socket
import sys
from contextlib import suppress

import uvicorn
from django.conf import settings
from django.core.management import CommandError
from django.db import connections
from uvicorn.supervisors import Multiprocess

from casefiles.frame.limits import MAX_SOCKET_MESSAGE_BYTES
from suspects.socket_protocol import SocketProtocol

OPEN_FILES = 65_536


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65_535:
        raise CommandError(f"{port} is not a port; choose one from 1024 to 65535.")
    try:
        listener = socket.create_server((host, port), backlog=2048)
    except OSError as error:
        in_use = error.errno == errno.EADDRINUSE
        cause = "is already in use" if in_use else f"cannot be used: {os.strerror(error.errno or 0)}"
        raise CommandError(f"Port {port} {cause}. Choose another with --port.") from error
    # Accepted connections inherit this; without it, a small reply can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Drops a client that has stopped reading. uvicorn notices, but closes only once all is delivered.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, settings.PATIENCE_SECONDS * 1000)
    return listener


def run_server(listener: socket.socket, workers: int) -> None:
    """Until Ctrl-C or SIGTERM."""
    connections.close_all()
    _allow_many_sockets()
    config = uvicorn.Config(
        "suspects.asgi:worker",
        factory=True,
        workers=workers,
        lifespan="off",
        log_config=None,
        # Addresses hold the seats' secrets. suspects.logs has a request log without them.
        access_log=False,
        server_header=False,
        ws=SocketProtocol,
        ws_max_size=MAX_SOCKET_MESSAGE_BYTES,
        # Compression would cost each socket some 300 KB of memory.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
        timeout_worker_healthcheck=30,
    )
    if workers == 1:
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
        return
    # Workers start afresh, and learn what `--lan` found only through the environment.
    os.environ["SUSPECTS_HOSTS"] = " ".join(settings.ALLOWED_HOSTS)
    os.environ["SUSPECTS_PUBLIC_URL"] = settings.PUBLIC_URL
    # The key is made on first use, and two workers must not each make one.
    str(settings.SECRET_KEY)
    Multiprocess(config, [listener]).run()


def _allow_many_sockets() -> None:
    """Each screen holds a socket, and a process may open only 256 files on macOS, often 1,024 on Linux."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
