"""The debrief's chains of reasoning, what was missed on the way to them, and what was tried."""

import pytest

from tests.support.cases import ROOT, chain_data, publish_data, publish_file
from tests.support.scores import SHORTEST, TO_THE_PRINT, played, texts


@pytest.fixture
def bell(db):
    return publish_file(ROOT / "tests" / "data" / "harbour-bell.yaml")


def debrief(draft, moves, **options):
    return played(draft, f"{moves}; finish", **options).get("debrief/")


def missed(page, question):
    return texts(page, f"#chain-{question} .missed-clues > li > p")


def test_a_chain_gives_each_deduction_with_its_cards(bell):
    page = debrief(bell, "draw 1; draw 2; open A")
    assert texts(page, "#chain-1 .deductions > li") == [
        "The rope was tied with his knot. 2 · The quay in hand at 2 7 · The Captain cracks missed",
        "He rowed out at low water. 8 · The dinghy missed A · The tide table in hand at 2",
    ]
    assert texts(page, "#chain-2 .deductions > li") == ["The evidence: 6 · The tower missed"]
    assert "That is my knot" in texts(page, "#chain-1 details")[0]
    assert "The bell never left the harbour." in texts(page, "#solution")[0]


def test_what_was_missed_comes_with_its_lead_and_how_long_that_lay_open(bell):
    page = debrief(bell, "draw 2; draw 1; draw 3; draw 4")
    assert missed(page, 1) == [
        "7 · The Captain cracks You could have confronted 1 · The harbour master with 2 · The quay. "
        "It lay open for 2 cards, from a count of 2 to 4.",
        "8 · The dinghy The way to it went through 5 · The cliff path. "
        "The lead was “Take the cliff path” (2 · The quay). It lay open for 3 cards, from a count of 1 to 4. "
        "Choosing 4 · The ferry closed that way.",
        "A · The tide table The lead was “The tide table” (Introduction). "
        "It lay open for 4 cards, from a count of 0 to 4.",
    ]
    assert missed(page, 2) == [
        "6 · The tower You could have asked for “tower”. It lay open for 3 cards, from a count of 1 to 4."
    ]


def test_two_cards_that_were_never_compared_are_named(teapot_draft):
    (sentence,) = missed(debrief(teapot_draft, TO_THE_PRINT), 1)
    assert sentence.startswith("The match of") and sentence.endswith("count of 5, and never compared them.")
    assert texts(debrief(teapot_draft, SHORTEST), ".missed-clues") == []


def test_a_card_behind_a_match_is_traced_to_it(db):
    data = chain_data(2, links=[{"id": "print", "colour": "red", "cards": [1, 2], "conclusion": "The same."}])
    data["cards"].append({"number": 3, "title": "Behind", "text": "Here.", "unlock": {"links": ["print"]}})
    data["questions"][0]["evidence"] = {"cards": [3]}
    assert missed(debrief(publish_data(data), "draw 1; draw 2"), 1) == [
        "3 · Behind The way to it opened with a match. "
        "You held 1 · Step 1 and 2 · Step 2 from a count of 2, and never compared them."
    ]


def test_words_confrontations_and_choices_are_listed_and_a_miss_takes_a_place_in_the_count(bell):
    moves = "ask tower; draw 1; open A; draw 2; ask tower; draw 5; show 5 1; show 5 1; show 2 1; draw 7"
    page = debrief(bell, f"{moves}; answer 1 the cook")
    assert texts(page, ".attempts li") == [
        "At 0 cards: You asked for “tower”, and nothing came of it.",
        "At 2 cards: You asked for “tower”, which opened 6 · The tower.",
        "At 3 cards: You chose 5 · The cliff path, which closed 4 · The ferry.",
        "At 4 cards: You confronted 1 · The harbour master with 5 · The cliff path: "
        "a miss, counted as a card.",
        "At 4 cards: You confronted 1 · The harbour master with 2 · The quay, and it hit home.",
    ]
    assert texts(page, ".figures div")[1:3] == ["Cards drawn 4 / 8", "Misses 1"]
    assert texts(page, ".steps b") == ["Introduction", "Card 1", "Card 2", "Card 5", "A miss", "Card 7"]
    assert texts(page, "[data-node=map_7]")[0].endswith("played at step 5")
    assert texts(page, "[data-node=map_A]")[0].endswith("opened")
    assert "Cards drawn: 4." in texts(page, "#shared-message")[0]
    assert texts(page, "#question-1 .aside") == ["To choose from: the cook · the Captain · the diver"]


def test_a_questions_own_points_head_its_ticks(db):
    data = chain_data(2)
    data["questions"][1]["points"] = [10, 8, 6]
    page = debrief(publish_data(data), "draw 1")
    assert texts(page, "#question-1 .own-points") == ["5 pts", "4 pts", "3 pts"]
    assert texts(page, "#question-2 .own-points") == ["10 pts", "8 pts", "6 pts"]
    assert texts(page, ".ticks thead b") == []


def test_neither_the_debrief_nor_its_shared_page_calls_an_open_score_final(teapot_draft, client):
    page = debrief(teapot_draft, "answer 1 Voss; answer 2 magic")
    assert texts(page, ".chief, .rating, tfoot") == ["So far 5 / 15", "So far 5 / 15"]
    message = texts(page, "#shared-message")[0]
    assert "5 so far" in message
    assert texts(client.get(message.split()[-1]), ".grand-total") == ["5 so far"]
