import pytest
from playwright.sync_api import expect

from tests.support.cases import BUNDLED
from tests.support.positions import WORKED_EXAMPLE
from tests.support.screen import Screen

STUDY = "draw 1; open A; draw 7"


def walkthrough(slug, name):
    return (BUNDLED / slug / "walkthroughs" / f"{name}.moves").read_text(encoding="utf-8").replace(";", ",")


@pytest.mark.slow
def test_a_full_case_on_a_screen_and_three_phones_without_a_page_load(page, new_page, server):
    elsewhere, loads = [], []
    page.on("request", lambda request: request.url.startswith(server.url) or elsewhere.append(request.url))
    page.goto("/")
    page.get_by_role("link", name="The House Always Turns").click()
    page.click("[name=start]")
    table, address = Screen(page).connected(), page.url
    phones = [Screen(new_page(phone=True)).join(table, name) for name in ("Ana", "Ben", "Cy")]
    for screen in (table, *phones):
        screen.page.on("domcontentloaded", lambda loaded: loads.append(loaded.url))
    for number, line in enumerate(walkthrough("the-house-always-turns", "shortest").splitlines()):
        # Whatever a phone may do is done on one.
        (phones[number % 3] if line.startswith(("compare", "ask", "answer")) else table).play(line)
    for screen in (table, *phones):
        expect(screen.page.locator(".score")).to_have_text("25 out of 25")
    assert (loads, elsewhere, page.url) == ([], [], address)


def test_a_boxed_chapter_reproduces_the_worked_example(page, assert_accessible):
    screen = Screen(page).start("murder-at-allister-manor")
    page.click("text=Questions and points")
    assert_accessible(page)
    page.fill("[name=questions]", "Who?\nWhere?\nWith what?")
    page.click("button:text('Save')")
    screen.connected().press("#grid [name=card][value='50']")
    page.click("[for=tap-flag]")
    screen.press("#tile-7 .tap-flag")
    expect(page.locator("#tile-7")).to_have_class("tile flagged")
    page.click("[for=tap-draw]")
    assert_accessible(page)
    screen.press("[name=latest]")
    screen.play(f"{WORKED_EXAMPLE}; judge 1 right; judge 2 right; judge 3 wrong")
    expect(page.locator(".score")).to_have_text("8 out of 15")
    assert_accessible(page)


def test_a_double_click_draws_one_card_even_if_another_lead_moves_under_it(page):
    screen = Screen(page).start("cold-teapot").play(STUDY)
    spot = page.locator("#leads [name=card][value='6']").bounding_box()
    page.mouse.move(spot["x"] + 20, spot["y"] + 20)
    with screen.changing():
        page.mouse.down()
        page.mouse.up()
    spot = page.locator("#leads [name=card][value='12']").bounding_box()
    page.mouse.move(spot["x"] + 20, spot["y"] + 20)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    screen.answer(1, "Voss")
    expect(page.locator("[data-count]")).to_have_text("3")


def test_the_whole_game_plays_by_keyboard(page):
    def use(selector, key="Enter"):
        page.wait_for_selector(selector, state="attached")
        for _ in range(120):
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return page.keyboard.press(key)
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    page.goto("/")
    use("a[href='/cases/cold-teapot/']")
    use("[name=start]")
    screen = Screen(page).connected()
    for lead in ("1", "A", "7", "9", "4"):
        with screen.changing():
            use(f"button[value='{lead}']:is([name=card], [name=document])")
        expect(page.locator("#stage h2")).to_be_focused()
    use(".tabs [data-tab-link=board]")
    use(".view-bar [data-tab-link=compare]")
    use("#choice-4 input", "Space")
    use("#choice-9 input", "Space")
    with screen.changing():
        use("#comparing button")
    expect(page.locator(".finding")).to_contain_text("Conrad Voss")
    use(".tabs [data-tab-link=questions]")
    use("#sheet--text-1", "End")
    with screen.changing():
        page.keyboard.type("the stamp man\n")
    expect(screen.box(1)).to_be_focused()
    use(".sheets-end a")
    with screen.changing():
        use("[name=finish]")
    for button in ("[name=next]", ".turned [value=right]", "[name=next]"):
        with screen.changing():
            use(button)
    expect(page.locator(".score")).to_have_text("5 out of 15")


