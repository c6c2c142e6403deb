"""An author's whole path, through the admin alone, on a server that has never had an account."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.cases import SQUARE
from tests.support.server import Server

PASSWORD = "a long enough password"
AWKWARD_TITLE = '<b>"R&amp;D" \\N'


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("authoring")).start()
    yield server
    server.stop()


def fill(within, **values):
    for name, value in values.items():
        within.locator(f"[name='{name}'], [name$='-{name}']").first.fill(value)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, section, name):
    page.locator(section).get_by_role("link", name=name).first.click()
    page.wait_for_load_state()


def add_row(page, what):
    press(page, f"Add {what}")
    return page.locator(".rows", has=page.get_by_role("button", name=f"Add {what}")).locator(".row").last


def add_action(page, kind, label, title):
    row = add_row(page, "an action")
    row.get_by_label("Players may").select_option(kind)
    row.get_by_label("Leads to").select_option("new")
    fill(row, label=label, new_title=title)
    return row


def write_the_introduction(page):
    follow(page, "#story", "Introduction")
    fill(page, introduction_text="A hat was left on the *pier*.")
    add_action(page, "go", "Walk to the pier", "The pier")
    add_action(page, "interrogate", "Ask the ferryman", "The ferryman")
    add_action(page, "open", "Read the tide table", "Tides").get_by_role("button", name="Move up").click()
    preview = page.frame_locator("#preview")
    expect(preview.locator("em")).to_have_text("pier")
    expect(preview.locator(".lead-label")).to_have_text(
        ["Walk to the pier", "Read the tide table", "Ask the ferryman"]
    )
    press(page, "Save")


def write_the_pier(page, assert_accessible):
    follow(page, "#cards", "The pier")
    fill(page, text="Wet planks.", alt="A pier at night")
    # The token changes like this when the author signs in again in another tab.
    page.evaluate("document.cookie = `csrftoken=${'a'.repeat(32)}; path=/`")
    page.get_by_label("Or add a picture").set_input_files(
        {"name": "pier.svg", "mimeType": "image/svg+xml", "buffer": SQUARE}
    )
    expect(page.get_by_text("Added pier.svg.")).to_be_visible()
    row = add_action(page, "examine", "The hat", AWKWARD_TITLE)
    row.get_by_role("button", name="Place on the picture").click()
    picture = page.locator("#placing img")
    picture.evaluate("image => image.decode()")
    box = picture.bounding_box()
    picture.click(position={"x": box["width"] * 0.25, "y": box["height"] * 0.75})
    spot = [float(row.get_by_label(name).input_value()) for name in ("Across %", "Down %")]
    assert spot == pytest.approx([25, 75], abs=0.5)
    expect(page.frame_locator("#preview").locator(".hotspot .lead")).to_be_visible()
    assert_accessible(page)
    press(page, "Save")


def write_the_rest(page, assert_accessible):
    follow(page, "#cards", "The ferryman")
    fill(page, text="He has a tan line on his brow.")
    add_action(page, "draw", "Confront him", "A confession")
    press(page, "Save")
    for section, name, text in [
        ("#cards", AWKWARD_TITLE, "Size nine."),
        ("#documents", "Tides", "High at ten."),
    ]:
        follow(page, section, name)
        fill(page, text=text)
        press(page, "Save")
    follow(page, "#story", "Solution")
    fill(page, solution_text="It was the ferryman’s.")
    press(page, "Save")

    follow(page, "#links", "Add a link")
    page.get_by_label("Left card").select_option(index=2)
    page.get_by_label("Right card").select_option(index=3)
    page.get_by_label("Colour").select_option("green")
    fill(page, name="fit", conclusion="The hat fits him.")
    expect(page.frame_locator("#preview").locator(".pair h2")).to_have_text(["The ferryman", AWKWARD_TITLE])
    press(page, "Save")

    follow(page, "#problems", "Card 4 has no text")
    fill(page, text="“It is mine,” he says.")
    add_row(page, "a condition").get_by_label("Or a link found").select_option(label="fit")
    press(page, "Save")

    follow(page, "#questions", "Add a question")
    fill(page, text="Whose hat?", answer="The ferryman’s.", accept="ferryman, boatman", reject="vicar")
    fill(page, trials="the boatman\nthe vicar")
    expect(page.locator("#preview .badge")).to_have_text(["right", "wrong"])
    add_row(page, "a set of evidence").get_by_label("A confession").check()
    assert_accessible(page)
    press(page, "Save")


def look_over_the_workbench(page, assert_accessible):
    expect(page.locator("#questions")).to_contain_text("Par: 4 cards")
    expect(page.locator("#problems .badge")).to_have_text(["warning"])
    page.get_by_label("Search the cards").fill("BROW tan")
    expect(page.locator("#cards tbody th:visible")).to_have_text([re.compile("The ferryman")])
    page.locator("#map").scroll_into_view_if_needed()
    expect(page.locator("#map_3 text")).to_have_text(['3 · <b>"R&amp;D"', "\\N"])
    assert_accessible(page)
    node = page.locator("#map_1")
    width = node.bounding_box()["width"]
    press(page, "Zoom in")
    before = node.bounding_box()
    assert before["width"] > width * 1.2
    # A drag that starts on a card moves the map, and does not open the card.
    node.hover()
    page.mouse.down()
    page.mouse.move(before["x"] + before["width"] / 2 + 80, before["y"] + before["height"] / 2, steps=3)
    page.mouse.up()
    assert node.bounding_box()["x"] == pytest.approx(before["x"] + 80, abs=3)
    node.click()
    expect(page.locator("h1")).to_have_text("Card “1. The pier”")
    with page.expect_popup() as opened:
        press(page, "Play-test from here")
    expect(opened.value.locator("#stage")).to_contain_text("Wet planks.")
    opened.value.close()
    follow(page, ".breadcrumbs", "The Wet Hat")


def play(page):
    def take(label, shown):
        page.locator("[data-tab-link=leads]").first.click()
        page.locator("#leads").get_by_role("button", name=label).click()
        expect(page.locator("#stage")).to_contain_text(shown)

    page.goto("/")
    page.get_by_role("link", name="The Wet Hat").first.click()
    page.get_by_role("button", name="Begin the investigation").click()
    take("Read the tide table", "High at ten.")
    take("Walk to the pier", "Wet planks.")
    page.locator("#stage .hotspot button").click()
    expect(page.locator("#stage")).to_contain_text("Size nine.")
    take("Ask the ferryman", "tan line")
    expect(page.get_by_role("button", name="Confront him")).to_have_count(0)
    page.click(".tabs [data-tab-link=board]")
    page.click(".view-bar [data-tab-link=compare]")
    for number in (2, 3):
        page.locator(f"#comparing [value='{number}']").check()
    page.get_by_role("button", name="Lay side by side").click()
    expect(page.locator("#stage")).to_contain_text("The hat fits him.")
    take("Confront him", "It is mine")
    page.locator("[data-tab-link=questions]").first.click()
    page.get_by_placeholder("Your answer").fill("The boatman")
    page.get_by_placeholder("Your answer").press("Enter")
    expect(page.locator("form.answered")).to_be_visible()
    page.get_by_role("link", name="Open the envelope").first.click()
    page.get_by_role("button", name="Break the seal").click()
    page.get_by_role("button", name="Show everything").click()
    expect(page.locator(".result .score")).to_have_text("5 out of 5")


def test_a_case_goes_from_nothing_to_a_score(server, page, new_page, assert_accessible):
    page.goto(re.search(r"http\S+", server.process.stdout.readline())[0])
    fill(page, username="ana", password1=PASSWORD, password2=PASSWORD)
    press(page, "Make the account")
    follow(page, ".doors", "Write a new case")
    page.get_by_label("Title").press_sequentially("The Wet Hat")
    expect(page.get_by_label("Short name")).to_have_value("the-wet-hat")
    press(page, "Start writing")
    write_the_introduction(page)
    write_the_pier(page, assert_accessible)
    write_the_rest(page, assert_accessible)
    look_over_the_workbench(page, assert_accessible)
    page.get_by_role("link", name="Publish", exact=True).click()
    press(page, "Publish this edition")
    expect(page.locator(".messagelist")).to_contain_text("Edition 1 is published, on the shelf.")
    play(new_page())


def sign_in(page):
    fill(page, username="bea", password=PASSWORD)
    page.press("[name=password]", "Enter")
    expect(page.locator("[name=text]")).to_be_visible()


def test_typing_outlasts_a_reload_a_sign_in_and_a_closed_tab(server, page, assert_accessible):
    prepare = (
        f"author = User.objects.create_superuser('bea', password={PASSWORD!r}); "
        "case = Case.objects.create(slug='kept', title='Kept', owner=author); "
        "print(Card.objects.create(case=case, number=1, title='The hall').pk)"
    )
    address = f"/admin/cases/card/{server.run('shell', '-v', '0', '-c', prepare).strip()}/change/"

    def expect_all_back(page):
        expect(page.locator(".kept")).to_contain_text("has been brought back")
        expect(page.locator("[name=text]")).to_have_value("An hour’s work.\n\nTwo paragraphs.")
        expect(page.get_by_label("Wording", exact=True)).to_have_value("Go down")
        expect(page.get_by_label("red", exact=True)).to_be_checked()

    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(address)
    sign_in(page)
    fill(page, text="An hour’s work.\n\nTwo paragraphs.")
    row = add_action(page, "go", "Go down", "The cellar")
    expect(row.get_by_label("Across %")).to_be_hidden()
    page.get_by_label("red", exact=True).check()
    page.reload()
    expect_all_back(page)
    assert_accessible(page)
    page.context.clear_cookies(name="sessionid")
    press(page, "Save")
    sign_in(page)
    expect_all_back(page)
    later = page.context.new_page()
    page.close()
    later.goto(address)
    expect_all_back(later)
    later.get_by_role("button", name="Save and stay").dblclick()
    expect(later.locator(".messagelist .success")).to_have_text("Card “1. The hall” was saved.")
    expect(later.get_by_label("Wording", exact=True)).to_have_value("Go down")
    assert later.evaluate("Object.keys(localStorage)") == []
