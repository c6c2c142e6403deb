"""PostgreSQL, Redis and nginx, each of a test's own, on loopback. A missing one skips the test."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from tests.support.server import ROOT


def program(name):
    # Debian keeps these off an ordinary PATH.
    folders = [os.environ["PATH"], "/usr/sbin", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    return shutil.which(name, path=os.pathsep.join(folders)) or pytest.skip(f"{name} is not installed")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Postgres:
    def __init__(self):
        self.pg_ctl = program("pg_ctl")
        # PostgreSQL refuses to run as root, and another user cannot enter pytest's folders.
        self.user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        self.folder = tempfile.mkdtemp(prefix="suspects-postgres-")
        if self.user:
            shutil.chown(self.folder, self.user)
        self.port = free_port()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"

    def control(self, *arguments, check=True):
        command = [self.pg_ctl, *arguments, "--silent", "-D", "data"]
        subprocess.run(command, cwd=self.folder, user=self.user, check=check)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories= -c fsync=off"
        self.control("start", "-l", "log", "-o", options)

    def stop(self):
        self.control("stop", "-m", "fast", check=False)

    def __enter__(self):
        self.control("init", "-o", "-U postgres --auth trust --encoding UTF8 --no-locale --no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)


class Daemon:
    def start(self):
        self.process = subprocess.Popen(self.command, cwd=self.folder, stdout=subprocess.DEVNULL)
        wait_until(lambda: self.process.poll() is not None or is_listening(self.port))
        assert self.process.poll() is None

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()


class Redis(Daemon):
    """It drops a client that has been idle for a second, as hosted ones do after minutes."""

    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", "", "--timeout", "1"]
        self.command = [program("redis-server"), *options]


class Nginx(Daemon):
    """With the very configuration that docs/deploying.md gives, moved to loopback."""

    def __init__(self, folder):
        self.folder, self.port, self.plain_port = folder, free_port(), free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        self.certificate = folder / "fullchain.pem"
        self.command = [program("nginx"), "-p", str(folder), "-c", "nginx.conf", "-e", "error.log"]
        request = (
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
            " -subj /CN=test -keyout privkey.pem -out fullchain.pem"
        )
        command = [program("openssl"), *request.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)

    def in_front_of(self, port):
        manual = (ROOT / "docs" / "deploying.md").read_text(encoding="utf-8")
        site = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
        for documented, here in {
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "127.0.0.1:8000": f"127.0.0.1:{port}",
            "/etc/letsencrypt/live/suspects.example.org/": "",
            "/var/log/nginx/": "",
        }.items():
            assert documented in site
            site = site.replace(documented, here)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        main = "daemon off; master_process off; pid nginx.pid; events {}"
        (self.folder / "nginx.conf").write_text(f"{main} http {{ access_log access.log; {paths}\n{site} }}")
        return self
