import ast
import os
import re
import signal
import socket

import pytest
from django.core.management import CommandError, call_command
from websockets.exceptions import ConnectionClosed

from suspects.folder_lock import FolderInUse, folder_lock
from suspects.other_servers import sole_use_of_folder
from tests.support.remote import RemoteTable, running
from tests.support.server import ROOT

REDIS = "redis://127.0.0.1/0"


def test_a_port_in_use_gets_a_plain_message():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(CommandError, match=f"Port {port} is already in use. Choose another"):
            call_command("serve", "--port", port)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [("--port 70000", "not a port"), ("--workers 0", "1 or more"), ("--workers 2", "need REDIS_URL")],
)
def test_impossible_options_are_refused(arguments, message):
    with pytest.raises(CommandError, match=message):
        call_command("serve", *arguments.split())


@pytest.mark.parametrize(("first", "second"), [("", ""), ("", REDIS), (REDIS, "")])
def test_a_second_server_on_the_same_data_is_refused(settings, first, second):
    settings.REDIS_URL = first
    with sole_use_of_folder(), pytest.raises(CommandError, match="already running"):
        settings.REDIS_URL = second
        call_command("serve", "--port", "-1")


def test_servers_that_share_redis_may_share_their_data_but_not_with_a_restore(settings):
    settings.REDIS_URL = REDIS
    with sole_use_of_folder(), sole_use_of_folder(), pytest.raises(FolderInUse), folder_lock(alone=True):
        pass


@pytest.mark.skipif(os.name == "nt", reason="Windows sends Ctrl-C only to a whole console")
def test_ctrl_c_stops_it_with_sockets_and_a_half_sent_request_open(site):
    with running(site) as client:
        table = RemoteTable.start(client)
        with (
            table.socket() as one,
            table.socket(),
            socket.create_connection(("127.0.0.1", site.port)) as slow,
        ):
            slow.sendall(b"GET / HTTP/1.1\r\n")
            site.process.send_signal(signal.SIGINT)
            # Far less than the sockets' heartbeat: this finds a hang, and times nothing.
            assert site.process.wait(15) == 0
            with pytest.raises(ConnectionClosed):
                one.recv(5)
    assert "Traceback" not in site.log


POSIX_ONLY = re.compile(
    r"^\s*(import|from) (fcntl|grp|pty|pwd|termios)\b|^import resource"
    r"|\bos\.(fork|getuid|geteuid|killpg|setsid|chown|uname)\b|\bSIG(KILL|HUP|ALRM|USR)|AF_UNIX"
    r"|%-[dmHIj]|[\"']/(tmp|dev|etc|usr|var)/",
    re.MULTILINE,
)


def relies_on_default_encoding(node):
    """Which on Windows is not UTF-8."""
    name = getattr(node, "func", None) and getattr(node.func, "attr", "")
    return name in ("read_text", "write_text") and "encoding" not in [one.arg for one in node.keywords]


def test_the_source_uses_nothing_that_windows_lacks():
    sources = [path for package in ("suspects", "casefiles") for path in (ROOT / package).rglob("*.py")]
    assert len(sources) > 100
    for path in sources:
        source = path.read_text(encoding="utf-8")
        assert not POSIX_ONLY.search(source), path
        assert not any(map(relies_on_default_encoding, ast.walk(ast.parse(source)))), path
