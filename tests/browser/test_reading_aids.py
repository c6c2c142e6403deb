"""Headless Chromium has no voices, so a stand-in records what would have been spoken."""

import pytest
from playwright.sync_api import expect

from tests.support.screen import Screen

ENGLISH_VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [{ lang: "en-GB", localService: true, default: true }],
  speak(utterance) {
    if (window.untouched) return utterance.onerror({ error: "not-allowed" });
    spoken.push(`${utterance.lang} ${utterance.text}`);
    window.finishSentence = utterance.onend;
  },
  cancel() {},
}});
"""


def test_a_page_is_read_aloud_with_pause_and_an_automatic_mode(page):
    page.add_init_script(ENGLISH_VOICE)
    screen = Screen(page).start("cold-teapot")
    page.get_by_role("button", name="Read aloud").click()
    page.evaluate("finishSentence()")
    page.get_by_role("button", name="Pause").click()
    page.evaluate("finishSentence()")
    page.get_by_role("button", name="Go on reading").click()
    assert page.evaluate("spoken") == ["en-GB The Cold Teapot", "en-GB Oxford, 1933", "en-GB Oxford, 1933"]
    screen.play("draw 1")
    assert len(page.evaluate("spoken")) == 3
    page.get_by_label("Read each new card").check()
    screen.play("draw 2")
    assert page.evaluate("spoken")[3:] == ["en-GB The hall", "en-GB Edith Ash"]
    page.evaluate("window.untouched = true")
    page.request.post(f"{page.url}take/", form={"card": 4})
    expect(page.get_by_text("stays silent until you tap")).to_be_visible()
    page.evaluate("window.untouched = false")
    page.click("#tracker")
    assert len(page.evaluate("spoken")) == 6


def test_the_control_is_absent_without_a_voice_for_the_cases_language(page):
    page.add_init_script(ENGLISH_VOICE)
    page.goto("/cases/old-prudence/")
    expect(page.locator("[data-speak]")).to_be_visible()
    page.goto("/cases/old-prudence-fr/")
    expect(page.locator("[data-speak]")).to_be_hidden()


def test_the_text_size_is_changed_and_remembered(page):
    Screen(page).start("cold-teapot").play("draw 1")
    size = "parseFloat(getComputedStyle(document.querySelector('.card-text')).fontSize)"
    before = page.evaluate(size)
    for _ in range(3):
        page.get_by_role("button", name="Larger text").click()
    page.reload()
    assert page.evaluate(size) == pytest.approx(1.5 * before, rel=0.02)


def test_long_unbroken_words_stretch_no_page_of_a_small_phone(new_page):
    page, long = new_page(viewport={"width": 360, "height": 740}), "W" * 60

    def assert_fits():
        too_wide = "all => all.filter(one => one.scrollWidth > one.clientWidth + 1).map(one => one.className)"
        assert page.eval_on_selector_all("html, .stage, .panel", too_wide) == [], page.url

    page.goto("/cases/cold-teapot/")
    page.fill("[name=team]", long)
    page.fill("[name=players]", long)
    page.check("[name=individual]")
    page.click("[name=start]")
    screen, table = Screen(page).connected(), page.url
    label = "parseFloat(getComputedStyle(document.querySelector('.tracker span')).fontSize)"
    assert page.evaluate(label) >= 12
    for player in ("", long):
        page.request.post(f"{table}answer/", form={"question": 1, "text": long * 3, "player": player})
    for address in ("/", "/cases/cold-teapot/", f"{table}?tab=players"):
        page.goto(address)
        assert_fits()
    screen.connected().play("finish")
    for address in (table, f"{table}?tab=questions", f"{table}debrief/"):
        page.goto(address)
        assert_fits()
