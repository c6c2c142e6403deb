from casefiles.cases.editions import publish
from casefiles.play import snapshot
from casefiles.rules import game as rules
from casefiles.rules.records import move_from_data
from tests.support.table import drawable, notice, words


def test_an_answer_keeps_its_history(table):
    page = table.play("answer 1 Edith; draw 1; answer 1; answer 1 Voss").page()
    assert [words(entry) for entry in page.select(".sheet details li")] == [
        "At 0 cards: Edith",
        "At 1 card: cleared",
        "At 1 card: Voss",
    ]


def test_saving_twice_is_one_move(table):
    for _ in range(2):
        assert notice(table.post("answer", question=1, text="Voss", seen="")) == ""
    assert table.game.moves.count() == 1


def test_an_answer_changed_meanwhile_is_not_overwritten_and_the_new_text_is_kept(table):
    table.answer(1, "Edith")
    form = table.post("answer", question=1, text="Voss", seen="").select_one("#notice form")
    assert table.state.response(None, 1).text == "Edith"
    table.post("answer", **{field["name"]: field["value"] for field in form.select("input")})
    assert table.state.response(None, 1).text == "Voss"


def test_a_refused_answer_is_handed_back(table):
    long = table.post("answer", question=1, text="x" * 2001)
    assert "2000 characters" in notice(long) and "x" * 2001 in notice(long)
    table.finish()
    assert "Too late, Voss" in notice(table.post("answer", question=1, text="Too late, Voss"))


def test_typed_text_stays_text(table):
    markup = '"><script>alert(1)</script>'
    table.answer(1, markup)
    table.post("note", text=markup)
    page = table.page()
    assert page.select_one(".answer [name=text]")["value"] == page.select_one(".note-text").text == markup
    assert "<script>alert" not in table.get().text


def test_a_hint_is_shown_only_once_taken_and_a_double_click_takes_one(table):
    assert "never touched" not in table.get().text
    assert "never touched the tea" in words(table.post("hint", question=1, level=1).select_one(".hint"))
    table.post("hint", question=1, level=1)
    assert table.state.hints == {1: 1}


def test_stopping_early_asks_first(table):
    page = table.post("finish")
    assert "12 cards are still undrawn" in words(page.select_one("#reader"))
    assert not table.state.finished


def test_the_ending_proposes_verdicts_that_players_can_overturn(table):
    page = table.play("draw 1; answer 1 Voss; answer 2 hot air; answer 3 his pocket").finish()
    assert "steamed the stamp loose" in words(page.select_one("#stage"))
    assert [words(one.select_one("form p")) for one in page.select(".judging")] == [
        "Right · 5 pts proposed",
        "You decide",
        "Wrong · 0 pts proposed",
    ]
    assert "1 answer awaits your verdict" in words(page.select_one(".result"))
    table.post("judge", question=2, verdict="right")
    page = table.post("judge", question=3, verdict="right")
    assert "15 out of 15 Claire could not have done it better" in words(page.select_one(".result"))
    assert "overturned" in words(page.select(".judging")[2])
    assert table.game.total == 15


def test_after_the_ending_every_card_can_be_read_and_none_drawn(table):
    page = table.play("draw 1").finish()
    assert len(page.select("#unread .entry")) == 13
    assert drawable(page) == []
    assert "folded in a cigarette paper" in table.get("pages/3/").text
    assert "frozen" in notice(table.post("take", card=2))


def test_the_summary_equals_a_replay_even_when_the_matcher_has_changed(table, teapot, monkeypatch):
    table.play("draw 1; open A; hint 1; answer 1 Voss; answer 2 hot air; finish; judge 2 right")
    monkeypatch.setattr(rules, "propose", lambda question, answer: "wrong")
    assert (
        rules.replay(teapot, [move_from_data(move.kind, move.data) for move in table.game.moves.all()])
        == table.state
    )


def test_editing_republishing_or_deleting_a_case_changes_no_game_and_no_score(table, teapot_draft):
    table.play("draw 1; answer 1 Voss")
    finished = type(table).start("cold-teapot").play("answer 1 Voss; finish")
    teapot_draft.cards.filter(number=4).update(text="Rewritten.")
    teapot_draft.questions.update(accept=[["Edith"]], reject=["Voss"])
    teapot_draft.thresholds.update(points=1)
    assert publish(teapot_draft).number == 2
    teapot_draft.delete()
    snapshot._latest.clear()
    snapshot.deck_for.cache_clear()
    assert "never touch tea" in words(table.post("take", card=4))
    assert (
        words(table.finish().select_one(".score"))
        == words(finished.page().select_one(".score"))
        == "5 out of 15"
    )
