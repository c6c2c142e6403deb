import errno
import os
import socket
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

import segno
import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connections

from casefiles.cases.bundled import load_bundled_cases
from casefiles.frame.limits import MAX_SOCKET_MESSAGE_BYTES
from suspects.network import lan_addresses


class Command(BaseCommand):
    help = "Load the bundled cases, print the address and serve."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--lan", action="store_true", help="let phones on this network join")

    def handle(self, *args: Any, **options: Any) -> None:
        listener = listen("0.0.0.0" if options["lan"] else "127.0.0.1", options["port"])
        port = listener.getsockname()[1]
        load_bundled_cases()
        self.stdout.write(f"Suspects is at http://127.0.0.1:{port}/ (Ctrl-C stops it)")
        if options["lan"]:
            self.open_to_lan(port)
        self.stdout.flush()
        connections.close_all()
        config = uvicorn.Config(
            "suspects.asgi:application",
            lifespan="off",
            log_config=None,
            # Addresses hold the seats' secrets, so they stay out of the log.
            access_log=False,
            server_header=False,
            ws_max_size=MAX_SOCKET_MESSAGE_BYTES,
            # Compression would cost each socket some 300 KB of memory.
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])

    def open_to_lan(self, port: int) -> None:
        addresses = lan_addresses()
        if not (addresses or settings.PUBLIC_URL):
            self.stdout.write(
                "This machine is on no network, so phones cannot reach it yet. Connect it and start again."
            )
            return
        name = socket.gethostname().lower()
        settings.ALLOWED_HOSTS += [*addresses, name, f"{name}.local"]
        settings.PUBLIC_URL = settings.PUBLIC_URL or f"http://{addresses[0]}:{port}"
        self.stdout.write(f"Phones on this network: {settings.PUBLIC_URL}/join/")
        segno.make_qr(f"{settings.PUBLIC_URL}/join/").terminal(self.stdout._out, compact=True)
        for address in addresses[1:]:
            self.stdout.write(f"If that does not answer, try http://{address}:{port}/join/")


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), backlog=2048)
    except OverflowError as error:
        raise CommandError(f"{port} is not a port; choose one from 1024 to 65535.") from error
    except OSError as error:
        cause = (
            "is already in use"
            if error.errno == errno.EADDRINUSE
            else f"cannot be used: {os.strerror(error.errno or 0)}"
        )
        raise CommandError(f"Port {port} {cause}. Choose another with --port.") from error
    # Accepted connections inherit this; without it, a small reply can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
