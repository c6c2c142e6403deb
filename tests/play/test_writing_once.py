"""The server's side of the outbox, and of telling the screens."""

import json

from casefiles.play import changes, snapshot
from casefiles.play.changes import changing
from casefiles.play.models import Game, Note, Tally
from casefiles.play.snapshot import current
from casefiles.rules.game import replay
from casefiles.rules.records import move_from_data
from casefiles.scores.export import table_of
from tests.support.table import Seat, notice, soup, words

ANA, BEN = "a" * 24, "b" * 24


def write(seat, name, action, **fields):
    response = seat.client.post(
        f"{seat.url}{action}/", fields, headers={"HX-Request": "true", "X-Write": name}
    )
    return json.loads(response["HX-Trigger"])["table:outcome"] | {"text": response.text}


def test_a_write_sent_again_is_applied_once_even_after_a_restart(box):
    for name in (f"{ANA} 1", f"{ANA} 1", f"{BEN} 1", f"{ANA} 2"):
        snapshot._latest.clear()
        assert write(box, name, "tally", symbol="tea")["result"] == "done"
    assert write(box, f"{ANA} 1", "tally", symbol="tea")["result"] == "overtaken"
    assert current(box.game_id).tallies == (("tea", 3),)


def test_a_second_tab_is_not_told_that_a_declined_write_was_done(table):
    assert write(table, f"{ANA} 1", "take", card=12)["result"] == "declined"
    assert write(table, f"{ANA} 2", "take", card=1)["result"] == "done"
    assert write(table, f"{ANA} 1 late", "take", card=12)["result"] == "overtaken"


def test_a_write_sent_again_is_told_what_it_was_told_before(table):
    table.htmx("note", key=ANA, text="Theirs")
    first, again = (write(table, f"{BEN} 1", "note", key=ANA, text="Mine", seen="Older") for _ in range(2))
    assert first["key"] == again["key"] != ANA
    assert [note.text for note in current(table.game_id).notes] == ["Mine", "Theirs"]


def test_a_draw_is_never_made_late_and_its_screen_learns_whether_it_was_made(table):
    assert write(table, f"{ANA} 1", "take", card=1)["result"] == "done"
    assert write(table, f"{ANA} 1 late", "take", card=1)["result"] == "done"
    assert write(table, f"{ANA} 2 late", "take", card=2)["result"] == "not-made"
    # Its first sending turns up after all.
    assert write(table, f"{ANA} 2", "take", card=2)["result"] == "not-made"
    assert table.state.drawn == (1,)


def test_a_pause_and_a_refusal_are_outcomes_of_their_own(short_chain):
    table = Seat.start("chain").play("draw 1; draw 2")
    outcomes = [write(table, f"{ANA} {n}", "take", card=card)["result"] for n, card in enumerate((6, 3), 1)]
    assert outcomes == ["declined", "paused"]


def test_an_answer_that_arrives_after_a_threshold_is_saved_and_says_what_it_is_worth(short_chain):
    table = Seat.start("chain").play("draw 1; draw 2; draw 3")
    assert "It is worth 4, not 5" in notice(table.post("answer", question=1, text="Fuchsia", box=1))
    assert notice(table.post("answer", question=2, text="The attic", box=2)) == ""
    assert table.state.response(None, 1).text == "Fuchsia"


def test_an_answer_from_an_earlier_box_says_what_a_change_would_cost(short_chain):
    table = Seat.start("chain").play("answer 1 Fuchsa; draw 1; draw 2")
    assert not table.page().select(".when-changing")
    table.play("draw 3; answer 2 The attic")
    assert [words(one) for one in table.page().select(".when-changing")] == [
        "The saved answer is worth 5. Saving a change, even to mend a typo, makes it worth 4."
    ]


def test_two_conflicts_have_a_notice_each(table):
    table.play("answer 1 Edith; answer 2 glue")
    replies = [soup(table.htmx("answer", question=number, text="Mine", seen="")) for number in (1, 2)]
    assert len({reply.find("template", {"data-add": "notice"}).div["id"] for reply in replies}) == 2


def test_rows_written_during_a_change_reach_the_screens_unasked(table):
    game = table.game_id
    with changing(game) as change:
        Note.objects.create(game_id=game, key="k", text="Unannounced")
        assert change.now.notes[0].text == "Unannounced"
        Tally.objects.bulk_create([Tally(game_id=game, symbol="tea")])
    with changing(game):
        Game.objects.filter(pk=game).update(team="Owls")
    with changing(game):
        Note.objects.count()
    now = current(game)
    assert (now.version, now.tallies, now.team) == (2, (("tea", 0),), "Owls")


def test_a_long_history_is_summarised_now_and_then_and_always_read_whole(table, teapot, monkeypatch):
    monkeypatch.setattr(changes, "LONG_HISTORY", 100)
    monkeypatch.setattr(changes, "SUMMARY_EVERY", 3)
    behind = []
    for number in range(8):
        table.answer(1, f"Guess {number}")
        behind.append(table.game.unsummarised)
        assert table.state == replay(teapot, [move_from_data(m.kind, m.data) for m in table.game.moves.all()])
    assert behind == [0, 0, 1, 2, 3, 0, 1, 2]
    assert "Guess 7" in list(table_of(Game.objects.all(), with_answers=True))[1]
    assert table.play("finish").game.unsummarised == 0


def test_a_game_at_the_move_limit_can_still_be_finished_and_judged(table, monkeypatch):
    monkeypatch.setattr(changes, "MAX_MOVES", 2)
    table.play("draw 1; answer 2 hot air")
    assert "limit of moves" in notice(table.post("take", card=2))
    assert table.play("finish; judge 2 right").game.total == 5
