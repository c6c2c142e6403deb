import socket
from argparse import ArgumentParser
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from casefiles.cases.bundled import load_bundled_cases
from suspects.database import one_machine_at_a_time
from suspects.first_account import first_account_path
from suspects.folder_lock import FolderInUse, folder_lock
from suspects.network import lan_addresses
from suspects.serving import listen, run_server


class Command(BaseCommand):
    help = "Load the bundled cases, print the address and serve."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--lan", action="store_true", help="let phones on this network join")
        parser.add_argument("--workers", type=int, default=1, help="processes; more than one needs REDIS_URL")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["workers"] < 1:
            raise CommandError("--workers must be 1 or more.")
        if options["workers"] > 1 and not settings.REDIS_URL:
            raise CommandError("Several workers need REDIS_URL, through which they tell each other of moves.")
        listener = listen("0.0.0.0" if options["lan"] else "127.0.0.1", options["port"])
        try:
            with listener, folder_lock(alone=False):
                self.load_cases()
                self.greet(listener.getsockname()[1], options)
                run_server(listener, options["workers"])
        except FolderInUse as error:
            raise CommandError("A backup is being restored. Start again when it has finished.") from error

    def load_cases(self) -> None:
        try:
            with one_machine_at_a_time():
                load_bundled_cases()
        except (DatabaseError, OSError) as error:
            raise CommandError(f"Cannot load the bundled cases: {error}. Is the disk full?") from error

    def greet(self, port: int, options: dict[str, Any]) -> None:
        self.stdout.write(f"Suspects is at http://127.0.0.1:{port}/ (Ctrl-C stops it)")
        if path := first_account_path():
            site = settings.PUBLIC_URL or f"http://127.0.0.1:{port}"
            self.stdout.write(f"To write cases or see scores, make the first account (once): {site}{path}")
        if options["lan"]:
            self.open_to_lan(port)
        self.stdout.flush()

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
        segno.make_qr(f"{settings.PUBLIC_URL}/join/").terminal(compact=True)
        for address in addresses[1:]:
            self.stdout.write(f"If that does not answer, try http://{address}:{port}/join/")
