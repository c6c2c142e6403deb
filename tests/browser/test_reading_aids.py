"""Headless Chromium has no voices, so a stand-in records what would have been spoken."""

from playwright.sync_api import expect

from tests.support.screen import Screen

ENGLISH_VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [{ lang: "en-GB", localService: true, default: true }],
  speak(utterance) {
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


def test_the_control_is_absent_without_a_voice_for_the_cases_language(page):
    page.add_init_script(ENGLISH_VOICE)
    page.goto("/cases/old-prudence/")
    expect(page.locator("[data-speak]")).to_be_visible()
    page.goto("/cases/old-prudence-fr/")
    expect(page.locator("[data-speak]")).to_be_hidden()


def test_the_text_size_is_changed_and_remembered(page):
    Screen(page).start("cold-teapot")
    size = "parseFloat(getComputedStyle(document.querySelector('.card-text')).fontSize)"
    before = page.evaluate(size)
    page.get_by_role("button", name="Larger text").click()
    page.reload()
    assert page.evaluate(size) > 1.1 * before
