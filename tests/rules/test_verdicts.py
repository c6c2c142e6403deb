import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casefiles.rules.case import Examples, Question
from casefiles.rules.verdicts import on_both_lists, propose
from tests.support.labelled_answers import TUNING_SET, share_mistaken, share_recognised, try_answers


def verdict(answer, accept, reject=(), language=""):
    lines = accept if isinstance(accept, list) else [[accept]]
    return propose(Question("?", accept=tuple(map(tuple, lines)), reject=tuple(reject)), answer, language)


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


PIECES = [
    "x",
    "not",
    "and",
    "or",
    "but",
    "the",
    "sister",
    "of",
    "x's",
    ",",
    "half",
    "9",
    "h",
    "because",
    "pm",
]
ANY_TEXT = st.text() | st.lists(st.sampled_from(PIECES)).map(" ".join)


@given(ANY_TEXT, ANY_TEXT, st.sampled_from(["", "en", "fr", "de", "es", "ja"]))
def test_any_text_gets_a_verdict(answer, phrase, language):
    assert verdict(answer, [["x", phrase]], ["9"], language) in ("right", "wrong", "unsure")


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("The butler, a thief and Hon. Treasurer", "right"),
        ("The butler, because he didn't want to be found out", "right"),
        ("It was the butler and the Professor was about to find out", "right"),
        ("the butler, not the cook", "right"),
        ("the butler rather than the vicar", "right"),
        ("the butler, because the cook helped", "unsure"),
        ("the vicar, because the butler had an alibi", "unsure"),
        ("the butler and the vicar killed him", "unsure"),
        ("We thought the butler but it was the vicar", "unsure"),
        ("The butler? No.", "unsure"),
        ("the butler, perhaps the vicar", "unsure"),
        ("the cook's son", "unsure"),
        ("the cook, because she had no alibi", "wrong"),
    ],
)
def test_a_second_clause_is_doubt_only_if_it_brings_in_a_rival(answer, expected):
    assert verdict(answer, "butler", ["cook"], "en") == expected


def test_a_choice_between_two_things_that_are_both_needed_is_doubt():
    assert verdict("Fuchsia or Tom", [["Fuchsia"], ["Tom"]]) == "unsure"
    assert verdict("a keg or a barrel", [["keg", "barrel"]]) == "right"


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("en", "three", "3"),
        ("en", "one", "1"),
        ("en", "twenty-three", "23"),
        ("en", "keys", "key"),
        ("en", "faked", "fake"),
        ("en-GB", "half past nine", "9.30pm"),
        ("en", "nine-fifteen", "9 h 15"),
        ("en", "a quarter to ten", "21:45"),
        ("en", "nine o'clock", "9"),
        ("en", "midnight", "0:00"),
        ("fr", "neuf heures et quart", "9 h 15"),
        ("fr", "dix heures moins vingt", "21h40"),
        ("fr", "quatre-vingt-dix", "90"),
        ("de", "halb zehn", "9:30 Uhr"),
        ("de", "fünf vor halb sechs", "17.25"),
        ("de", "dreiundzwanzig", "23"),
        ("es", "veintitrés", "23"),
        ("he", "הַטַּבָּח", "הטבח"),
    ],
)
def test_the_same_thing_in_other_words(language, one, other):
    assert verdict(one, other, [], language) == verdict(other, one, [], language) == "right"


@pytest.mark.parametrize(
    ("language", "answer", "accept"),
    [
        ("en", "half past nine", "nine"),
        ("en", "twenty-three", "three"),
        ("en", "ten to nine", "ten"),
        ("en", "9 am", "9 pm"),
        ("en", "three hours", "3:00"),
        ("en", "£1.50", "13.50"),
        ("en", "the garden", "gardener"),
        ("fr", "un chien", "1"),
        ("fr", "neuf heures et demie", "neuf heures"),
        ("de", "halb zehn", "zehn"),
        ("es", "el mayordomo o la cocinera", "mayordomo"),
        ("es", "no fue el mayordomo", "mayordomo"),
        ("ja", "パス", "バス"),
        ("hi", "काल", "कुल"),
        ("ru", "мой", "мои"),
    ],
)
def test_another_thing_in_like_words(language, answer, accept):
    assert verdict(answer, accept, [], language) == "unsure"


def test_small_words_are_those_of_the_cases_language():
    assert verdict("le but : l'or du trésor", "trésor", [], "fr") == "right"
    assert verdict("pas le butler", "butler", [], "en") == "unsure"


def test_in_a_language_that_we_do_not_know_only_a_bare_phrase_is_sure():
    proposed = [
        verdict(answer, "mayordomo", ["cocinera"], "es")
        for answer in ("¡Mayordomo!", "cocinera", "no cocinera")
    ]
    assert proposed == ["right", "wrong", "unsure"]


def test_examples_overrule_the_lists():
    examples = Examples(right=("Not the cook, évidemment",), wrong=("The butler did it",))
    for accept in ((("butler",),), ()):
        question = Question("?", accept=accept, reject=("cook",), examples=examples)
        assert propose(question, "not the COOK evidemment!") == "right"
        assert propose(question, "the butler did it.") == "wrong"


def test_an_option_is_never_unsure():
    question = Question("?", answer="1.5", options=("1.5", "15", "none"))
    assert [propose(question, option) for option in question.options] == ["right", "wrong", "wrong"]


def test_a_phrase_on_both_lists_is_found_however_it_is_spelled():
    question = Question("?", accept=(("Zoë", "9:30"),), reject=("zoe", "half past nine", "nine"))
    assert on_both_lists(question, "en") == ["zoe", "half past nine"]


def test_the_bundled_lists_keep_their_figures_on_the_tuning_set():
    trials = try_answers(TUNING_SET)
    assert share_recognised(trials) >= 0.95
    assert share_mistaken(trials) <= 0.01
