"""Two screens arrange one board, by mouse, touch and keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.screen import Screen
from tests.support.server import Server

TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}
# What the eye sees: each pile's name, and the cards and notes that lie inside its edges, in reading order.
PILES = """() => {
    const box = (one) => one.getBoundingClientRect();
    const within = (one, pile) => one.left >= pile.left && one.right <= pile.right
        && one.top >= pile.top && one.bottom <= pile.bottom;
    const shown = (selector) => [...document.querySelectorAll(`#board-items > ${selector}:not([hidden])`)];
    return Object.fromEntries(shown(".pile").map((pile) => [
        pile.querySelector("h2").textContent.trim(),
        shown(":not(.pile)").filter((one) => within(box(one), box(pile)))
            .sort((one, other) => box(one).top - box(other).top || box(one).left - box(other).left)
            .map((one) => one.matches(".sticky") ? one.textContent.trim() : one.dataset.key),
    ]));
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, since it gets stopped."""
    server = Server.stocked(tmp_path_factory.mktemp("board"))
    yield server.start()
    server.stop()


def spot(screen, selector, across=0.5, down=0.5):
    box = screen.page.locator(selector).bounding_box()
    return {"x": box["x"] + box["width"] * across, "y": box["y"] + box["height"] * down}


def drag(screen, start, end):
    mouse = screen.page.mouse
    mouse.move(**start)
    mouse.down()
    mouse.move(**end, steps=3)
    mouse.up()


def swipe(screen, *fingers):
    """Each finger is the points that it passes through."""
    session = screen.page.context.new_cdp_session(screen.page)
    for step, points in enumerate(zip(*fingers, strict=True)):
        touches = [{**point, "id": finger} for finger, point in enumerate(points)]
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def write(screen, words):
    expect(screen.page.locator("#board-words")).to_be_focused()
    screen.page.keyboard.type(f"{words}\n")


def open_board(screen):
    screen.tab("board")
    expect(screen.page.locator("#board.pinboard")).to_be_visible()


def in_step(*screens):
    version = max(int(one.settled().page.get_attribute("#table", "data-version")) for one in screens)
    for screen in screens:
        expect(screen.page.locator("#table")).to_have_attribute("data-version", str(version))


def test_a_board_arranged_from_two_screens_is_whole_after_a_restart(new_page, server, assert_accessible):
    table = Screen(new_page()).start("cold-teapot").play("draw 1; open A; draw 7; draw 9; draw 4; draw 2")
    tablet = Screen(new_page(**TABLET)).join(table.play("compare 4 9"), "Ana")
    page, keys = table.page, table.page.keyboard
    open_board(table)
    open_board(tablet)

    # The mouse starts a pile, ties a thread and sticks a note on.
    drag(table, spot(table, "#board-4"), spot(table, ".board-foot"))
    write(table, "Voss")
    drag(table, spot(table, "#board-4 .tack"), spot(table, "#board-7"))
    write(table, "was here")
    page.check("#board-4-pick")
    page.click("#board-form [data-board=note]")
    write(table, "Lying?")
    in_step(table, tablet)

    # Cut off, the tablet files a card by touch and sees it there at once. Meanwhile the table files another.
    tablet.page.context.set_offline(True)
    target = spot(tablet, "#board-4", across=0.2)
    swipe(tablet, [spot(tablet, "#board-9"), spot(tablet, "#board-9", down=0.8), target, target])
    expect(tablet.page.locator("[data-board=undo]")).to_be_enabled()
    assert tablet.page.evaluate(PILES)["Voss"] == ["9", "4", "Lying?"]
    page.focus("#board-2 a")
    keys.press("Shift+ArrowUp")
    table.settled()
    tablet.page.context.set_offline(False)
    in_step(table, tablet)
    assert page.evaluate(PILES)["Voss"] == ["9", "4", "Lying?", "2"]

    # The keyboard orders the pile, undoes one step too many, and turns a card over.
    expect(page.locator("#board-2 a")).to_be_focused()
    for key in ("Shift+ArrowLeft", "Shift+ArrowLeft", "Control+z", "ArrowLeft", "Space"):
        keys.press(key)
    page.press("[data-board=turn]", "Enter")
    in_step(table, tablet)
    assert_accessible(page)

    # Two fingers zoom the tablet alone, and a tap reads a card over the board.
    widths = [one.page.locator("#board-4").bounding_box()["width"] for one in (table, tablet)]
    middle = spot(tablet, "#board-4")
    swipe(
        tablet, *([{**middle, "x": middle["x"] + way * apart} for apart in (20, 30, 40)] for way in (-1, 1))
    )
    assert tablet.page.locator("#board-4").bounding_box()["width"] > 1.4 * widths[1]
    assert page.locator("#board-4").bounding_box()["width"] == widths[0]
    tablet.page.tap("#board-4 a")
    expect(tablet.page.locator("#reader .card-number")).to_have_text("4")
    tablet.page.tap("#reader [data-close-reader]")

    for card in ("A", "4"):
        page.check(f"#board-{card}-pick")
    page.click("[data-board=spread]")
    expect(page.locator("#reader .card-number")).to_have_text(["4", "A"])
    keys.press("Escape")

    # A phone has the same piles as lists. What it sends to the stage takes the big screen off the board.
    phone = Screen(new_page(phone=True)).join(table, "Ben")
    phone.tab("board")
    expect(phone.page.locator(".live #board.lists")).to_be_visible()
    phone.page.check("#board-1-pick")
    phone.page.click(".filing summary")
    assert_accessible(phone.page)
    phone.press(".pile-choices :text('Voss')")
    phone.page.click("#board-1 a")
    phone.press("text=Show on the big screen")
    expect(page.locator("#stage h2")).to_have_text("The hall")
    expect(page.locator("#stage h2")).to_be_visible()

    server.stop()
    server.start()
    for screen in (table, tablet):
        screen.page.reload()
        open_board(screen.connected())
        assert screen.page.evaluate(PILES) == {
            "Voss": ["9", "2", "4", "Lying?", "1"],
            "Places": ["7"],
            "Documents": ["introduction", "A"],
        }
        expect(screen.page.locator(".thread-tag")).to_contain_text(["Match: green", "was here"])
        expect(screen.page.locator(".face-down")).to_have_attribute("data-key", "9")
    for screen in (table, tablet, phone):
        screen.page.close()
        # Being cut off is logged, by the browser and by htmx.
        screen.page.errors[:] = [one for one in screen.page.errors if not re.search("net::ERR_|^htmx:", one)]
