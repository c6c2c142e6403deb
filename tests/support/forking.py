"""A server that restarts quickly: each start is a fork of a process that has done the imports.

That process never opens the database, so each `serve` finds only what the last one left on the disk.
"""

import os
import re
import signal
import subprocess
import sys
from importlib import import_module

import pytest
import uvicorn
from django.core.checks import run_checks
from django.db.migrations.loader import MigrationLoader
from django.template.loader import get_template
from django.urls import reverse

from suspects.command import main
from tests.support.server import ROOT


class ForkingServer:
    """Starts and stops like the `Server` that it is given, on the same data."""

    def __init__(self, server):
        if not hasattr(os, "fork"):
            pytest.skip("this needs fork")
        self.server, self.folder, self.port, self.pid = server, server.folder, 0, None

    def __enter__(self):
        with (self.folder / "server.log").open("a") as log:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": log, "encoding": "utf-8"}
            command = [sys.executable, "-c", f"import {__name__} as own; own.fork_on_demand()"]
            self.parent = subprocess.Popen(command, cwd=ROOT, env=self.server.environment, **pipes)
        return self

    def __exit__(self, *_):
        self.stop()
        self.parent.communicate()

    def expect(self, pattern):
        for line in self.parent.stdout:
            if found := re.search(pattern, line):
                return found
            if line == "ended\n":
                break
        self.pid = None
        raise AssertionError(self.log)

    def start(self):
        print(self.port, file=self.parent.stdin, flush=True)
        self.pid = int(self.expect(r"^process (\d+)")[1])
        address = self.expect(r"http://127\.0\.0\.1:(\d+)")
        self.url, self.port = address[0], int(address[1])
        return self

    def stop(self):
        if self.pid:
            os.kill(self.pid, signal.SIGKILL)
            self.expect("ended$")
            self.pid = None

    @property
    def log(self):
        return self.server.log


def warm_up():
    """Whatever a new server imports or compiles before it can answer a move."""
    for module in ("suspects.asgi", "suspects.management.commands.serve"):
        import_module(module)
    uvicorn.Config("suspects.asgi:application", log_config=None).load()
    run_checks()
    reverse("play:shelf")
    MigrationLoader(None)
    for template in (ROOT / "templates").glob("play/**/*.html"):
        get_template(template.relative_to(ROOT / "templates").as_posix())


def fork_on_demand():
    warm_up()
    for port in sys.stdin:
        if not os.fork():
            print("process", os.getpid(), flush=True)
            sys.argv = ["suspects", "serve", "--port", port.strip()]
            sys.exit(main())
        os.wait()
        print("ended", flush=True)
