import re

import pytest
from playwright.sync_api import expect

from tests.support.screen import Screen
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, since it gets stopped."""
    server = Server.stocked(tmp_path_factory.mktemp("home"), SUSPECTS_HOSTS="suspects.test")
    yield server.start()
    server.stop()


@pytest.fixture
def new_screen(new_page, server):
    """On plain HTTP and not on localhost, as on a home network. `heard` is all that its sockets received."""

    def open_screen(phone=False):
        screen = Screen(new_page(phone, base_url=f"http://suspects.test:{server.port}"))
        screen.heard = []
        screen.page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda text: screen.heard.append(text))
        )
        return screen

    return open_screen


@pytest.fixture
def table(new_screen):
    table = new_screen().start("cold-teapot")
    assert table.page.evaluate("window.isSecureContext") is False
    return table


def forgive_lost_connections(*screens):
    for screen in screens:
        screen.page.errors[:] = [
            error for error in screen.page.errors if not re.search("net::ERR|WebSocket|htmx:|404", error)
        ]


def test_three_phones_end_with_three_scores_and_no_secret_crosses_a_socket(new_screen, assert_accessible):
    table = new_screen().start("cold-teapot", "individual")
    ana, ben, cy = (new_screen(phone=True).join(table, name) for name in ("Ana", "Ben", "Cy"))
    ana.press("#stage [name=lead]")
    expect(table.page.locator("#votes")).to_contain_text("Ana")
    table.press("#votes [name=card]")
    table.play("open A; draw 7; draw 9; draw 4; draw 6; draw 2; draw 8; draw 11")
    ana.play("@Ana answer 1 Voss, thinks Ana; @Ana answer 2 steam")
    ben.play("@Ben answer 1 Voss, thinks Ben")
    table.press("#leads [name=card][value='12']")
    ana.press("#pause [name=ready]")
    expect(table.page.locator(".waiting")).to_have_text("Not ready yet: Ben, Cy")
    assert_accessible(ana.page)
    table.press("#pause [name=card]")
    expect(cy.page.locator("[data-count]")).to_have_text("9")
    cy.play("@Cy answer 1 Voss, thinks Cy")
    expect(table.page.locator(".sheets-end")).to_contain_text("Cy has answered 1 of 3")
    for screen, own in [(table, []), (ana, ["Ana"]), (ben, ["Ben"]), (cy, ["Cy"])]:
        expect(screen.page.locator("#stage h2")).to_have_text("The mount")
        heard = "".join(screen.heard)
        assert "lifted with tongs" in heard
        assert set(re.findall(r"thinks (\w+)", heard)) <= set(own)
        assert not re.search(
            "cigarette paper|trail of dry tea|confronted|steamed the stamp loose|Conrad Voss's", heard
        )
        assert screen is table or table.page.url.split("/")[-2] not in heard
    table.play("finish")
    for screen in (table, ana, ben, cy):
        expect(screen.page.locator(".ranking li")).to_have_text(["1. Ana 10", "2. Ben 5", "3. Cy 4"])


def test_typing_focus_and_scroll_go_on_unharmed_while_another_device_plays(table, new_screen):
    phone = new_screen(phone=True).join(table, "Ana")
    phone.page.set_viewport_size({"width": 390, "height": 420})
    phone.tab("questions")
    phone.box(3).click()
    phone.page.keyboard.type("In the ddy")
    for _ in "ddy":
        phone.page.keyboard.press("ArrowLeft")
    scrolled = "document.querySelector('[data-panel=questions]').scrollTop"
    before = phone.page.evaluate(scrolled)
    table.play("draw 1; answer 3 a pocket; draw 2")
    expect(phone.page.locator("[data-count]")).to_have_text("2")
    assert phone.page.evaluate(scrolled) == before > 0
    with phone.changing():
        phone.page.keyboard.type("ca\n")
    expect(phone.box(3)).to_have_value("In the caddy")
    expect(phone.page.locator("#notice q")).to_have_text("a pocket")
    phone.press("text=Replace it with mine")
    expect(table.box(3)).to_have_value("In the caddy")
    table.tab("questions")
    table.box(3).fill("the ferns")
    phone.answer(3, "The tea caddy")
    table.press("#sheet--form-3 button")
    table.page.click("text=Keep theirs")
    expect(table.box(3)).to_have_value("The tea caddy")
    expect(table.page.locator(".answer.unsaved")).to_have_count(0)


def test_two_people_writing_notes_both_keep_their_words(table, new_screen):
    phone = new_screen(phone=True).join(table, "Ana")
    for screen, text in [(table, "Voss lied"), (phone, "Edith is broke")]:
        screen.tab("notes")
        screen.page.fill("#note-text", text)
    expect(phone.page.locator(".note:visible .note-text")).to_have_text(["Voss lied"])
    phone.page.click(".note:visible [data-edit-note]")
    expect(phone.page.locator("#note-text")).to_have_value("Voss lied")
    table.page.fill("#note-text", "Voss lied about tea")
    phone.page.fill("#note-text", "Voss lied about the study")
    expect(table.page.locator(".note")).to_have_count(3)
    kept = sorted(table.page.locator(".note-text").all_text_contents())
    assert kept == ["Edith is broke", "Voss lied about tea", "Voss lied about the study"]


def test_a_phone_rereads_alone_then_sends_the_card_to_the_big_screen(table, new_screen):
    phone = new_screen(phone=True).join(table.play("draw 1"), "Ana")
    phone.tab("cards")
    phone.page.click("#file-1 a")
    expect(phone.page.locator("#reader h2")).to_have_text("The hall")
    table.play("draw 2")
    expect(phone.page.locator("#reader a.taken")).to_contain_text("Miss Ash")
    expect(table.page.locator("#stage h2")).to_have_text("Edith Ash")
    phone.press("text=Show on the big screen")
    expect(table.page.locator("#stage h2")).to_have_text("The hall")


def test_a_removed_players_screen_is_cleared(table, new_screen):
    phone = new_screen(phone=True).join(table, "Ana")
    table.tab("players")
    table.page.once("dialog", lambda dialog: dialog.accept())
    table.press("[name=remove]")
    phone.connected("gone")
    expect(phone.page.locator("#gone")).to_be_visible()
    expect(phone.page.locator(".card")).to_have_count(0)
    forgive_lost_connections(phone)


def test_where_sockets_are_blocked_a_screen_polls(table, new_screen):
    other = new_screen()
    other.page.add_init_script(
        "window.WebSocket = class { constructor() { setTimeout(() => this.onclose?.()); } close() {} }"
    )
    other.page.goto(table.page.url)
    other.connected("polling")
    table.play("draw 1")
    expect(other.page.locator("#stage h2")).to_have_text("The hall")
    expect(other.page.locator("#offline")).to_be_hidden()


def test_the_server_stops_during_a_save_and_nothing_is_lost(table, new_screen, server):
    phone = new_screen(phone=True).join(table.play("draw 1"), "Ana")

    def stop_as_it_is_sent(route):
        server.stop()
        route.continue_()

    phone.page.route("**/answer/", stop_as_it_is_sent, times=1)
    phone.tab("questions")
    phone.box(1).fill("Voss")
    phone.box(1).press("Enter")
    table.tab("notes")
    for screen in (table, phone):
        expect(screen.page.locator("#offline")).to_be_visible()
    table.page.fill("#note-text", "Written in the dark")
    server.start()
    expect(table.box(1)).to_have_value("Voss")
    expect(phone.page.locator(".note-text")).to_have_text("Written in the dark")
    table.connected().play("draw 2")
    expect(phone.connected().page.locator("#stage h2")).to_have_text("Edith Ash")
    expect(phone.page.locator("#offline")).to_be_hidden()
    forgive_lost_connections(table, phone)
