"""From a Word file to a published case with pictures, by way of a tester: no YAML and no outside picture."""

import re

import docx
from playwright.sync_api import expect

from tests.support.screen import Screen
from tests.support.signed_in import SignedInAuthor

MANUSCRIPT = {
    "Introduction": [
        "The prize marrow has gone from the vicarage.",
        "[[Interrogate: Ask the verger -> The verger]]",
        "[[Interrogate: Ask the organist -> The organist]]",
        "[[Open: Study the plan -> Document A]]",
    ],
    "1. The verger": ["He shows you his boots, which are new."],
    "2. The organist": ["She has a patched heel, and has mislayed her barrow."],
    "Document A: The vicarage": ["Every door was locked but one."],
    "Questions": ["Q: Who took the marrow?", "A: The organist."],
    "Solution": ["The organist had a marrow of her own in the show."],
}
# Imitations of what each program puts on the clipboard.
FROM_WORD = """<html><head><style>p.MsoNormal {margin: 0}</style></head><body><!--StartFragment-->
<p class=MsoNormal>One <i style='mso-bidi-font-style:normal'>patched </i>print,
in the <b>flour</b>.<o:p></o:p></p><p class=MsoNormal><o:p>&nbsp;</o:p></p>
<p class=MsoNormal>Un<i>think</i>able:<br>4 * 7 *sacks*.</p></body></html>"""
FROM_DOCS = """<b style="font-weight:normal" id="docs-internal-guid-1">
<p><span style="font-weight:400">A </span>
<span style="font-weight:400;font-style:italic">wet</span><span style="font-weight:700"> barrow</span></p><br>
<table><tr><td><p>Sacks</p></td><td><p>2 | 3</p></td></tr></table></b>"""


def word_file(path):
    document = docx.Document()
    document.add_heading("The Missing Marrow", 0)
    for heading, paragraphs in MANUSCRIPT.items():
        document.add_heading(heading, 1)
        for paragraph in paragraphs:
            document.add_paragraph(paragraph)
    document.save(path)
    return path


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name, within="#content"):
    page.locator(within).get_by_role("link", name=name).first.click()
    page.wait_for_load_state()


def use_picture(page):
    press(page, "Use this picture")
    expect(page.locator("#maker")).to_be_hidden()


def paste(page, html):
    script = """(box, html) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/html", html);
        box.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
    }"""
    page.locator(":focus").evaluate(script, html)


def draw_the_pictures(page):
    for section, name, maker in [
        ("#cards", "The verger", "Draw a portrait"),
        ("#cards", "The organist", "Draw a portrait"),
        ("#story", "Cover", "Choose an emblem"),
    ]:
        follow(page, name, section)
        press(page, maker)
        use_picture(page)
        press(page, "Save")
    follow(page, "The vicarage", "#documents")
    press(page, "Draw a plan")
    for room, moves in [
        ("Pantry", "Enter Right Right Down Down Enter"),
        ("Shed", "Right Enter Right Right Up Up Enter"),
    ]:
        page.locator("#maker").get_by_role("application").focus()
        for key in moves.split():
            page.keyboard.press(key if key == "Enter" else f"Arrow{key}")
        page.keyboard.type(room)
        page.get_by_label("Its hotspot leads to").select_option("new")
    use_picture(page)
    press(page, "Save and open the next unwritten card")


def paste_the_new_cards(page):
    preview = page.frame_locator("#preview")
    expect(page.locator("[name=text]")).to_be_focused()
    paste(page, FROM_WORD)
    expect(preview.locator("em")).to_have_text(["patched", "think"])
    expect(preview.locator("p:has(em)")).to_have_text(
        ["One patched print, in the flour.", "Unthinkable: 4 * 7 *sacks*."]
    )
    press(page, "Examine")
    page.keyboard.insert_text("The barrow")
    page.get_by_label("Wording", exact=True).fill("Follow the wheel")
    press(page, "Go")  # Left blank, so it makes no card.
    press(page, "Save and open the next unwritten card")
    expect(page.locator("h1")).to_have_text("Card “4. Shed”")
    expect(page.locator("[name=text]")).to_be_focused()
    paste(page, FROM_DOCS)
    expect(page.locator("[name=text]")).to_have_value(
        "A *wet* **barrow**\n\n| Sacks | 2 \\| 3 |\n| --- | --- |"
    )
    press(page, "Save and open the next unwritten card")
    expect(page.locator("h1")).to_have_text("Card “5. The barrow”")
    page.locator("[name=text]").fill("It has flour on its wheel.")
    press(page, "Save and open the next unwritten card")


