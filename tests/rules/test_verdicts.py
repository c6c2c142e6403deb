import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casefiles.rules.case import Question
from casefiles.rules.verdicts import propose


def verdict(answer, accept, reject=()):
    lines = accept if isinstance(accept, list) else [[accept]]
    return propose(Question("?", accept=tuple(map(tuple, lines)), reject=tuple(reject)), answer)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Zoë", unicodedata.normalize("NFD", "Zoë")),
        ("Zoë", "zoe"),
        ("O’Brien", "O'Brien"),
        ("O'Brien", "OBrien"),
        ("Sœur", "Soeur"),
        ("Müller", "Mueller"),
        ("Müller", "Muller"),
        ("Bär", "Baer"),
        ("Straße", "STRASSE"),
        ("ice-house", "ice house"),
        ("9:15", "9.15"),
        ("09:15", "9h15"),
        ("1,000", "1000"),
        ("Fuchsia", "Ｆｕｃｈｓｉａ"),
        ("cook's knife", "cooks knife"),
        ("Анна", "анна"),
    ],
)
def test_spellings_that_match_either_way(one, other):
    assert verdict(one, other) == verdict(other, one) == "right"


@pytest.mark.parametrize(
    ("answer", "accept"),
    [
        ("13 key", "12 key"),
        ("10:40", "9:15"),
        ("9:15", "9"),
        ("9:16", "9:15"),
        ("1234568", "1234567"),
        ("Vose", "Voss"),
        ("plumber", "Plum"),
        ("Fucshai", "Fuchsia"),
        ("not ice", "notice"),
    ],
)
def test_near_things_that_do_not_match(answer, accept):
    assert verdict(answer, accept) == "unsure"


@pytest.mark.parametrize(
    "answer", ["Fuchsa", "Fuchsias", "Fuchzia", "Fucshia", "It's Fuchsia!", "her sister Fuchsia", "Fuchsia's"]
)
def test_right_answers(answer):
    assert verdict(answer, "Fuchsia", ["Plum"]) == "right"


@pytest.mark.parametrize(
    "answer",
    [
        "The butler's sister",
        "the butler’s sister",
        "the butlers sister",
        "the sister of the butler",
        "la sœur du butler",
        "not the butler",
        "it wasn't the butler",
        "ce n’est pas le butler",
        "nicht der Butler",
        "the butler or the vicar",
        "le butler ou le curé",
        "vielleicht der Butler",
        "maybe the butler",
        "anyone but the butler",
        "anyone but the cook",
        "the vicar rather than the butler",
        "the vicar instead of the butler",
        "could be the butler",
        "butler/vicar",
        "the butler and the vicar",
        "the vicar and the butler",
        "butler & vicar",
        "the butler, the cook",
        "not the cook",
        "the vicar",
    ],
)
def test_doubtful_answers(answer):
    assert verdict(answer, "butler", ["cook"]) == "unsure"


@pytest.mark.parametrize("answer", ["", "   ", "the cook", "The COOK did it."])
def test_wrong_answers(answer):
    assert verdict(answer, "butler", ["cook"]) == "wrong"


def test_every_line_must_be_named():
    both = [["Fuchsia"], ["gardener", "Tom Reed"]]
    assert verdict("Fuchsia and the gardener", both) == verdict("Tom Reed & Miss Fuchsia", both) == "right"
    assert verdict("Fuchsia", both) == "unsure"


def test_the_longest_phrase_goes_first():
    assert verdict("Mrs Plum", "Mrs Plum", ["Plum"]) == "right"
    assert verdict("Mrs Plum", "Plum", ["Mrs Plum"]) == "wrong"
    assert verdict("Tom Barkr", "Tom Barker", ["Tom"]) == "right"


def test_an_exact_name_is_never_taken_for_a_slip_of_another():
    assert verdict("Martha", "Marthe", ["Martha"]) == "wrong"
    assert verdict("Marthy", "Marthe", ["Martha"]) == "unsure"


def test_doubt_inside_a_listed_phrase_is_no_doubt():
    assert verdict("the cat and fiddle", "Cat and Fiddle") == verdict("no one", "no one") == "right"


def test_without_an_accept_list_nothing_is_sure():
    assert verdict("the cook", [], ["cook"]) == "unsure"


@given(st.text(), st.text())
def test_any_text_gets_a_verdict(answer, phrase):
    assert verdict(answer, phrase, ["x"]) in ("right", "wrong", "unsure")
