import socket
from argparse import ArgumentParser
from contextlib import ExitStack
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError

from casefiles.cases.bundled import load_bundled_cases
from suspects.database import (
    explaining_failure,
    one_machine_at_a_time,
    prepare_database,
    refuse_damaged_database,
)
from suspects.first_account import first_account_path
from suspects.housekeeping import housekeeping
from suspects.network import lan_addresses
from suspects.other_servers import sole_use_of_folder, watch_for_other_servers
from suspects.serving import listen, run_server
from suspects.timekeeping import timekeeping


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
        with ExitStack() as held:
            with explaining_failure("prepare the database"):
                # First of all, so that nothing is upgraded under a server that is running.
                held.enter_context(sole_use_of_folder())
                host = "0.0.0.0" if options["lan"] else "127.0.0.1"
                listener = held.enter_context(listen(host, options["port"]))
                refuse_damaged_database()
                prepare_database()
                held.enter_context(watch_for_other_servers())
            self.load_cases()
            self.greet(listener.getsockname()[1], options)
            with housekeeping(), timekeeping():
                run_server(listener, options["workers"])

    def load_cases(self) -> None:
        with explaining_failure("load the bundled cases"), one_machine_at_a_time():
            load_bundled_cases()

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
