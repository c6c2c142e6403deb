"""Debian's Firefox and WebKit, which Playwright cannot drive. Each gives `visit(url)` and `run(script)`."""

import json
import os
import re
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from itertools import count
from types import SimpleNamespace

import httpx
from websockets.sync.client import connect

PATIENCE = 90
# It has no business anywhere but on loopback.
QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
}


@contextmanager
def started(*command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def firefox(folder):
    """By WebDriver BiDi, which Firefox speaks without a driver."""
    settings = (
        f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in QUIET_FIREFOX.items()
    )
    (folder / "user.js").write_text("\n".join(settings))
    command = [
        "firefox-esr",
        "--headless",
        "--no-remote",
        "--profile",
        folder,
        "--remote-debugging-port",
        "0",
    ]
    with started(*command, stderr=subprocess.PIPE) as process:
        address = next(found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line)))
        with connect(f"{address}/session", proxy=None, open_timeout=PATIENCE) as link:
            numbers = count(1)

            def call(method, **parameters):
                link.send(json.dumps({"id": next(numbers), "method": method, "params": parameters}))
                reply = json.loads(link.recv(PATIENCE))
                assert reply["type"] == "success", reply
                return reply["result"]

            def run(expression):
                reply = call("script.evaluate", expression=expression, target=tab, awaitPromise=False)
                assert reply["type"] == "success", reply
                return reply["result"].get("value")

            call("session.new", capabilities={})
            tab = {"context": call("browsingContext.getTree")["contexts"][0]["context"]}
            yield SimpleNamespace(
                visit=lambda url: call("browsingContext.navigate", url=url, wait="complete", **tab), run=run
            )


@contextmanager
def webkit(folder):
    """By classic WebDriver, on a screen of its own."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with ExitStack() as stack:
        screen = stack.enter_context(
            started("Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE)
        )
        environment = {
            **os.environ,
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "HOME": str(folder),
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        stack.enter_context(started("WebKitWebDriver", f"--port={port}", env=environment))
        # A refused connection is tried again, while the driver starts.
        transport = httpx.HTTPTransport(retries=6)
        driver = stack.enter_context(
            httpx.Client(
                base_url=f"http://127.0.0.1:{port}", transport=transport, timeout=PATIENCE, trust_env=False
            )
        )

        def call(path, **parameters):
            reply = driver.post(path, json=parameters)
            assert reply.is_success, reply.text
            return reply.json()["value"]

        session = f"/session/{call('/session', capabilities={})['sessionId']}"
        stack.callback(driver.delete, session)
        yield SimpleNamespace(
            visit=lambda url: call(f"{session}/url", url=url),
            run=lambda expression: call(f"{session}/execute/sync", script=f"return {expression}", args=[]),
        )


class Player:
    """Presses and types by script, and only on what can be seen."""

    def __init__(self, browser):
        self.browser = browser

    def on(self, selector, action="true"):
        """Wait until a visible element matches and `action`, which may use `it`, is true."""
        visible = (
            f"[...document.querySelectorAll({json.dumps(selector)})].find(one => one.getClientRects().length)"
        )
        deadline = time.monotonic() + PATIENCE
        while not self.browser.run(f"(it => Boolean(it && ({action})))({visible})"):
            assert time.monotonic() < deadline, f"{selector}: {action}"
            time.sleep(0.1)

    def press(self, selector):
        self.on(selector, "it.click(), true")

    def type(self, selector, text):
        self.on(selector, f"it.focus(), document.execCommand('insertText', false, {json.dumps(text)})")

    def reads(self, selector, text):
        self.on(selector, f"(it.value || it.textContent).includes({json.dumps(text)})")
