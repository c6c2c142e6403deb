"""The solo game in a browser. The test plays the same seed alongside, to know what to press."""

import re

from playwright.sync_api import expect

from casefiles.sleuthsim.rules import game
from casefiles.sleuthsim.rules.chance import SeededChance, seed_from_word
from casefiles.sleuthsim.rules.choices import Arrange, Go, Linger, Present
from casefiles.sleuthsim.rules.policies import sensible
from casefiles.sleuthsim.rules.view import see
from casefiles.sleuthsim.screen.hexmap import KEYS

WORD = "teapot"
# The moves that are not wholly on screen, uncovered and a fingertip in size.
AWKWARD_MOVES = """() => [...document.querySelectorAll(".sl-moves button, .sl-stage .primary, .sl-line")]
  .filter((button) => {
    const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
    const corners = [[left + 5, top + 5], [right - 5, bottom - 5]];
    const isClear = corners.every((at) => button.contains(document.elementFromPoint(...at)));
    return Math.min(width, height) < 44 || !isClear;
  }).map((button) => button.value)"""


def sensible_day():
    chance = SeededChance(seed_from_word(WORD))
    state, _ = game.open_case(chance)
    while (view := see(state)).choices:
        yield view, (choice := sensible(view, None))
        state, _ = game.play(state, choice, chance)


def deal(page):
    page.goto(f"/sleuthsim/?word={WORD}")
    page.get_by_role("button", name="Deal the cards").click()
    expect(page.locator("#sl-heading")).to_have_text("The opening spread")


def wait_for_turn(page, turn):
    page.wait_for_selector(f"[name=turn][value='{turn}']", state="attached")


def press(page, choice, by_key=False):
    if by_key and isinstance(choice, Go | Linger):
        page.keyboard.press(KEYS[choice.direction].lower() if isinstance(choice, Go) else "l")
    else:
        button_for(page, choice).click()


def button_for(page, choice):
    """Opens whatever holds the button, as a player would. On a wide screen a move's first is on the map."""
    if isinstance(choice, Present):
        page.check(f"[name=shown][value={choice.card.code}]")
        return page.locator(f"[value='present:{choice.person.code}']")
    selector = f"button[value='{choice.code}']"
    if isinstance(choice, Arrange) and page.is_visible("#sl-pane-cards"):
        page.check("#sl-pane-cards")
    for summary in page.locator(f"details:not([open]):has({selector}) > summary").all():
        summary.click()
    return page.locator(f"{selector}:visible").first


def journal_of(page, address):
    return re.findall(r"^> (.*)", page.request.get(f"{address}journal.md").text(), re.MULTILINE)


def enter_the_house(page):
    deal(page)
    for turn, code in enumerate(("proceed", "upright"), 1):
        page.click(f"[value={code}]")
        wait_for_turn(page, turn)


def test_a_seeded_day_is_won_by_click_and_key(page, assert_accessible):
    deal(page)
    page.get_by_label("Who are you").fill("I am new here, and wide awake.")
    unchecked = {"offer", "visit", "dialog", "rethink"}
    for turn, (view, choice) in enumerate(sensible_day(), 1):
        if view.phase.name in unchecked:
            unchecked.remove(view.phase.name)
            assert_accessible(page)
        press(page, choice, by_key=view.moves % 2 == 0)
        wait_for_turn(page, turn)
    assert not unchecked
    expect(page.locator("#sl-heading")).to_have_text("Case solved")
    expect(page.locator("#sl-heading")).to_be_focused()
    assert_accessible(page)

    page.get_by_label("What will you remember").fill("The cocoa.")
    page.get_by_role("link", name="Read the journal").click()
    page.get_by_role("link", name="Your entries (2)").click()
    expect(page.locator("blockquote")).to_have_text(["I am new here, and wide awake.", "The cocoa."])
    page.get_by_role("link", name="Your solo cases").click()
    expect(page.locator(".sl-outcome")).to_have_text("Solved")
    assert_accessible(page)


