"""A real Chromium against the real `suspects serve`, with the bundled cases and The Cold Teapot.

The server is another process with a database of its own. Prepare it with `server.run("shell", "-c", …)`.
"""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import QUIET, find_chromium
from tests.support.server import Server

TELEVISION = {"width": 1920, "height": 1080}
PHONE = {"width": 390, "height": 844}
# A browser is costly, so the everyday suite drives one only through the table itself.
EVERYDAY = {"test_shared_screen.py", "test_off_the_path.py"}

expect.set_options(timeout=15_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)
            if item.path.name not in EVERYDAY:
                item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    server = Server.stocked(tmp_path_factory.mktemp("server"))
    yield server.start()
    server.stop()


# By module: while Playwright runs, its event loop makes Django refuse this process's database tests.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if path is None:
            pytest.skip("no Chromium was found on PATH or in SUSPECTS_CHROMIUM")
        # A name that is not localhost is no secure context, just like an address on a home network.
        home_network = "--host-resolver-rules=MAP suspects.test 127.0.0.1"
        browser = playwright.chromium.launch(
            executable_path=path, args=[*QUIET, home_network, "--no-proxy-server"]
        )
        yield browser
        browser.close()


@pytest.fixture
def new_page(browser, server):
    """Opens a page in a context of its own. A console error left in `page.errors` fails the test."""
    pages = []

    def open_page(phone=False, **options):
        defaults = {
            "base_url": server.url,
            "viewport": PHONE if phone else TELEVISION,
            "reduced_motion": "reduce",
        }
        page = browser.new_context(**{**defaults, **options}).new_page()
        page.errors = []
        page.on(
            "console", lambda message: page.errors.append(message.text) if message.type == "error" else None
        )
        page.on("pageerror", lambda error: page.errors.append(str(error)))
        pages.append(page)
        return page

    yield open_page
    errors = [error for page in pages for error in page.errors]
    for page in pages:
        page.context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def assert_accessible():
    def check(page):
        # Without preload, axe does not fetch style sheets in ways that the page's policy would log.
        results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
        assert results.violations_count == 0, results.generate_report()

    return check
