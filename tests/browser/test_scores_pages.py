import re
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

SMALL_PHONE = {"width": 360, "height": 740}
PASSWORD = "a long enough password"
PREPARE = f"""
from django.contrib.auth.models import Group, User
from casefiles.cases.models import Case
from tests.support.scores import PERFECT, SHORTEST, played
draft = Case.objects.get(slug="cold-teapot")
user = User.objects.create_user("club-host", password={PASSWORD!r}, is_staff=True)
user.groups.set(Group.objects.filter(name__in=["Hosts", "Authors"]))
draft.editors.add(user)
played(draft, PERFECT, team="W" * 60)
moves = "answer 1 Dunn; hint 1; @Ann answer 1 Voss; answer 3 magic; " + SHORTEST
table = played(draft, moves + "; draw 2; draw 8; answer 1 Voss; answer 2 razor; finish", team="Night Owls")
print(table.token, table.game_id)
"""


@pytest.fixture(scope="module")
def finished(server):
    """A finished game's token and id. There is a host too."""
    return server.run("shell", "-v0", "-c", PREPARE).split()


@pytest.fixture
def host(finished, page):
    page.goto("/host/")
    page.fill("[name=username]", "club-host")
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Games")
    return page


@pytest.fixture
def assert_sound(assert_accessible):
    """Accessible at the page's own size, and no wider than a small phone."""

    def check(page):
        assert_accessible(page)
        size = page.viewport_size
        page.set_viewport_size(SMALL_PHONE)
        assert page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"], page.url
        page.set_viewport_size(size)

    return check


def test_a_debrief_draws_its_map_prints_and_is_shared(finished, new_page, assert_sound):
    token, _ = finished
    page = new_page(phone=True)
    # As on a home network, which is no secure context.
    page.add_init_script("delete Navigator.prototype.clipboard")
    page.goto(f"/table/{token}/")
    page.get_by_role("button", name="Show everything").click()
    page.get_by_role("link", name="See the debrief").click()
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("[data-copied]")).to_have_text("Copied.")
    page.evaluate("() => { window.print = () => document.body.dataset.printed = 'yes' }")
    page.get_by_role("button", name="Print the debrief").click()
    expect(page.locator("body")).to_have_attribute("data-printed", "yes")
    assert page.locator(".map-window .node.map-played").count() == 10
    assert_sound(page)
    file = page.pdf(display_header_footer=True)
    printed = " ".join(one.extract_text() for one in PdfReader(BytesIO(file)).pages)
    assert token.encode() not in file
    assert "Waiting cost you 1 point." in " ".join(printed.split())
    assert "/table/" not in printed and "Share the result" not in printed
    page.get_by_role("link", name="See its page").click()
    expect(page.locator(".grand-total").first).to_have_text("4 so far")
    assert_sound(page)


def test_a_host_reviews_a_game_and_overturns_a_verdict(finished, host, assert_sound):
    assert_sound(host)
    host.goto(f"/host/games/{finished[1]}/")
    assert_sound(host)
    host.get_by_role("link", name="See the debrief").click()
    host.get_by_role("button", name="Show me the answers").click()
    row = host.locator("#question-2")
    row.get_by_text("Overturn the verdict").click()
    row.get_by_label("Reason").fill("They meant the kettle.")
    assert_sound(host)
    row.get_by_role("button", name="Rule it right").click()
    expect(host.locator("[data-total]")).to_have_text("8")
    for path in ("cases/", "cases/cold-teapot/", "series/?name=Claire+Harper", "cases/cold-teapot/charts/"):
        host.goto(f"/host/{path}")
        assert_sound(host)
    expect(host.locator("#answers")).to_contain_text("razor")


def test_an_events_board_follows_a_table_to_the_final_ranks(host, new_page, assert_sound):
    host.goto("/host/events/")
    host.get_by_label("Name of the event").fill("Club night")
    host.get_by_label("Case").select_option(label="The Cold Teapot")
    host.get_by_label("waiting room").uncheck()
    assert_sound(host)
    host.get_by_role("button", name="Create the event").click()
    table = new_page(phone=True)
    table.goto(host.locator(".invitation a").get_attribute("href"))
    assert_sound(table)
    table.get_by_label("Team name").fill("Bats")
    table.get_by_role("button", name="Begin the investigation").click()
    expect(table).to_have_url(re.compile("/table/"))
    expect(host.locator(".progress")).to_contain_text("Bats")
    assert_sound(host)
    host.get_by_role("button", name="Close entry").click()
    host.get_by_role("link", name="Show the board").click()
    expect(host.locator(".progress")).to_contain_text("Playing")
    table.request.post(f"{table.url}finish/", form={"sure": "1"})
    expect(host.get_by_role("heading", name="Provisional ranks")).to_be_visible()
    table.get_by_role("button", name="Show everything").click()
    expect(table.locator(".result")).to_contain_text("See the debrief")
    assert_sound(host)


def create_event(host, name):
    host.goto("/host/events/")
    host.get_by_label("Name of the event").fill(name)
    host.get_by_label("Case").select_option(label="The Cold Teapot")
    host.get_by_role("button", name="Create the event").click()
    expect(host.locator("h1")).to_have_text(name)


@pytest.mark.parametrize(
    ("role", "name", "address"),
    [("button", "Close entry", "/run/$"), ("link", "Show the board", "/board/$")],
)
def test_news_does_not_cancel_the_page_that_a_host_is_waiting_for(host, role, name, address):
    create_event(host, f"A slow {role}")
    desk, held, asked_for = host.url, [], []
    host.route(re.compile(address), lambda route: held.append(route), times=1)
    host.on("request", lambda request: request.is_navigation_request() and asked_for.append(request.url))
    host.get_by_role(role, name=name).click(no_wait_after=True)
    host.context.clear_cookies(name="sessionid")
    # The page asks again only once it has acted on the first answer.
    for _ in range(2):
        host.wait_for_event("request", lambda request: request.url == desk)
    assert asked_for == [held[0].request.url]
    held[0].fulfill(content_type="text/html", body="<h1>The slow page</h1>")
    expect(host.locator("h1")).to_have_text("The slow page")


def test_an_events_page_keeps_a_typed_message_and_recovers_with_the_sign_in(host):
    create_event(host, "A long night")
    message, cookies = host.get_by_label("A message to every table"), host.context.cookies()
    message.fill("Soup is served")
    host.context.clear_cookies(name="sessionid")
    expect(host.locator("[role=alert] .error:visible")).to_contain_text("Your sign-in has ended")
    host.context.add_cookies(cookies)
    expect(host.locator("[role=alert] .error:visible")).to_have_count(0)
    expect(message).to_have_value("Soup is served")
    message.clear()
    host.context.clear_cookies(name="sessionid")
    expect(host.locator("[name=password]")).to_be_visible()
