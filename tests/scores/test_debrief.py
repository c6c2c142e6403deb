import re

import pytest

from casefiles.play.models import Result
from tests.support.cases import publish_data
from tests.support.scores import ALL_RIGHT, PERFECT, SHORTEST, TO_THE_PRINT, played, spoilers_in, texts
from tests.support.table import notice, soup, words

DAWDLED = f"{SHORTEST}; draw 2; draw 8; draw 11; draw 12"


@pytest.mark.parametrize(
    ("moves", "lesson"),
    [
        (f"{SHORTEST}; answer 1 Voss", "You had all you needed at card 5, and answered at 7."),
        (
            f"{DAWDLED}; answer 1 Voss",
            "You had all you needed at card 5, and answered at 11. Waiting cost you 2 points.",
        ),
        (f"{DAWDLED}; answer 1 Edith", "You had all you needed at card 5, and answered at 11."),
        (SHORTEST, "You had all you needed at card 5, and did not answer."),
        ("draw 1; answer 1 Voss", "You answered at card 1, and never found all you needed."),
        ("draw 1; answer 1 Voss; answer 1", "You never found all you needed, and did not answer."),
        (
            f"{TO_THE_PRINT}; answer 1 Voss; compare 9 4; answer 1 VOSS!",
            "You answered at card 5, before you had all you needed at 5.",
        ),
        (
            f"answer 1 Edith; {TO_THE_PRINT}; compare 9 4; answer 1 Voss",
            "You had all you needed at card 5, and answered at 5.",
        ),
    ],
)
def test_it_says_when_the_table_could_have_known(teapot_draft, moves, lesson):
    assert texts(played(teapot_draft, f"{moves}; finish").get("debrief/"), ".lesson")[0] == lesson


def test_par_stands_beside_the_evidence_and_the_answer(teapot_draft):
    page = played(teapot_draft, f"draw 1; draw 2; {PERFECT.partition(';')[2]}").get("debrief/")
    assert texts(page, "#lessons tbody .figure") == ["5", "6", "8", "3", "4", "8", "5", "8", "8"]


def test_the_sheet_has_ticks_history_hints_and_both_verdicts(teapot_draft):
    moves = (
        f"answer 1 Dunn; draw 1; hint 1; {DAWDLED.partition(';')[2]}; answer 1 Edith; finish; judge 1 right"
    )
    row = played(teapot_draft, moves).page("debrief/").select_one("#question-1")
    assert [words(box) for box in row.select(".box")] == ["Ticked", "", "Ticked, and scores", ""]
    for said in (
        "At 0 cards: Dunn At 11 cards: Edith",
        "Conrad Voss, the dealer.",
        "Right · 3 pts The app proposed: wrong. Overturned",
        "Hint taken at 1 card: Who says they never touched the tea?",
    ):
        assert said in words(row)


def test_the_timeline_and_its_list_follow_the_order_of_play(teapot_draft):
    page = played(teapot_draft, f"answer 1 Dunn; {DAWDLED}; answer 1 Voss; finish").get("debrief/")
    assert texts(page, ".timeline .card-number") == ["1", "7", "6", "9", "4", "5", "3", "2", "8", "11", "12"]
    assert len(texts(page, ".timeline .threshold")) == 2
    assert texts(page, ".timeline :is(.on-changed, .on-right)") == ["1", "1"]
    steps = texts(page, ".steps li")
    assert steps[0] == "Introduction You answered question 1: Dunn"
    assert steps[3] == "Card 6 The album You held the evidence for question 2."
    assert steps[9] == "Card 8 Edith's debts A new threshold begins, worth 4 points."


def test_the_map_marks_both_routes_and_alone_may_run_webassembly(teapot_draft):
    table = played(teapot_draft, "draw 1; draw 2; finish")
    page = table.get("debrief/")
    assert texts(page, ".cardlets .taken") == ["1 · The hall Drawn"]
    assert len(texts(page, "#routes .cardlets li")) == 7
    assert texts(page, "[data-node=map_2]")[0].endswith("played at step 2")
    assert "on a shortest route" in texts(page, "[data-node=map_3]")[0]
    assert "wasm-unsafe-eval" in page["Content-Security-Policy"]
    assert page["Cache-Control"].count("no-store") == 1


def test_a_boxed_game_has_no_map_and_shows_its_undos(db):
    box = publish_data({"format": 1, "slug": "box", "title": "A Box", "deck": 9})
    page = played(box, "draw 4; draw 5; undo; answer 1 Plum; finish; judge 1 right").get("debrief/")
    assert texts(page, ".figures div") == ["Score 5 / 25", "Cards drawn 1 / 9", "Hints 0", "Undos 1"]
    assert texts(page, ".steps b") == ["Introduction", "Card 4", "A draw that was undone"]
    assert texts(page, ".case-map, #lessons") == []
    assert "wasm" not in page["Content-Security-Policy"]


def test_a_relaxed_game_has_a_debrief_without_points(teapot_draft):
    page = played(teapot_draft, f"{DAWDLED}; {ALL_RIGHT}; finish", relaxed=True).get("debrief/")
    assert not re.search(r"\bpts?\b|/ ?15|cost you", texts(page, "main")[0])


