import pytest
from django.template.loader import render_to_string

from casefiles.cases.faces import direction, face_of
from casefiles.rules.case import Card, Case, Symbol


def drawn(card, picture_url=None, **keys):
    case = Case(slug="one", title="One", cards=(card,), **keys)
    return render_to_string("cases/face.html", {"face": face_of(case, card.number, picture_url=picture_url)})


def test_a_card_is_read_by_the_format_of_its_case():
    letter = Card(number=1, text="Yours,\nC. V.")
    assert ("<br" in drawn(letter, format=1), "<br" in drawn(letter, format=2)) == (False, True)


@pytest.mark.parametrize(
    ("language", "expected"),
    [("he", "rtl"), ("ar-EG", "rtl"), ("ku-Arab", "rtl"), ("ks-Deva", "ltr"), ("fr", "ltr"), ("arn", "ltr")],
)
def test_a_card_runs_the_way_of_its_language(language, expected):
    assert direction(language) == expected
    assert ('<p dir="rtl">' in drawn(Card(number=1, text="Voss"), language=language)) == (expected == "rtl")


def test_symbols_show_their_own_icon_or_picture_or_else_a_diamond():
    symbols = (Symbol("cross", icon="x"), Symbol("tea", image="pot.svg"))
    card = Card(number=1, symbols=("cross", "tea", "plain"))
    cross, tea, plain = drawn(card, "/pictures/{}".format, symbols=symbols).split('class="symbol"')[1:]
    assert 'd="M18 6 6 18"' in cross
    assert 'src="/pictures/pot.svg"' in tea
    assert 'd="M2.7 10.3' in plain
