"""Two screens fill in the suspects together."""

from playwright.sync_api import expect

from casefiles.rules.names import id_of
from tests.support.screen import Screen

PORTER = id_of("Mr Gudgeon")


def test_two_screens_write_up_a_suspect_at_once(new_page, assert_accessible):
    table = Screen(new_page(permissions=["clipboard-read", "clipboard-write"])).start("old-prudence")
    phone = Screen(new_page(phone=True)).join(table, "Ana")
    table.take(6)
    table.page.locator(f"#stage .named[href*='{PORTER}']").first.click()
    expect(table.page.locator("#reader h2")).to_have_text("Mr Gudgeon")
    phone.tab("suspects")
    here = table.page.locator(f"#page-motive-{PORTER} textarea")
    there = phone.page.locator(f"#grid-motive-{PORTER} textarea")

    # The table's words are held on their way, so the phone writes without having seen them.
    held = []
    table.page.route("**/jot/", lambda route: held.append(route))
    with table.page.expect_request("**/jot/"):
        here.fill("Owes ")
    there.fill("Hates bells")
    expect(phone.page.locator(f"#grid-motive-{PORTER}.saved")).to_be_visible()
    held[0].continue_()
    table.page.unroute("**/jot/")
    expect(there).to_have_value("Hates bells\nOwes")
    expect(here).to_have_value("Hates bells\nOwes ")
    phone.page.keyboard.type(" at night")
    table.page.keyboard.type("money")
    for box in (here, there):
        expect(box).to_have_value("Hates bells at night\nOwes money")

    table.press("#reader [value=prime]")
    expect(phone.page.locator(f"#suspect-{PORTER} .stamp")).to_have_text("Prime suspect")
    assert_accessible(table.page)
    assert_accessible(phone.page)

    # Words typed just before the page is closed are saved, and so is an emptied box.
    table.page.locator(f"#page-alibi-{PORTER} textarea").fill("In the lodge")
    table.page.click("#reader [data-tab-link=suspects]")
    alibi = phone.page.locator(f"#grid-alibi-{PORTER} textarea")
    expect(alibi).to_have_value("In the lodge")
    table.page.reload()
    alibi.fill("")
    expect(table.page.locator(f"#grid-alibi-{PORTER} textarea")).to_have_value("")
    expect(table.page.locator(".jotting.unsaved, #too-late:not([hidden])")).to_have_count(0)

    table.tab("players")
    table.page.click("#own-address button")
    expect(table.page.locator("#own-address .copied")).to_have_text("Copied.")
    assert table.page.evaluate("navigator.clipboard.readText()") == table.page.url
