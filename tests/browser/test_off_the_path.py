"""The table with a slow or lost connection, a reload, a second screen and the Back button."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.cases import BUNDLED
from tests.support.screen import Screen

TO_THE_THRESHOLD = "draw 1; open A; draw 7; draw 2; draw 4; draw 5; draw 6; draw 8; draw 9"


@pytest.fixture
def new_screen(new_page):
    screens = []

    def open_screen(phone=False):
        screens.append(Screen(new_page(phone)))
        return screens[-1]

    yield open_screen
    for screen in screens:
        screen.page.errors[:] = [one for one in screen.page.errors if not re.search("net::ERR|htmx:", one)]


def cut_off(screen):
    """Its writes fail, as when the network is down but the page could still be loaded."""
    screen.page.route(
        "**/table/**", lambda route: route.abort() if route.request.method == "POST" else route.continue_()
    )


def type_and_save(screen, question, text):
    screen.tab("questions")
    screen.box(question).fill(text)
    screen.box(question).press("Enter")


def test_what_is_saved_offline_survives_a_reload_and_each_answer_is_told_how_it_fared(new_screen):
    table = new_screen().start("cold-teapot").play(TO_THE_THRESHOLD)
    phone = new_screen(phone=True).join(table, "Ana")
    cut_off(phone)
    for question, text in [(1, "Edith"), (1, "Voss"), (2, "steam"), (3, "the caddy")]:
        type_and_save(phone, question, text)
    phone.tab("stage")
    phone.page.click("#stage [name=pinned]")
    phone.page.reload()
    phone.tab("questions")
    expect(phone.box(1)).to_have_value("Voss")
    expect(phone.page.locator(".answer.sending")).to_have_count(3)
    table.play("answer 2 glue; answer 3 a pocket; draw 11")
    phone.page.unroute_all()
    expect(table.box(1)).to_have_value("Voss")
    expect(table.page.locator("#pinned .entry")).to_have_count(1)
    expect(phone.page.locator("#notice .conflict q")).to_have_text(["a pocket", "glue"])
    expect(phone.page.locator("#notice")).to_contain_text("It is worth 4, not 5")
    phone.press(".conflict:has-text('glue') button")
    phone.page.click("text=Keep theirs")
    expect(phone.page.locator(".conflict, .answer.unsaved")).to_have_count(0)
    for screen in (table, phone):
        expect(screen.box(2)).to_have_value("steam")
        expect(screen.box(3)).to_have_value("a pocket")


def test_a_box_takes_quick_taps_in_order_and_says_which_were_not_made(new_screen):
    table = new_screen().start("murder-at-allister-manor")
    page, held = table.page, []
    page.route("**/take/", lambda route: held.append(route), times=1)
    for number in (11, 12, 13, 14):
        page.click(f"#tile-{number} .tap-draw")
    held[0].continue_()
    expect(page.locator(".drawn-order li")).to_have_text(["11", "12", "13", "14"])

    page.context.set_offline(True)
    page.click("#tile-15 .tap-draw")
    expect(page.locator("#not-made q")).to_have_text("Card 15")
    page.context.set_offline(False)
    expect(page.locator("#offline")).to_be_hidden()

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route("**/take/", lose_the_reply, times=1)
    page.click("#tile-16 .tap-draw")
    table.settled()
    expect(page.locator("#not-made, #in-doubt").locator("visible=true")).to_have_count(0)
    page.route("**/take/", lambda route: route.abort(), times=1)
    page.click("#tile-17 .tap-draw")
    expect(page.locator("#not-made q")).to_have_text("Card 17")
    page.route("**/tally/", lose_the_reply, times=1)
    page.fill("#new-symbol", "tea")
    page.press("#new-symbol", "Enter")
    expect(table.settled().page.locator(".tally")).to_have_text("tea × 1")

    page.click("text=Tap to flag a lead")
    page.fill("#flag-number", "40")
    with table.changing():
        page.press("#flag-number", "Enter")
    page.fill("#flag-40-words", "the cook’s alibi")
    expect(page.locator("#tile-40 small")).to_have_text("the cook’s alibi")
    expect(page.locator(".drawn-order li")).to_have_text(["11", "12", "13", "14", "16"])


def test_nothing_stale_is_shown_as_true(new_screen):
    table = new_screen().start("cold-teapot", "individual", players="Cy")
    page, phone = table.page, new_screen(phone=True).join(table, "Ana")
    table.tab("notes")
    page.fill("#note-text", "x" * 10_001)
    expect(page.locator("#notice")).to_contain_text("10000 characters")
    page.fill("#note-text", "Voss lied")
    expect(page.locator("#composer .when-saved")).to_be_visible()
    expect(page.locator("#notice")).to_be_empty()
    phone.tab("notes")
    phone.page.click("[data-edit-note]")
    phone.page.fill("#note-text", "Edith lied")
    expect(page.locator("#note-text")).to_have_value("Edith lied")
    phone.page.click("#composer button")
    phone.page.once("dialog", lambda dialog: dialog.accept())
    phone.press(".note button")
    expect(page.locator("#note-text")).to_have_value("")
    expect(page.locator("#composer .when-saved")).to_be_hidden()

    table.answer(1, "Voss")
    page.click("summary:has-text('Cy')")
    for question in (1, 2, 3):
        table.answer(question, "A secret", "Cy")
        expect(table.box(question, "Cy")).to_have_value("")
        expect(table.box(question, "Cy")).to_have_attribute("placeholder", re.compile("Saved and covered"))
    page.click(".sheets-end a")
    expect(page.locator("#reader")).to_contain_text("2 questions have no saved answer")
    phone.play("answer 2 steam; answer 3 the caddy")
    expect(page.locator("#reader")).not_to_contain_text("no saved answer")

    table.play(TO_THE_THRESHOLD).tab("questions")
    table.box(1).fill("Vos")
    table.tab("leads")
    table.press("#leads [name=card][value='11']")
    expect(page.locator("#pause .if-any-unsaved")).to_be_visible()
    table.press("#pause [name=card]")
    table.tab("questions")
    expect(page.locator("#sheet--form-1 .when-changing")).to_be_visible()


def test_rereading_gives_way_to_the_table_and_to_the_back_button(new_screen):
    table = new_screen().start("cold-teapot").play("draw 1; draw 2")
    phone, address = new_screen(phone=True).join(table, "Ana"), table.page.url

    def reread(screen, card, title):
        screen.tab("cards")
        screen.page.click(f"#file-{card} a")
        expect(screen.page.locator("#reader h2")).to_have_text(title)

    reread(table, 1, "The hall")
    reread(phone, 2, "Edith Ash")
    phone.press("text=Show on the big screen")
    expect(table.page.locator("#stage h2")).to_be_visible()
    reread(phone, 1, "The hall")
    table.play("draw 4")
    expect(phone.page.locator("#moved-on")).to_be_visible()
    expect(phone.page.locator("#news")).to_contain_text("4.")
    phone.page.click("#moved-on a")
    expect(phone.page.locator("#stage .card-number")).to_have_text("4")

    reread(table, 1, "The hall")
    reread(table, 2, "Edith Ash")
    table.page.evaluate("history.back()")
    expect(table.page.locator("#reader h2")).to_have_count(0)
    expect(table.page.locator("#board")).to_be_visible()
    assert table.page.url == address
    table.page.evaluate("history.back()")
    table.page.click(".saved-games a")
    assert table.connected().page.url == address


@pytest.mark.slow
def test_asking_and_confronting_are_never_made_late_and_outlast_a_reload(new_screen, assert_accessible):
    table = new_screen().start("the-house-always-turns")
    page = table.page
    page.set_viewport_size({"width": 820, "height": 1180})
    route = (BUNDLED / "the-house-always-turns" / "walkthroughs" / "shortest.moves").read_text("utf-8")
    table.play(route.partition("show 24 43")[0])
    table.tab("leads")
    count = page.locator("[data-count]").inner_text()

    cut_off(table)
    page.fill("#ask-word", "the lighthouse")
    page.press("#ask-word", "Enter")
    expect(page.locator("#in-doubt q")).to_contain_text("the lighthouse")
    page.unroute_all()
    expect(page.locator("#not-made q")).to_contain_text("the lighthouse")
    expect(page.locator("#ask-word")).to_have_value("the lighthouse")
    assert_accessible(page)
    page.click("#confront a")
    page.click('.people a[href$="to=43"]')
    page.click("label[for=exhibit-15]")
    assert_accessible(page)
    cut_off(table)
    page.click("[name=show]")
    page.reload()
    page.unroute_all()
    table.connected().settled()
    expect(page.locator("[data-count]")).to_have_text(count)
    expect(page.locator("#asked")).to_have_count(0)

    table.play("ask the lighthouse; show 24 43")
    page.reload()
    expect(page.locator("#stage .confrontation [name=card][value='5']")).to_be_visible()
    expect(page.locator("#asked q")).to_have_text(["the lighthouse"])
    assert_accessible(page)


@pytest.mark.slow
def test_an_option_picked_offline_is_saved_after_a_reload(new_screen, assert_accessible):
    table = new_screen().start("who-lifted-the-lump")
    phone = new_screen(phone=True).join(table, "Ana")
    cut_off(phone)
    phone.tab("questions")
    phone.page.click("[for=sheet--option-1-2]")
    phone.page.locator("#sheet--row-1 form[data-draft] button").first.click()
    phone.page.reload()
    phone.tab("questions")
    expect(phone.page.locator("#sheet--option-1-2")).to_be_checked()
    assert_accessible(phone.page)
    phone.page.unroute_all()
    expect(table.page.locator("#sheet--option-1-2")).to_be_checked()
