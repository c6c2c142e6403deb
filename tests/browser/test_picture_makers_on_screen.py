"""An author who cannot draw gives a card a portrait, an emblem, and a plan with hotspots."""

from playwright.sync_api import expect

from tests.support.cases import chain_data
from tests.support.signed_in import SignedInAuthor

AWKWARD = '<b>"R&amp;D"'


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def keys(page, sequence):
    for key in sequence.split():
        page.keyboard.press(key)


def point(page, x, y):
    expect(page.locator(".maker-grid")).to_be_visible()
    box = page.locator(".maker-grid").bounding_box()
    return box["x"] + box["width"] * x / 24, box["y"] + box["height"] * y / 16


def drag(page, start, end):
    page.mouse.move(*point(page, *start))
    page.mouse.down()
    page.mouse.move(*point(page, *end))
    page.mouse.up()


def actions(page):
    return [
        [row.locator(f"[name$='-{name}']").input_value() for name in ("label", "x", "y")]
        for row in page.locator("#actions-rows .row").all()
    ]


def use(page):
    press(page, "Use this picture")
    expect(page.locator("#maker")).to_be_hidden()


def make_a_portrait(page, maker, assert_accessible):
    press(page, "Draw a portrait")
    maker.get_by_label("Hat", exact=True).select_option("helmet")
    expect(maker.locator("[data-description]")).to_contain_text("police helmet")
    press(maker, "Surprise me")
    expect(maker.locator("[data-description]")).not_to_contain_text("police helmet")
    press(maker, "Back to the one before")
    assert_accessible(page)
    keys(page, "Escape")
    press(page, "Draw a portrait")
    use(page)
    assert "police helmet" in page.get_by_label("The picture in words").input_value()


def replace_it_with_an_emblem(page, maker, assert_accessible):
    portrait = page.locator("[name=picture]").input_value()
    page.get_by_label("The picture in words").fill("My own words")
    press(page, "Choose an emblem")
    maker.get_by_label("Find an emblem").fill("poison")
    maker.get_by_role("radio", name="a flask").check()
    expect(maker.locator("[data-description]")).to_have_text("In a medallion: a flask.")
    assert_accessible(page)
    page.once("dialog", lambda question: question.dismiss())
    press(maker, "Use this picture")
    expect(page.locator("[name=picture]")).to_have_value(portrait)
    page.on("dialog", lambda question: question.accept())
    use(page)
    expect(page.locator("[name=picture]")).not_to_have_value(portrait)
    expect(page.get_by_label("The picture in words")).to_have_value("My own words")


def make_a_plan(page, maker, assert_accessible):
    press(page, "Draw a plan")
    maker.get_by_role("application").focus()
    keys(page, "Enter ArrowRight ArrowRight ArrowRight ArrowDown ArrowDown Enter")
    page.keyboard.type(AWKWARD)
    maker.get_by_label("Its hotspot leads to").select_option("new")
    drag(page, (4.5, 0.5), (9.5, 5.5))
    page.keyboard.type("Hall")
    maker.get_by_label("Its hotspot leads to").select_option(index=3)
    drag(page, (12.5, 0.5), (8.5, 2.5))
    expect(maker.locator("[data-said]")).to_contain_text("would overlap “Hall”")
    maker.get_by_label("Door").check()
    page.mouse.click(*point(page, 4.2, 1.5))
    maker.get_by_label("Window").check()
    maker.get_by_role("application").focus()
    keys(page, "ArrowDown ArrowDown ArrowDown Enter")
    expect(maker.locator("[data-description]")).to_contain_text(f"door to {AWKWARD}, window)")
    assert_accessible(page)
    maker.get_by_label("Keep the description that I wrote").uncheck()
    use(page)


def test_an_author_makes_each_kind_of_picture_on_a_cards_page(page, server, assert_accessible):
    author = SignedInAuthor(server, "painter", {"unpainted": chain_data(3)})
    author.sign_in(page)
    page.goto(f"/admin/cases/case/{author.ids['unpainted']}/change/")
    page.locator("#cards a[href*='/card/'][href$='/change/']").first.click()
    page.locator("[name=text]").fill("Typed before any picture.")
    maker, [(wording, _, _)] = page.locator("#maker"), actions(page)
    for step in (make_a_portrait, replace_it_with_an_emblem, make_a_plan):
        step(page, maker, assert_accessible)
    press(page, "Save and stay")
    expect(page.locator(".messagelist .success")).to_be_visible()
    expect(page.locator("[name=text]")).to_have_value("Typed before any picture.")
    hall, den = actions(page)
    assert (hall[0], den[0]) == (wording, AWKWARD) and float(den[1]) < 50 < float(hall[1])

    # A room that moves takes its hotspot along, and one that is removed leaves its action.
    press(page, "Draw a plan")
    expect(maker.get_by_label("Name of the room")).to_have_value(AWKWARD)
    drag(page, (1.5, 1.5), (15.5, 1.5))
    use(page)
    hall, den = actions(page)
    assert float(hall[1]) < 50 < float(den[1])
    press(page, "Draw a plan")
    press(maker, "Remove this room")
    use(page)
    assert actions(page) == [[wording, "50.0", actions(page)[0][2]], [AWKWARD, "", ""]]
    assert AWKWARD not in page.get_by_label("The picture in words").input_value()

    # One that was placed by hand stays in its room when a new wing pushes that aside.
    for name, percent in (("x", "40"), ("y", "30")):
        page.locator(f"[name=actions-1-{name}]").fill(percent)
    press(page, "Draw a plan")
    drag(page, (10.5, 0.5), (21.5, 5.5))
    use(page)
    hall, by_hand = actions(page)
    assert 6 < float(by_hand[1]) < float(hall[1]) < 35
