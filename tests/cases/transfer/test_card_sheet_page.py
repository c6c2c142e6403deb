import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from casefiles.cases.draft_reader import read_draft
from tests.support.files import plain_photo, upload
from tests.support.previews import agree, undo

SHEET = "number,title,text\n1,The <i>lobby</i>,Empty.\n20,Tongs,Steel.\n"


@pytest.fixture
def post(ana, draft):
    def send(**fields):
        response = ana.post(reverse("transfer:card_sheet", args=[draft.pk]), fields)
        return BeautifulSoup(response.text, "html.parser")

    return send


def token(page):
    return page.select_one("[name=preview]")["value"]


def test_the_preview_shows_what_will_change_and_agreeing_changes_it(post, draft, teapot):
    page = post(sheet=upload("cards.csv", SHEET))
    assert [one.text for one in page.select(".transfer caption")] == [
        "Card 1: changed (row 2)",
        "Card 20: new (row 3)",
    ]
    assert (page.select_one("del").text, page.select_one("ins").text) == ("The hall", "The <i>lobby</i>")
    assert read_draft(draft).case == teapot
    post(preview=token(page))
    assert (draft.cards.get(number=1).title, draft.cards.get(number=20).text) == (
        "The <i>lobby</i>",
        "Steel.",
    )
    assert "has been used" in post(preview=token(page)).text


def test_an_edit_made_since_the_preview_is_shown_before_it_is_overwritten(post, draft):
    page = post(sheet=upload("cards.csv", SHEET))
    draft.cards.filter(number=1).update(title="Edited meanwhile")
    again = post(preview=token(page))
    assert again.select_one("del").text == draft.cards.get(number=1).title == "Edited meanwhile"
    post(preview=token(again))
    assert draft.cards.filter(number=20).exists()


def test_an_older_tab_cannot_agree_to_a_later_sheet(post, draft, teapot):
    older = post(sheet=upload("cards.csv", SHEET))
    post(sheet=upload("cards.csv", "number,title\n2,Other"))
    assert "replaced by a later one" in post(preview=token(older)).text
    assert read_draft(draft).case == teapot


def test_pictures_come_with_the_sheet(post, draft):
    page = post(
        sheet=upload("s.csv", "number,image\n1,art/hall.jpg"), pictures=[upload("HALL.jpg", plain_photo())]
    )
    assert not draft.pictures.exists()
    post(preview=token(page))
    assert draft.cards.get(number=1).picture.name == "art/hall.jpg"


def test_a_bad_sheet_gets_its_rows_and_no_preview(post):
    page = post(sheet=upload("cards.csv", SHEET + "x,A,B\n"))
    assert page.select_one("[role=alert] li").text.startswith("row 4: 'x' is not a card number")
    assert not page.select("[name=preview]")


@pytest.mark.parametrize("kind", ["xlsx", "csv", "tsv"])
def test_the_template_holds_the_cards_as_they_are(ana, post, draft, kind):
    template = ana.get(reverse(f"transfer:template_{kind}", args=[draft.pk]))
    assert "Changed: 0. Unchanged: 12." in post(sheet=upload("cards", template.content)).text


def test_a_new_picture_that_another_page_shares_is_announced_and_can_be_undone(ana, post, draft):
    post(
        preview=token(
            post(sheet=upload("s", "number,image\n1,hall.jpg"), pictures=[upload("hall.jpg", plain_photo())])
        )
    )
    draft.introduction_picture = draft.pictures.get()
    draft.save()
    before = read_draft(draft)
    page = post(
        sheet=upload("s", "number,image\n1,hall.jpg"), pictures=[upload("hall.jpg", plain_photo("red"))]
    )
    assert "also replaces the picture of the introduction" in page.text
    assert page.caption.text == "Introduction: changed"
    done = agree(ana, page)
    assert read_draft(draft) != before
    undo(ana, done)
    assert read_draft(draft) == before