def test_a_day_is_played_on_a_phone_without_scrolling_to_find_a_move(new_page, assert_accessible):
    page = new_page(viewport={"width": 390, "height": 720}, has_touch=True, is_mobile=True)
    deal(page)
    for turn, (view, choice) in enumerate(sensible_day(), 1):
        if not isinstance(choice, Arrange):
            page.check("#sl-pane-scene")
            assert page.evaluate(AWKWARD_MOVES) == [], view.phase
        # Not a tap: two on one spot, at a test's speed, are a double tap and make one move.
        button_for(page, choice).click()
        wait_for_turn(page, turn)
    expect(page.locator("#sl-heading")).to_have_text("Case solved")
    assert page.evaluate("[document.documentElement.scrollWidth, scrollY]") == [390, 0]
    assert_accessible(page)

    page.check("#sl-pane-cards")
    assert page.locator(".sl-held").first.bounding_box()["width"] >= 44
    hint = page.locator(".sl-slots span").first
    sizes = []
    for _ in range(2):
        sizes.append(hint.evaluate("(hint) => parseFloat(getComputedStyle(hint).fontSize)"))
        page.get_by_role("button", name="Larger text").tap()
    assert 14 <= sizes[0] < sizes[1]


def test_writing_outlives_a_reload_a_lost_connection_a_closed_tab_and_a_second_tab(page):
    enter_the_house(page)
    address, box, status = page.url, page.locator("#sl-writing"), page.locator("#sl-saving")
    box.press_sequentially("So")
    page.get_by_role("button", name="Save now").click()
    page.keyboard.type(" all was well")
    page.reload()
    expect(box).to_have_value("So all was well")
    expect(status).to_have_text("Saved.")
    expect(page.locator(".sl-clock")).to_contain_text("24 moves left")
    assert journal_of(page, address) == ["So all was well"]

    page.context.set_offline(True)
    box.fill("So all was lost")
    expect(status).to_contain_text("Not saved yet. The server cannot be reached. This browser is keeping it.")
    page.click("[value=linger]")
    expect(page.locator("#sl-trouble")).to_contain_text("could not be reached")
    page.close()
    page.errors.clear()
    page.context.set_offline(False)

    first, second = page.context.new_page(), page.context.new_page()
    for tab in (first, second):
        tab.goto(address)
        expect(tab.locator("#sl-writing")).to_have_value("So all was lost")
        expect(tab.locator("#sl-saving")).to_have_text("Saved.")
    first.fill("#sl-writing", "First tab")
    first.click("[value=linger]")
    expect(first.locator("#sl-writing")).to_have_value("")
    expect(first.locator(".sl-own")).to_have_text("First tab")
    second.fill("#sl-writing", "x" * 10_001)
    expect(second.locator("#sl-saving")).to_contain_text("Not saved yet. One entry holds 10,000")
    second.reload()
    expect(second.locator("#sl-saving")).to_contain_text("Not saved yet. One entry holds 10,000")
    expect(second.locator("#sl-writing")).to_have_value("x" * 10_001)
    second.fill("#sl-writing", "Second tab")
    with second.expect_download() as export:
        second.get_by_role("link", name="Export").click()
    assert "> Second tab" in export.value.path().read_text(encoding="utf-8")
    assert journal_of(second, address) == ["First tab", "Second tab"]


def test_the_map_works_with_scripts_off(new_page):
    page = new_page(java_script_enabled=False)
    enter_the_house(page)
    page.click(".sl-step[value='go:ceiling']")
    expect(page.locator(".sl-sheet:visible")).to_have_class(re.compile("sl-area-first"))
    page.click("label:has-text('Lower level')")
    expect(page.locator(".sl-sheet:visible")).to_have_class(re.compile("sl-area-lower"))


def test_words_typed_while_a_move_is_on_its_way_are_kept(page):
    enter_the_house(page)
    held = []
    page.route("**/case/*/", lambda route: held.append(route))
    page.fill("#sl-writing", "Sent. ")
    page.click("[value=linger]")
    page.focus("#sl-writing")
    page.keyboard.type("Not yet")
    held[0].continue_()
    wait_for_turn(page, 3)
    page.keyboard.type(" all")
    expect(page.locator("#sl-saving")).to_have_text("Saved.")
    assert journal_of(page, page.url) == ["Sent. Not yet all"]
