import pytest

from tests.support.cases import SQUARE, chain_data, publish_data, teapot_data
from tests.support.positions import WORKED_EXAMPLE
from tests.support.table import Seat, drawable, notice, soup, words

STUDY = "draw 1; open A; draw 7"


def tracker(seat):
    return words(seat.page().select_one("#tracker"))


def test_a_plain_post_leads_to_the_card(table):
    page = table.post("take", card=1)
    assert "Nobody has left" in words(page.select_one("#stage"))
    assert drawable(page) == [2, 4, 11]
    assert tracker(table) == "1 card drawn 5 points for an answer now 7 cards left at that worth"
    assert "share a passage" in words(table.post("take", document="A").select_one("#stage"))


def test_leads_are_grouped_by_where_they_were_found_and_taken_ones_look_taken(table):
    groups = table.play(STUDY).page().select(".lead-group")
    assert [words(group.h2) for group in groups] == [
        "7 · The study",
        "A · Plan of the house",
        "1 · The hall",
        "Still locked",
    ]
    assert words(groups[1].select_one("a.taken")) == "7 Taken: The study"
    assert "tea: 1 of 3" in words(groups[3])


def test_a_double_click_counts_once(table):
    table.post("take", card=1)
    page = table.post("take", card=1)
    assert notice(page) == "That card has already been drawn."
    assert (table.game.drawn, table.game.moves.count(), drawable(page)) == (1, 1, [2, 4, 11])


def test_a_move_that_is_no_longer_legal_returns_the_current_table_with_a_notice(table):
    table.play("draw 1; draw 2")
    response = table.htmx("take", version=1, card=2)
    assert response.status_code == 200
    assert "already been drawn" in response.text and "watering the ferns" in response.text


def test_the_address_at_which_a_refusal_was_shown_leads_back_to_the_table(table):
    assert (table.get("take/?card=1").url, table.game.drawn) == (table.url, 0)


def test_an_update_holds_only_what_changed(table):
    table.play(STUDY)
    update = soup(table.htmx("take", table.game.version, card=9))
    assert {step["data-region"] for step in update.select("[data-region]")} == {
        "board-items",
        "board-picked",
        *("tracker", "news", "stage", "leads", "symbols", "file", "lined", "note-cards", "signals"),
    }
    assert "Nobody has left" not in str(update)


def test_comparing_gives_the_conclusion_and_announces_what_it_unlocks(table):
    table.play(f"{STUDY}; draw 9; draw 4; draw 2")
    assert "They do not match" in words(table.post("compare", pair=[2, 9]).select_one("#stage"))
    stage = table.post("compare", pair=[4, 9]).select_one("#stage")
    assert "is Conrad Voss's" in words(stage)
    assert "Confront him with the print" in words(stage.select_one(".unlocked"))
    assert len(stage.select(".seam circle")) == 1
    assert notice(table.post("compare", pair=[4])) == "Choose two different cards to compare."


def test_a_hotspot_is_a_lead_at_its_place_in_any_language(db):
    data = teapot_data()
    data["introduction"].update(image="a.svg", actions=[{"go": 1, "label": "In", "at": [12.5, 80]}])
    publish_data(data, {"a.svg": SQUARE})
    hotspot = soup(Seat.start("cold-teapot").get(accept_language="fr")).select_one(".hotspot > svg")
    assert (hotspot["x"], hotspot["y"], hotspot.button["value"]) == ("12.5%", "80.0%", "1")


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("q=LID", ["7"]),
        ("q=thumb+ferns", ["2"]),
        ("kind=person", ["2"]),
        ("kind=place&q=album", ["7"]),
        ("q=caddy", []),
    ],
)
def test_searching_and_filtering_what_has_been_read(table, query, found):
    entries = table.play(f"{STUDY}; draw 2").page(f"search/?{query}").select("#found .entry")
    assert [entry["id"].removeprefix("found-") for entry in entries] == found


def test_pinning(table):
    table.draw(1)
    assert "The hall" in words(table.post("pin", page=1, pinned=1).select_one("#pinned"))
    assert words(table.post("pin", page=1, pinned=0).select_one("#pinned")) == ""
    assert notice(table.post("pin", page=3, pinned=1)) == "That card has not been drawn."


def test_crossing_a_threshold_reveals_nothing_until_it_is_confirmed(short_chain):
    table = Seat.start("chain").play("draw 1; draw 2")
    page = table.post("take", card=3)
    assert "Clue 3" not in str(page) and table.game.drawn == 2
    pause = page.select_one("#pause form")
    assert "Answer the questions first" in words(pause)
    page = table.post(
        "take",
        card=pause.select_one("button[name=card]")["value"],
        confirm=pause.select_one("[name=confirm]")["value"],
    )
    assert "Clue 3" in str(page) and not page.select("#pause form")
    assert tracker(table) == "3 cards drawn 4 points for an answer now 1 card left at that worth"


def test_an_old_confirmation_does_not_cross_the_next_threshold(short_chain):
    table = Seat.start("chain").play("draw 1; draw 2; draw 3; draw 4")
    assert table.post("take", card=5, confirm=1).select("#pause form")
    assert not table.post("wait").select("#pause form")
    assert table.game.drawn == 4


def test_an_illegal_draw_does_not_pause(short_chain):
    page = Seat.start("chain").play("draw 1; draw 2").post("take", card=6)
    assert (notice(page), page.select("#pause form")) == ("No open lead points to that card.", [])


def test_a_relaxed_game_never_pauses_and_has_no_points(short_chain):
    table = Seat.start("chain", relaxed="on")
    for card in (1, 2, 3):
        table.post("take", card=card)
    assert tracker(table) == "3 cards drawn Relaxed mode"
    page = table.play("answer 1 Fuchsia; finish").page()
    assert words(page.select_one(".verdict-right strong")) == "Right"
    assert (page.select(".score, [data-total], thead"), table.game.total) == ([], None)


def test_the_worked_example_at_the_table(db):
    publish_data(chain_data())
    table = Seat.start("chain").play(WORKED_EXAMPLE)
    page = table.page()
    assert (words(page.select_one(".score")), table.game.total) == ("8 out of 15", 8)
    boxes = [
        [(bool(box.svg), "circled" in box["class"]) for box in row.select(".box")]
        for row in page.select(".sheet tbody")
    ]
    empty, ticked, circled = (False, False), (True, False), (True, True)
    assert boxes == [
        [circled, empty, empty, empty],
        [ticked, empty, circled, empty],
        [empty, ticked, empty, circled],
    ]


@pytest.mark.parametrize("word", ["Gebüsch", "gebusch", "GEBUESCH", "l’abbé", "L'abbe"])
def test_search_finds_a_word_however_its_accents_are_typed(db, word):
    publish_data(
        chain_data(2, introduction={"text": "L’abbé im Gebüsch", "actions": [{"go": 1, "label": "Go"}]})
    )
    assert Seat.start("chain").page(f"search/?q={word}").select("#found .entry")


def test_a_lock_that_has_its_symbols_says_that_it_still_wants_a_lead(db):
    data = chain_data(3)
    data["cards"][0]["symbols"], data["cards"][2]["unlock"] = ["key"], {"symbols": {"key": 1}}
    publish_data(data)
    page = Seat.start("chain").play("draw 1").page()
    assert "key: 1 of 1 You have the symbols, but no card has led here" in words(
        page.select_one(".from-locked")
    )
