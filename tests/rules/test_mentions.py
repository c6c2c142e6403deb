import pytest

from casefiles.rules.mentions import mentions_in


@pytest.mark.parametrize(
    ("text", "targets"),
    [
        ("See card 12.", [12]),
        ("See Card #12, card **13**, *card* _14_ and card no. 15", [12, 13, 14, 15]),
        ("cards 4, 7 and 9 lie", [4, 7, 9]),
        ("cards **4**, #7, or 9", [4, 7, 9]),
        ("card 4, 7 of them", [4]),
        ("la carte n° 3, les cartes\u00a05 et 6", [3, 5, 6]),
        ("Karte Nr. 8 und die Karten 2 oder 11", [8, 2, 11]),
        ("Document A's map, documents B and **C**", ["A", "B", "C"]),
        ("le document D, die Dokumente E und F, Dokument G", ["D", "E", "F", "G"]),
        ("a postcard 3 of them discard 4, to document a crime", []),
        ("a card 10:30, a card 2.50, card 12b, card 123456, DOCUMENTS, the document Ann wrote", []),
    ],
)
def test_what_is_cited(text, targets):
    found = mentions_in(text)
    assert [one.target for one in found] == targets
    assert [text[one.start : one.end] for one in found] == list(map(str, targets))
    assert not any(one.doubtful or one.through for one in found)


@pytest.mark.parametrize(
    "text", ["cards 12–13", "card 12-13", "cards 12 to 13", "cartes 12 à 13", "Karten **12** bis **13**"]
)
def test_both_ends_of_a_range_know_of_each_other(text):
    assert [(one.target, one.through) for one in mentions_in(text)] == [(12, 13), (13, 12)]


@pytest.mark.parametrize(
    "text",
    ["his calling card 2 days ago", "sa carte 3 fois", "die Karte 2 Tage später", "a card 2-3 weeks ago"],
)
def test_a_number_that_counts_something_else_is_doubtful(text):
    assert {one.doubtful for one in mentions_in(text)} == {True}
