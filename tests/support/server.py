"""The real `suspects serve`, in a process of its own, on loopback."""

import atexit
import os
import re
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class Server:
    """On SQLite in `folder`, unless `environment` says otherwise."""

    def __init__(self, folder, **environment):
        self.folder = Path(folder)
        self.environment = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "suspects.settings",
            "SUSPECTS_DATA_DIR": str(folder),
            "DATABASE_URL": "",
            # Or each of the many processes would compile everything afresh.
            "PYTHONDONTWRITEBYTECODE": "",
            **environment,
        }
        self.command = [sys.executable, str(ROOT / "manage.py")]
        self.port = 0
        self.process = None

    @classmethod
    def stocked(cls, folder, **environment):
        """With the bundled cases and The Cold Teapot already on its shelf, which saves it seconds."""
        return cls(shutil.copytree(_stock(), folder, dirs_exist_ok=True), **environment)

    def run(self, *arguments):
        """Run a command on this server's data, and return what it printed."""
        done = subprocess.run(
            [*self.command, *map(str, arguments)], env=self.environment, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def start(self, *arguments):
        """A restart keeps the port."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with (self.folder / "server.log").open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port), *arguments],
                env=self.environment,
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
            )
        self.greeting = self.process.stdout.readline()
        address = re.search(r"http://127\.0\.0\.1:(\d+)", self.greeting)
        assert address, self.log
        self.url, self.port = address[0], int(address[1])
        return self

    @property
    def log(self):
        return (self.folder / "server.log").read_text()

    def stop(self):
        """At once and without warning, as a crash would."""
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


STOCKING = """
from django.core.management import call_command
from casefiles.cases.bundled import load_bundled_cases
call_command("importcase", {teapot!r}, "--publish")
load_bundled_cases()
"""


@cache
def _stock():
    from tests.support.cases import TEAPOT

    folder = tempfile.mkdtemp(prefix="suspects-stock-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    Server(folder).run("shell", "-c", STOCKING.format(teapot=str(TEAPOT)))
    return folder
