"""A café's host runs two nights of a league, and much goes wrong on the first."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.screen import Screen

pytestmark = pytest.mark.slow

TEAMS = ["Red", "Blue", "Green", "Gold", "Équipe Zoé", "W" * 60]
SMALL_PHONE = {"width": 360, "height": 740}
PREPARE = """
from django.contrib.auth.models import Group, User
from django.test import Client
user = User.objects.create_user("cafe-host", is_staff=True)
user.groups.add(Group.objects.get(name="Hosts"))
client = Client()
client.force_login(user, "django.contrib.auth.backends.ModelBackend")
print(client.cookies["sessionid"].value)
"""


def press(page, name):
    page.get_by_role("button", name=name).click()


def fits_a_small_phone(page):
    size = page.viewport_size
    page.set_viewport_size(SMALL_PHONE)
    width = page.evaluate("document.documentElement.scrollWidth")
    page.set_viewport_size(size)
    return width == SMALL_PHONE["width"]


def let_run_out(server, column):
    """In place of waiting for it. The server finds out by itself."""
    with closing(sqlite3.connect(server.folder / "suspects.sqlite3", timeout=30)) as database, database:
        database.execute(f"UPDATE play_event SET {column} = datetime('now') WHERE {column} IS NOT NULL")


def new_night(host, league, name, *ticks):
    """Leaves the host on its page, and gives its address for tables."""
    host.goto(league)
    host.get_by_role("link", name="A new night").click()
    host.get_by_label("Name of the event").fill(name)
    host.get_by_label("Case").select_option(label="The Cold Teapot")
    host.get_by_label("Minutes on the clock").fill("45")
    for label in ticks:
        host.get_by_label(label).check()
    press(host, "Create the event")
    return host.locator(".invitation a").get_attribute("href")


def sit_down(page, entry, code):
    page.goto(entry)
    page.get_by_label("Team code").fill(code)
    press(page, "Begin the investigation")
    expect(page.locator("#stage")).to_contain_text("Waiting for the host")
    return Screen(page).connected()


def declare(host):
    host.get_by_text("Declare the ranks").click()
    press(host, "Declare them now")


def test_six_tables_go_from_the_waiting_room_to_declared_ranks_and_a_second_night(
    server, new_page, assert_accessible
):
    host, projector = new_page(timezone_id="Asia/Tokyo"), new_page()
    session = server.run("shell", "-v0", "-c", PREPARE).strip()
    host.context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])
    host.goto("/host/leagues/")
    host.get_by_label("Name of the league").fill("Winter league")
    press(host, "Create the league")
    host.get_by_label("New teams").fill("\n".join([*TEAMS, "Absent"]))
    press(host, "Add the teams")
    expect(host.locator(".roster code")).to_have_count(7)
    code = dict(zip(*(host.locator(f".roster {one}").all_inner_texts() for one in ("dt", "dd")), strict=True))
    league = host.url
    entry = new_night(host, league, "N" * 60, "on the big screen")
    desk = host.url
    projector.goto(f"{entry}board/")

    # Red's false start is under another team's code.
    pages = [new_page(phone=True) for _ in TEAMS]
    sit_down(pages[0], entry, code["Absent"])
    tables = [sit_down(page, entry, code[team]) for page, team in zip(pages, TEAMS, strict=True)]
    red, blue, green, gold, zoe, _wide = tables
    assert_accessible(red.page)
    expect(projector.locator(".progress b")).to_have_text(TEAMS)
    assert fits_a_small_phone(projector)
    latecomer = pages[-1].context.new_page()
    latecomer.goto(entry)
    assert fits_a_small_phone(latecomer)
    latecomer.close()
    press(host, "Start every table")
    for table in tables:
        expect(table.page.locator("#event [data-ends-at]")).to_have_text(re.compile(r"^4[0-5]:\d\d$"))
    red.play("draw 1; answer 1 Voss; answer 2 steam; answer 3 the caddy")
    blue.play("draw 1; answer 1 Voss")
    green.play("answer 1 The tall man")
    gold.play("answer 1 the TALL man!; answer 2 magic")
    host.get_by_label("A message to every table").fill("Soup is served")
    press(host, "Send the message")
    expect(zoe.page.locator("#event")).to_contain_text("Soup is served")
    assert_accessible(host)

    # Blue's tablet dies after entry has closed.
    press(host, "Close entry")
    expect(host.get_by_role("button", name="Reopen entry")).to_be_visible()
    host.get_by_role("link", name="Blue").click()
    press(host, "Give a rescue code")
    expect(host.locator(".rescue-record time")).to_contain_text("GMT+9")
    spare = new_page(phone=True)
    spare.goto(entry)
    spare.get_by_role("link", name="I have a rescue code").click()
    spare.get_by_label("Rescue code").fill(host.locator("#rescue-code").inner_text())
    press(spare, "Take over the table")
    expect(blue.page.locator("#gone")).to_be_visible()
    blue = Screen(spare).connected()
    host.goto(desk)

    # The clock runs out while the server is down.
    server.stop()
    expect(projector.locator("#out-of-touch")).to_be_visible()
    expect(projector.locator(".live").first).to_be_hidden()
    let_run_out(server, "ends_at")
    server.start()
    for page in (projector, host, red.page, spare):
        expect(page.locator("#last-call")).to_be_visible(timeout=40_000)
    blue.play("answer 2 steam")
    let_run_out(server, "collect_at")
    expect(spare.locator("#stage")).to_contain_text("Your answers are in")
    expect(host.locator("#desk-ending")).to_contain_text("3 answers await a verdict")

    host.get_by_role("link", name="Mark the answers").click()
    press(host, "Show me the answers")
    expect(host.locator("[data-verdict=unsure] [name=right]").first).to_be_focused()
    assert_accessible(host)
    host.keyboard.press("ArrowRight")
    host.keyboard.press("ArrowLeft")
    expect(host.locator("[data-verdict=unsure]")).to_have_count(0)
    host.get_by_role("link", name="Back to the event").click()
    declare(host)

    press(host, "Begin the reveal")
    for words in (
        "Voss steamed",
        "Who took",
        "How was",
        "Where is",
        "Équipe Zoé",
        "Gold",
        "Blue",
        "First place",
    ):
        expect(projector.locator(".slide")).to_contain_text(words)
        expect(red.page.locator("#stage")).to_contain_text("Watch the big screen")
        if words in ("Who took", "First place"):
            assert_accessible(host)
        # The script that hears the keys also moves the focus, so it has run by now.
        expect(host.locator("#next")).to_be_focused()
        with host.expect_navigation():
            host.keyboard.press("ArrowRight")
    expect(projector.get_by_role("heading", name="Final ranks")).to_be_visible()
    expect(projector.locator(".ranks .figure")).to_have_text(["15", "10", "5", "5", "0", "0"])
    expect(red.page.locator(".result")).to_contain_text("15")
    assert fits_a_small_phone(projector)

    # Blue comes back under a new name, on a tablet that knows the case.
    host.goto(league)
    host.get_by_role("link", name="Blue").click()
    host.get_by_label("Team name").fill("Navy")
    press(host, "Rename the team")
    entry = new_night(host, league, "Night two")
    navy = sit_down(spare, entry, code["Blue"])
    press(host, "Start every table")
    navy.play("answer 1 Voss; answer 2 steam")
    spare.request.post(f"{spare.url}finish/", form={"sure": "1"})
    host.get_by_role("link", name="Navy").click()
    press(host, "It is not a replay")
    host.get_by_role("link", name="Night two").click()
    declare(host)
    expect(host.get_by_role("heading", name="Final ranks")).to_be_visible()
    projector.goto(entry)
    projector.get_by_role("link", name="See the league’s standings").click()
    expect(projector.locator("tbody tr:first-child > *")).to_have_text(["1", "Navy", "20", "10", "10", "2"])
    assert_accessible(projector)
    assert fits_a_small_phone(projector)

    # The restart and the shut-out tablet made some requests fail, as they should.
    for page in (host, projector, spare, *pages):
        page.errors[:] = [one for one in page.errors if not re.search("Failed to load|WebSocket|htmx", one)]