def try_it_as_a_tester(page, link, assert_accessible):
    page.goto(link)
    assert_accessible(page)
    page.click("[name=start]")
    table = Screen(page).connected().play("draw 2; draw 1")
    page.locator("#stage").get_by_role("link", name="Comment").click()
    expect(page.get_by_label("Comment on")).to_have_value("1")
    page.get_by_label("Comment on").select_option("2")
    page.get_by_label("Your comment").fill("Mislaid, surely")
    # Neither a reload nor a draw loses it, or moves it to another card.
    page.reload()
    table.connected().take("A", "document")
    table.tab("comments")
    table.press("#commenting button")
    expect(page.locator("#comments li")).to_contain_text(["2. The organist"])
    expect(page.get_by_label("Your comment")).to_have_value("")
    table.play("finish")
    page.get_by_role("link", name="Answer three short questions").click()
    with table.changing():
        page.get_by_label("What did you enjoy most?").fill("The plan")
    assert_accessible(page)


def act_on_the_comments(page, assert_accessible):
    page.reload()
    expect(page.locator(".comments p")).to_have_text(["The plan", "Mislaid, surely"])
    assert_accessible(page)
    follow(page, "2. The organist")
    expect(page.locator(".beside .comments")).to_contain_text("at count 2")
    press(page, "Mark done")
    expect(page.get_by_role("button", name="Reopen")).to_be_focused()
    follow(page, "The Missing Marrow", ".breadcrumbs")
    follow(page, "Proofread")
    page.get_by_label("Search the whole case").fill("MISLAYED")
    expect(page.locator("#proof h2:visible")).to_have_text(["Card 2"])
    page.get_by_text("mislayed").click()
    page.locator("#proof textarea").fill("She has a patched heel, and has *mislaid* her barrow.")
    page.once("dialog", lambda leaving: leaving.accept())
    page.reload()
    expect(page.locator("#proof textarea")).to_have_value(re.compile("mislaid"))
    expect(page.locator("#proof textarea")).to_be_in_viewport()
    assert_accessible(page)
    press(page, "Save")
    expect(page.locator("#page-2 em")).to_have_text("mislaid")


def expect_drawn(picture):
    assert picture.evaluate("async image => (await image.decode(), image.naturalWidth)") > 0
    assert picture.get_attribute("alt")


def play_it(page):
    page.goto("/")
    follow(page, "The Missing Marrow", ".series:has-text('Cases that stand alone')")
    expect_drawn(page.locator(".case-page img"))
    page.click("[name=start]")
    table = Screen(page).connected().play("draw 2")
    expect(page.locator("#stage em")).to_have_text("mislaid")
    expect_drawn(page.locator("#stage img"))
    table.take("A", "document")
    expect(page.locator("#stage .hotspot")).to_have_count(2)
    table.press("#stage .hotspot [value='3']")
    expect(page.locator("#stage")).to_contain_text("in the flour")
    table.play("answer 1 The organist; finish")
    expect(page.locator("#tracker")).to_contain_text(re.compile(r"5\s+out of 5"))
    expect(page.locator("#result h2")).to_have_text("Case closed")


def test_a_word_file_becomes_an_illustrated_tested_and_published_case(
    page, new_page, server, tmp_path, assert_accessible
):
    SignedInAuthor(server, "novelist", {}).sign_in(page).goto("/admin/files/import/")
    page.get_by_label("Manuscript or case file").set_input_files(word_file(tmp_path / "marrow.docx"))
    press(page, "Import")
    press(page, "Make these changes")
    draw_the_pictures(page)
    paste_the_new_cards(page)
    follow(page, "Who took the marrow?", "#questions")
    page.get_by_label("A right answer names").fill("organist")
    press(page, "Save")
    follow(page, "Testers")
    press(page, "Make a tester’s link")
    try_it_as_a_tester(new_page(), page.locator(".tester-link").inner_text(), assert_accessible)
    act_on_the_comments(page, assert_accessible)
    follow(page, "The Missing Marrow", ".breadcrumbs")
    follow(page, "Publish")
    press(page, "Publish this edition")
    expect(page.locator(".messagelist")).to_contain_text("Edition 1 is published")
    play_it(new_page())
