import pytest

from casefiles.formats.photo_names import page_named_by


@pytest.mark.parametrize(
    "name", ["12.jpg", "012.JPG", "Card 12.png", "card_12.jpeg", "box/12 the teapot.jpg", "box\\Karte-12.tif"]
)
def test_names_for_a_card(name):
    assert page_named_by(name) == 12


@pytest.mark.parametrize(
    ("name", "page"), [("a.jpg", "A"), ("Document B.png", "B"), ("Intro.jpg", "introduction")]
)
def test_names_for_other_pages(name, page):
    assert page_named_by(name) == page


@pytest.mark.parametrize(
    "name", ["IMG_0012.jpg", "2024-05-01.jpg", "12 (1).jpg", "20240501.jpg", "12a.jpg", ""]
)
def test_a_name_that_is_not_plainly_a_cards_is_not_guessed_at(name):
    assert page_named_by(name) is None
