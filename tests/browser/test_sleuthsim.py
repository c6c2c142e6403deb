"""The solo game in a browser. The test plays the same seed alongside, to know what to press."""

import re

from playwright.sync_api import expect

from casefiles.sleuthsim.rules import game
from casefiles.sleuthsim.rules.chance import SeededChance, seed_from_word
from casefiles.sleuthsim.rules.choices import Go, Linger, Present
from casefiles.sleuthsim.rules.policies import sensible
from casefiles.sleuthsim.rules.view import see
from casefiles.sleuthsim.screen.hexmap import KEYS

WORD = "teapot"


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
    elif isinstance(choice, Present):
        page.check(f"[name=shown][value={choice.card.code}]")
        page.click(f"[value='present:{choice.person.code}']")
    else:
        # The first button for a move is the one on the map.
        button = page.locator(f"button[value='{choice.code}']").first
        if not button.is_visible():
            page.locator("details", has=button).locator("summary").click()
        button.click()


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

    page.get_by_role("link", name="Read the journal").click()
    expect(page.locator("blockquote")).to_have_text("I am new here, and wide awake.")
    page.get_by_role("link", name="Your solo cases").click()
    expect(page.locator(".sl-outcome")).to_have_text("Solved")
    assert_accessible(page)


def test_it_plays_on_a_small_phone(new_page, assert_accessible):
    page = new_page(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    deal(page)
    for turn, (view, choice) in enumerate(sensible_day(), 1):
        press(page, choice)
        wait_for_turn(page, turn)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        if view.phase.name == "dialog":
            break
    expect(page.locator("#sl-heading")).to_be_in_viewport()
    assert_accessible(page)


def test_typing_moves_nobody_and_a_draft_outlives_a_reload_and_a_lost_connection(page):
    enter_the_house(page)
    page.locator("#sl-writing").press_sequentially("well")
    page.reload()
    expect(page.locator("#sl-writing")).to_have_value("well")
    expect(page.locator(".sl-clock")).to_contain_text("24 moves left")

    page.context.set_offline(True)
    page.click("[value=linger]")
    expect(page.locator("#sl-trouble")).to_contain_text("could not be reached")
    page.errors.clear()
    page.context.set_offline(False)
    page.click("[value=linger]")
    expect(page.locator(".sl-own")).to_have_text("well")
    expect(page.locator("#sl-writing")).to_have_value("")
    expect(page.locator("#sl-trouble")).to_be_hidden()


def test_the_map_works_with_scripts_off(new_page):
    page = new_page(java_script_enabled=False)
    enter_the_house(page)
    page.click(".sl-step[value='go:ceiling']")
    expect(page.locator(".sl-sheet:visible")).to_have_class(re.compile("sl-area-first"))
    page.get_by_role("radio", name="Lower level").check()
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
    expect(page.locator("#sl-writing")).to_have_value("Not yet all")
    expect(page.locator(".sl-own")).to_have_text("Sent.")
