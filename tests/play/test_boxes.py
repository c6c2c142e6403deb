import pytest

from tests.support.positions import WORKED_EXAMPLE, draws
from tests.support.table import Seat, drawable, notice, soup, words


def questions(seat):
    return [words(heading) for heading in seat.page().select(".sheet tbody th")]


def set_up(seat, questions, limits="30, 45", points="5, 4, 3"):
    page = seat.post("set-up", questions=questions.replace(";", "\r\n"), limits=limits, points=points)
    return " ".join(words(error) for error in page.select(".error"))


def test_every_undrawn_number_is_a_button_and_any_number_can_be_typed(box):
    assert drawable(box.page()) == list(range(1, 54))
    box.post("take", card=12)
    page = box.post("take", number=" 70 ")
    assert drawable(page) == [number for number in range(1, 54) if number != 12]
    assert [words(one) for one in page.select(".drawn-order li")] == ["12", "70"]
    assert notice(box.post("take", number="twelve")) == "“twelve” is not a whole number."
    assert "Plan of the manor" in words(page) and "Family tree" in words(page)


def test_undoing_and_correcting_are_on_the_record(box):
    box.play("draw 4; draw 5; draw 6")
    box.post("undo", latest=6)
    assert notice(box.post("undo", latest=6)) == "Only the latest draw can be undone."
    page = box.post("correct", wrong=4, right=14)
    assert box.state.drawn == (14, 5)
    assert "on the record: 2" in words(page)
    assert [move.kind for move in box.game.moves.all()] == ["draw", "draw", "draw", "undo", "correct"]


def test_an_undo_does_not_buy_back_a_threshold(box):
    box.play(draws(1, 31))
    box.post("undo", latest=31)
    box.answer(1, "Fuchsia")
    assert (box.game.drawn, box.state.response(None, 1).ticks) == (30, (2,))


def test_a_box_has_no_comparing(box):
    assert "on your own table" in notice(box.play("draw 1; draw 2").post("compare", pair=[1, 2]))


def test_a_case_on_screen_has_no_undo(table):
    table.draw(1)
    assert "only in a game played from a box" in notice(table.post("undo", latest=1))
    assert table.get("set-up/").status_code == 404


def test_flags_notes_and_tallies(box):
    assert box.post("flag", number=17).select_one("#tile-17.flagged")
    assert not box.post("flag", unflag=17).select(".flagged")
    assert "Card 40" in words(box.post("note", text="Muddy boots", about=40).select_one(".note"))
    for symbol in ("Tea", "tea", "key"):
        box.post("tally", symbol=symbol)
    assert [words(one) for one in box.post("tally", symbol="key", fewer=1).select(".tally")] == [
        "Tea × 2",
        "key × 0",
    ]


def test_the_table_sets_its_own_questions_and_points_without_touching_other_games(box):
    assert questions(box) == [f"Question {number}" for number in range(1, 6)]
    assert set_up(box, "Who?;;Where?", "1", "7 2") == ""
    assert questions(box) == ["1. Who?", "2. Where?"]
    box.play("answer 1 a; draw 9; draw 8; answer 2 b; finish; judge 1 right; judge 2 right")
    assert box.game.total == 9
    assert len(questions(Seat.start("murder-at-allister-manor"))) == 5


@pytest.mark.parametrize(
    ("limits", "points", "cause"),
    [
        ("45, 30", "5,4,3", "higher than the one before"),
        ("30", "5", "2 in all"),
        ("thirty", "5, 4", "whole numbers"),
    ],
)
def test_bad_thresholds_are_explained(box, limits, points, cause):
    assert cause in set_up(box, "Who?", limits, points)


def test_once_play_has_begun_only_the_wording_is_free(box):
    box.play("draw 1; answer 2 the attic")
    assert "fixed once a card has been drawn" in set_up(box, "a;b;c", "40, 45")
    assert "has been answered" in set_up(box, "Question 2;Question 3")
    assert set_up(box, "Who?;Where?") == ""
    assert box.state.response(None, 2).text == "the attic"


def test_the_worked_example_is_judged_by_the_players(box):
    assert set_up(box, "Who?;Where?;With what?") == ""
    page = box.play(WORKED_EXAMPLE).page()
    assert "3 answers await your verdict" in words(page)
    assert box.play("judge 1 right; judge 2 right; judge 3 wrong").game.total == 8


def test_another_box_takes_any_title_and_size(client, db):
    page = soup(client.post("/another-box/", {"title": "Таинственный <ящик>", "deck": 7}, follow=True))
    assert (page.h1.text, drawable(page)) == ("Таинственный <ящик>", [1, 2, 3, 4, 5, 6, 7])


def test_undoing_every_draw_frees_the_thresholds(box):
    box.play("draw 1; answer 1 Fuchsia").post("undo", latest=1)
    assert set_up(box, "Who?", "10", "9, 1") == ""
    assert box.play("finish; judge 1 right").game.total == 9


def test_another_box_asks_for_its_questions_and_thresholds(client, db):
    def start(**fields):
        return Seat(client.post("/another-box/", {"title": "Mine", "deck": 20, **fields}).url, client)

    def tracker(seat):
        return words(seat.page().select_one("#tracker"))

    assert "20 cards left" in tracker(start())
    seat = start(questions="1. Who?\n2) Where?\n3.30, and why?", limits="8", points="7, 2")
    assert questions(seat) == ["1. Who?", "2. Where?", "3. 3.30, and why?"]
    assert "7 points for an answer now 8 cards left" in tracker(seat) == tracker(start())
    assert "2 in all" in client.post("/another-box/", {"title": "Mine", "deck": 20, "limits": 8}).text


def test_a_browser_types_a_boxs_questions_once(box):
    set_up(box, "Q1: Who?;Question 2. Where?")
    assert questions(Seat.start("murder-at-allister-manor", box.client)) == ["1. Who?", "2. Where?"]


def test_a_corrected_card_takes_its_notes_with_it(box):
    box.play("draw 4").post("note", text="Muddy boots", about=4)
    assert "Card 14" in words(box.post("correct", wrong=4, right=14).select_one(".note"))


def test_a_flagged_lead_keeps_its_words(box):
    box.post("flag", number=17, text="The cook")
    assert words(box.post("flag", number=17).select_one("#tile-17 small")) == "The cook"
