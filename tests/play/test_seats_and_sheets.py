"""Individual answers, and players who leave or change their device."""

import pytest
from django.test import Client

from casefiles.play.models import Seat as SeatRow
from tests.support.table import Seat, notice, soup, words

RIGHT = "answer 1 Fuchsia; answer 2 attic; answer 3 rope"


@pytest.fixture
def table(short_chain):
    return Seat.start("chain", individual="on", players="Ann, Bob")


def seat_of(name):
    return SeatRow.objects.get(name=name, removed=False).pk


def ranking(page):
    return [words(place) for place in page.select(".ranking li")]


def test_a_table_that_used_only_its_own_sheet_gets_its_own_score_and_rating(teapot_draft):
    table = Seat.start("cold-teapot", individual="on", players="Ann, Bob")
    page = table.play("answer 1 Voss; answer 2 steam; answer 3 the caddy; finish").page()
    assert "15 out of 15 Claire could not have done it better" in words(page.select_one(".result"))
    assert ranking(page) == [] and len(page.select(".sheet")) == 1


def test_where_both_were_used_the_ending_has_the_tables_score_and_the_ranking(table):
    page = table.play(f"{RIGHT}; @Bob answer 1 Fuchsia; finish").page()
    assert (words(page.select_one(".score")), ranking(page)) == ("15 out of 15", ["1. Bob 5", "2. Ann 0"])


@pytest.mark.parametrize(("switches", "ranked"), [([0], []), ([0, 1], ["1. Ann 5", "2. Bob 0"])])
def test_individual_answers_can_be_turned_off_and_on_again(table, switches, ranked):
    table.play("@Ann answer 1 Fuchsia")
    for switch in switches:
        page = table.post("room/individual", individual=switch)
        assert page.select_one("#options [name=individual]").parent["hx-confirm"]
    assert ranking(table.play("finish").page()) == ranked
    assert "frozen" in notice(table.post("room/individual", individual=1))


def test_a_removed_player_is_not_ranked_and_their_name_is_free_without_their_sheet(table):
    table.join("Ann").answer(1, "Fuchsia, says the first Ann", "Ann")
    table.play("@Bob answer 1 Plum")
    table.post("players/remove", remove=seat_of("Ann"))
    assert "first Ann" not in table.join("ann").get().text
    table.post("players/remove", remove=seat_of("ann"))
    assert ranking(table.play("finish").page()) == ["1. Bob 0"]


@pytest.mark.parametrize("had_a_phone", [True, False])
def test_the_shared_screen_hands_a_seat_and_its_sheet_to_a_new_device(table, had_a_phone):
    old = table.join("Ann") if had_a_phone else table
    old.answer(1, "Fuchsia, says Ann", "Ann")
    refused = Client().post("/join/", {"code": table.game.room_code, "name": "Ann"})
    assert "Move to a new device" in words(soup(refused).select_one(".error"))
    table.post("room/close")
    assert "the name Ann" in words(table.post("players/hand-over", player=seat_of("Ann")))
    assert old.get().status_code == (404 if had_a_phone else 200)
    assert "says Ann" in table.join("Ann").get().text
    assert Client().post("/join/", {"code": table.game.room_code, "name": "Ann"}).status_code == 200
    assert ranking(table.play("finish").page()) == ["1. Ann 5", "2. Bob 0"]


def test_phones_can_still_say_that_they_are_ready_while_the_table_answers(table):
    ann = table.play("draw 1; draw 2").join("Ann")
    table.post("take", card=3)
    assert words(table.post("wait").select_one("#pause")) == "Not ready yet: Ann"
    assert ann.page().select("#pause [name=ready]")
    ann.post("ready", ready=1)
    assert words(table.page().select_one("#pause")) == "Everybody is ready."
    assert not table.play("draw 3").page().select("#pause *") + ann.page().select("#pause *")


def test_each_sheet_says_whose_words_it_holds_and_who_judges_it(table):
    ann = table.join("Ann")
    ann.answer(1, "Fuchsia", "Ann")
    table.play("@Bob answer 1 Plum; finish")
    own, other = (words(sheet) for sheet in ann.page().select(".sheet"))
    assert "You said Fuchsia" in own and "last word" in own
    assert "Bob said Plum" in other and "You said" not in other and "last word" not in other


def test_a_vote_shows_on_the_lead_itself(table, box):
    assert words(table.join("Ann").post("vote", lead=1).select_one("#stage .lead .voters")) == "Ann"
    assert words(box.join("Cy").post("vote", lead=12).select_one("#tile-12 .voters")) == "Cy"


def test_a_cases_page_offers_this_browsers_game_in_progress(table):
    assert table.url in table.client.get("/cases/chain/").text
    assert table.url not in Client().get("/cases/chain/").text
    assert table.url not in table.play("finish").client.get("/cases/chain/").text