def test_a_live_game_has_no_debrief_even_for_a_host(teapot_draft, host):
    table = played(teapot_draft, f"{SHORTEST}; {ALL_RIGHT}")
    assert table.get("debrief/").status_code == 404
    assert host.post(f"/host/games/{table.game_id}/debrief/", {"spoilers": ""}).status_code == 404


def test_a_phone_opens_on_its_own_sheet_and_never_learns_the_tables_address(teapot_draft):
    table = played(teapot_draft, SHORTEST, individual=True)
    phone = table.join("Zoé")
    phone.answer(1, "Voss", "Zoé")
    table.play("answer 1 Voss; answer 2 steam; finish")
    assert texts(phone.get("debrief/"), "[data-total]") == ["5"]
    assert texts(phone.get("debrief/?sheet="), "[data-total]") == ["10"]
    assert texts(table.get("debrief/?sheet=Zo%C3%A9"), "[data-total]") == ["5"]
    assert table.token not in phone.get("debrief/").content.decode()


def test_what_players_typed_stays_text(teapot_draft):
    page = played(teapot_draft, "answer 1 </q><img src=x>; finish", team="</textarea><img>").page("debrief/")
    assert page.select("main img") == []
    assert "</q><img src=x>" in words(page.select_one(".steps"))


def test_the_shared_result_spoils_nothing_and_opens_no_seat(teapot_draft, client):
    table = played(teapot_draft, f"{SHORTEST}; answer 1 Voss; answer 2 razor; finish", team="Owls")
    *lines, address = table.page("debrief/").select_one("#shared-message").text.splitlines()
    assert lines == ["Suspects · The Cold Teapot", "Owls · 5/15", "✓ ✗ ✗", "Cards drawn: 7. Hints: 0."]
    page = client.get(address)
    assert texts(page, ".grand-total") == ["5 out of 15"]
    assert spoilers_in(page) == []
    assert table.token not in address + page.content.decode()
    assert client.get(f"/result/{table.game_id}/{'0' * 20}/").status_code == 404


def test_a_host_is_asked_once_for_each_case_before_seeing_answers(teapot_draft, host):
    first, second = (f"/host/games/{played(teapot_draft, PERFECT).game_id}/debrief/" for _ in range(2))
    assert spoilers_in(host.get(first)) == []
    assert "voss" in spoilers_in(host.post(first, {"spoilers": ""}, follow=True))
    assert "voss" in spoilers_in(host.get(second))
    box = publish_data({"format": 1, "slug": "box", "title": "A Box", "deck": 9})
    assert texts(host.get(f"/host/games/{played(box, 'finish').game_id}/debrief/"), "h1") == [
        "Spoilers ahead"
    ]


def overturn(host, table, **fields):
    ruling = {"question": 1, "verdict": "wrong", "reason": "They peeked.", **fields}
    return host.post(f"/host/games/{table.game_id}/overturn/", ruling)


def test_a_hosts_verdict_is_on_the_record_and_the_table_cannot_undo_it(teapot_draft, host):
    table = played(teapot_draft, PERFECT)
    assert overturn(host, table).status_code == 302
    assert "The host has ruled" in notice(table.post("judge", question=1, verdict="right"))
    assert (table.game.total, table.game.result.total, table.game.result.overturned) == (10, 10, 1)
    assert table.game.moves.values_list("host", "reason", "seat").last() == ("hilda", "They peeked.", None)
    (ruling,) = texts(table.get("debrief/"), ".ruling")
    assert "They peeked." in ruling and "hilda" not in ruling
    page = host.post(f"/host/games/{table.game_id}/debrief/", {"spoilers": ""}, follow=True)
    assert "hilda" in texts(page, ".ruling")[0]
    table.play("judge 2 wrong")
    assert table.game.total == 5


def test_a_host_can_rule_on_a_players_own_sheet(teapot_draft, host):
    table = played(teapot_draft, "@Ann answer 1 Voss; answer 1 Voss; finish", individual=True)
    assert overturn(host, table, player="Ann").url.endswith("?sheet=Ann")
    assert [table.state.response(name, 1).verdict for name in (None, "Ann")] == ["right", "wrong"]


def test_deciding_an_unsure_answer_overturns_nothing(teapot_draft, host):
    table = played(teapot_draft, "answer 1 the tall man; answer 2 magic; finish; judge 2 wrong")
    overturn(host, table, verdict="right")
    assert Result.objects.values_list("total", "overturned").get() == (5, 0)


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"reason": "  "}, "This field is required."),
        ({"question": "x"}, "That form arrived damaged. Go back, reload the page and try again."),
        ({"question": 9}, "There is no such question."),
        ({"player": "Nobody"}, "That player has no sheet."),
        ({"question": 3, "verdict": "right"}, "A question with no answer cannot be right."),
    ],
)
def test_a_faulty_ruling_changes_nothing_and_keeps_its_reason(teapot_draft, host, fields, error):
    table = played(teapot_draft, "answer 1 Voss; finish")
    page = overturn(host, table, **fields)
    assert texts(page, ".error") == [error]
    assert soup(page).select_one("[name=reason]")["value"] == fields.get("reason", "They peeked.")
    assert table.game.move_count == 2