@pytest.mark.parametrize("phone", [False, True], ids=["television", "phone"])
@pytest.mark.slow
def test_axe_finds_no_violation_and_nothing_scrolls_sideways(new_page, assert_accessible, phone):
    page = new_page(viewport={"width": 360, "height": 740}) if phone else new_page()

    def check():
        assert_accessible(page)
        too_wide = "all => all.filter(one => one.scrollWidth > one.clientWidth + 1).map(one => one.className)"
        assert page.eval_on_selector_all("html, .stage, .panel, .sheet", too_wide) == []

    for path in ("/", "/how-to-play/", "/cases/old-prudence/", "/another-box/", "/join/", "/lost/"):
        page.goto(path)
        check()
    page.errors.remove(next(error for error in page.errors if "404" in error))
    screen = Screen(page).start("old-prudence", "individual", players="Ana")
    check()
    moves = [line for line in walkthrough("old-prudence", "everything").splitlines() if line.strip()]
    checked = set()
    for line in moves:
        screen.play(line)
        if (kind := line.split()[0]) in {"open", "compare", "finish"} - checked:
            checked.add(kind)
            check()
        if kind == "compare" and "tabs" not in checked:
            checked.add("tabs")
            screen.tab("notes")
            page.fill("#note-text", "A note")
            screen.press("#composer button")
            for tab in ("leads", "board", "cards", "compare", "notes", "players", "questions"):
                screen.tab(tab)
                check()
    screen.tab("questions")
    check()


def test_the_pause_offers_the_questionnaire_and_the_envelope_warns(page, assert_accessible):
    screen = (
        Screen(page).start("cold-teapot").play(f"{STUDY}; draw 2; draw 4; draw 5; draw 6; draw 8; draw 9")
    )
    screen.press("#leads [name=card][value='11']")
    expect(page.locator("#pause h2")).to_be_focused()
    assert_accessible(page)
    screen.press("text=Answer the questions first")
    screen.box(1).fill("Voss")
    expect(page.locator("[data-count]")).to_have_text("8")
    page.click(".sheets-end a")
    expect(page.get_by_text("An answer that you typed has not been saved.")).to_be_visible()
    assert_accessible(page)
    screen.press("[name=finish]")
    expect(page.locator("#too-late q")).to_have_text("Voss")


def test_searching_pinning_rereading_and_zooming(page):
    screen = Screen(page).start("old-prudence")
    screen.play(walkthrough("old-prudence", "everything").split("open A")[0] + "open A")
    picture = page.locator("#stage .picture img")
    whole = picture.bounding_box()
    assert whole["height"] > 400
    page.check("[name=zoom][value='3']")
    assert picture.bounding_box()["width"] >= 3 * whole["width"]
    screen.press("#stage .hotspot button")
    screen.tab("cards")
    page.click("[for=kind-document]")
    expect(page.locator("#found .entry")).to_have_count(1)
    screen.press("#found .entry button")
    page.click("[for=kind-]")
    page.click("#pinned a")
    expect(page.locator("#reader .hotspot a.taken")).to_have_count(1)
    page.click("#reader [data-close-reader]")
    expect(page.locator("#board")).to_be_visible()
    screen.tab("leads")
    expect(page.locator("#stage .card")).to_be_visible()


def test_typing_survives_a_reload_and_the_game_resumes_in_another_browser(page, new_page):
    screen = Screen(page).start("cold-teapot").play("draw 1")
    screen.tab("questions")
    screen.box(2).fill("half a thou")
    page.reload()
    screen.tab("questions")
    expect(screen.box(2)).to_have_value("half a thou")
    expect(page.locator(".answer.unsaved")).to_have_count(1)
    other = new_page()
    other.goto(page.url)
    expect(other.locator("#stage h2")).to_have_text("The hall")
    expect(Screen(other).box(2)).to_have_value("")


def test_play_works_with_scripts_off(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/cases/cold-teapot/")
    page.click("[name=start]")
    page.click("#stage [name=card]")
    expect(page.locator("#stage h2")).to_have_text("The hall")
    page.click(".tabs >> text=Questions")
    page.fill("#sheet--text-1", "Voss")
    page.click("#sheet--form-1 button")
    page.click("text=Open the envelope")
    page.click("[name=finish]")
    page.click("[name=next]")
    page.click("[name=next]")
    expect(page.locator(".score")).to_have_text("5 out of 15")
