"""A table on a real server, played over HTTP and watched through its socket."""

import re
import ssl
from contextlib import contextmanager

import httpx
from bs4 import BeautifulSoup
from websockets.sync.client import connect

from tests.support.server import Server

# Loading the system's certificates for each client would take longer than the tests.
NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def visitor(url, **options):
    options = {"verify": NO_CERTIFICATES, "headers": {"Origin": url}, **options}
    return httpx.Client(base_url=url, trust_env=False, timeout=60, **options)


def submit(client, path, **fields):
    """Post the form at `path`, with its CSRF token."""
    page = BeautifulSoup(client.get(path).raise_for_status().text, "html.parser")
    token = page.select_one("[name=csrfmiddlewaretoken]")["value"]
    return client.post(path, data={"csrfmiddlewaretoken": token, **fields})


class RemoteTable:
    def __init__(self, client, path):
        self.client, self.path = client, path
        self.token = path.split("/")[2]

    @classmethod
    def start(cls, client, slug="cold-teapot", **fields):
        return cls(client, submit(client, f"/cases/{slug}/", start="1", **fields).headers["Location"])

    def get(self, path=""):
        return self.client.get(self.path + path)

    def post(self, action, **fields):
        return self.client.post(f"{self.path}{action}/", data=fields, headers={"HX-Request": "true"})

    def do(self, action, **fields):
        response = self.post(action, **fields)
        assert response.status_code == 200 and "X-Declined" not in response.headers, response.text
        return response

    @contextmanager
    def socket(self, **options):
        origin = str(self.client.base_url).rstrip("/")
        address = re.sub("^http", "ws", origin) + f"{self.path}socket"
        with connect(address, origin=origin, proxy=None, open_timeout=60, **options) as socket:
            assert "data-whole" in socket.recv(60)
            yield socket


def hears(socket, text, seconds=20):
    """Raises TimeoutError if it does not."""
    while text not in socket.recv(seconds):
        pass
    return True


def bare_server(folder, **environment):
    """The real server, but without the bundled cases, which take seconds to check and load."""
    server = Server(folder, **environment)
    server.environment["DJANGO_SETTINGS_MODULE"] = "tests.support.bare_settings"
    return server


@contextmanager
def running(server, *arguments):
    server.start(*arguments)
    try:
        with visitor(server.url) as client:
            yield client
    finally:
        # Gently first: a killed supervisor would leave its workers behind.
        server.process.terminate()
        try:
            server.process.wait(30)
        finally:
            server.stop()
