"""Friends join through a tunnel, for which nginx stands in: TLS, on loopback, under another host name."""

import pytest
from playwright.sync_api import expect

from tests.support.remote import running
from tests.support.screen import Screen
from tests.support.server import Server
from tests.support.services import Nginx

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def tunnel(tmp_path_factory):
    nginx = Nginx(tmp_path_factory.mktemp("tunnel"))
    address = f"https://suspects.test:{nginx.port}"
    site = Server.stocked(nginx.folder / "site", SUSPECTS_PUBLIC_URL=address)
    with running(site), nginx.in_front_of(site.port):
        yield address


def test_a_copied_invitation_seats_a_friend_who_then_sees_each_draw(tunnel, browser):
    home, friend = (browser.new_context(base_url=tunnel, ignore_https_errors=True) for _ in range(2))
    with home, friend:
        home.grant_permissions(["clipboard-read", "clipboard-write"])
        table = Screen(home.new_page()).start("cold-teapot")
        table.page.locator("#invitation").get_by_role("button", name="Copy invitation").click()
        expect(table.page.locator("#invitation [role=status]")).to_have_text("Copied.")
        expect(table.page.locator(".reach")).to_have_count(0)
        link = table.page.evaluate("navigator.clipboard.readText()").split()[-1]
        assert link.startswith(f"{tunnel}/join/")
        laptop = friend.new_page()
        laptop.goto(link)
        laptop.fill("[name=name]", "Ann")
        laptop.click("[name=join]")
        Screen(laptop).connected()
        table.play("draw 1")
        expect(laptop.locator("#stage")).to_contain_text("Nobody has left")
