"""The solution told on a television and a phone."""

from playwright.sync_api import expect

from tests.browser.test_reading_aids import ENGLISH_VOICE
from tests.support.screen import Screen

LONG = "W" * 40


def test_two_screens_are_told_the_story_together_and_see_the_result_whole(new_page, assert_accessible):
    television = new_page()
    television.add_init_script(ENGLISH_VOICE)
    table = Screen(television).start("old-prudence", "individual", players=f"Ben, Cy, Di, Ed, {LONG}")
    phone = Screen(new_page(phone=True)).join(table, "Ana")
    phone.answer(1, LONG * 3, "Ana")
    table.tab("questions")
    television.click(".sheets-end a")
    table.press("[name=finish]")
    expect(phone.page.locator(".scene img")).to_be_visible()
    expect(television.locator(".side")).to_be_hidden()

    television.get_by_label("Read each new card").check()
    with table.changing():
        television.dblclick("[name=next]", delay=150)
    television.reload()
    expect(table.connected().page.locator("[name=step]")).to_have_value("1")
    while not television.locator(".turned").count():
        table.press("[name=next]")
    assert television.evaluate("spoken")[-1] == "en-GB " + television.inner_text(".turned h2 [lang]")
    assert_accessible(television)

    phone.tab("notes")
    table.press("[name=skip]")
    expect(phone.page.locator(".result")).to_contain_text("1 answer awaits your verdict")
    phone.page.get_by_role("link", name="Judge the answers").click()
    phone.press("#sheets [name=verdict][value=right]")
    phone.tab("stage")
    for page in (television, phone.page):
        for part in (".rating", ".ranking", ".tie-break", ".result .buttons"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)

    phone.page.set_viewport_size({"width": 360, "height": 740})
    phone.page.goto(f"{phone.page.url.partition('?')[0]}debrief/")
    phone.page.get_by_text("The timeline as a list").click()
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
