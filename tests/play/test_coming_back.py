"""The story so far, the table's own address, and the shelf's scores and Forget."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from casefiles.frame.addresses import qr_response
from casefiles.play.changes import changing
from casefiles.play.models import Game, Visit
from tests.support.scores import PERFECT
from tests.support.table import Seat, soup, words


def leave(table, hours):
    then = timezone.now() - timedelta(hours=hours)
    Game.objects.filter(pk=table.game_id).update(played_at=then)
    Visit.objects.exclude(recapped_at=None).update(recapped_at=then)


def greeted(seat):
    return bool(seat.page().select("#reader #recap"))


def shelved(seat, selector=".resume"):
    return [words(one) for one in soup(seat.client.get("/")).select(f".saved-games {selector}")]


def test_each_screen_is_greeted_once_after_each_long_break(table):
    phone = table.join("Ana")
    leave(table, 5)
    assert not greeted(table)
    leave(table.play("draw 1"), 2)
    assert not greeted(table)
    leave(table, 5)
    assert "recap" not in table.get(hx_request="true").text
    assert [greeted(seat) for seat in (table, table, phone, phone)] == [True, False, True, False]
    leave(table, 5)
    assert greeted(table)
    leave(table.play("finish"), 5)
    assert not greeted(table)


def test_the_story_has_questions_people_conclusions_answers_and_the_latest_cards(table):
    table.play("draw 1; open A; draw 7; draw 9; draw 4; compare 4 9; answer 1 The <cook>")
    table.post("suspects/add", name="Voss")
    story = table.page("story/").select_one("#recap")
    assert [words(one) for one in story.select(".recap-people a bdi")] == ["Voss"]
    assert [words(one) for one in story.select(".recap-questions p")] == [
        "The <cook>",
        *["No answer yet"] * 2,
    ]
    assert [one.text for one in story.select(".passage b")] == ["4", "9", "7"]
    found = table.page().select_one("#conclusions .slip > div")
    assert [words(one) for one in story.select(".recap-conclusions li")] == [words(found)]


def test_the_story_keeps_private_answers_private(teapot_draft):
    table = Seat.start("cold-teapot", players="Cy", individual="on")
    ana, ben = table.join("Ana"), table.join("Ben")
    ana.answer(1, "Hers", "Ana")
    table.answer(1, "His", "Cy")
    told = [[one.text for one in seat.page("story/").select("#recap q")] for seat in (table, ana, ben)]
    assert told == [[], ["Hers"], []]


def test_the_story_of_a_box_has_its_numbers(box):
    story = box.play("draw 7; draw 99").page("story/")
    assert [words(one) for one in story.select("#recap .passage")] == ["Card 99", "Card 7"]


def test_only_the_shared_screen_has_the_address_and_its_code_comes_on_request(table, settings):
    settings.PUBLIC_URL = "http://192.168.1.9:8000"
    phone, address = table.join("Ana"), settings.PUBLIC_URL + table.url
    assert table.page().select_one("#own-address button")["data-copy-address"] == address
    assert "code.svg" not in table.get().text and not phone.page().select("#own-address")
    asked = table.get("move/")
    code = table.client.get(soup(asked).select_one("#moving img")["src"])
    assert code.content == qr_response(address).content
    assert all("no-store" in response["Cache-Control"] for response in (asked, code))


def test_no_code_is_offered_that_another_device_could_not_follow(table, settings):
    settings.PUBLIC_URL = ""
    moving = table.page("move/").select_one("#moving")
    assert not moving.img and "--lan" in moving.text


def test_the_shelf_shows_no_score_until_the_solution_has_been_told(table):
    table.play(PERFECT.replace("finish", ""))
    assert shelved(table, ".saved-score") == []
    with changing(table.game_id) as change:
        change.set(sealed=True)
    table.post("finish", sure=1)
    assert shelved(table, ".saved-score") == ["The solution is sealed"]
    with changing(table.game_id) as change:
        change.set(sealed=False)
    assert shelved(table, ".saved-score") == ["The solution is still being told"]
    table.post("tell", skip=1)
    assert shelved(table, ".saved-score") == ["15 out of 15"]
    assert shelved(table.play("judge 1 wrong"), ".saved-score") == ["10 out of 15"]


@pytest.mark.parametrize(
    ("options", "moves", "score"),
    [({"relaxed": "on"}, PERFECT, "3 right, out of 3"), ({}, "answer 1 Hmm; finish", "0 so far")],
)
def test_the_shelf_words_a_score_as_the_ending_does(teapot_draft, options, moves, score):
    assert shelved(Seat.start("cold-teapot", **options).play(moves), ".saved-score") == [score]


def test_a_phone_shelves_its_own_score_and_the_shared_screen_the_best(teapot_draft):
    table = Seat.start("cold-teapot", individual="on")
    ana, ben = table.join("Ana"), table.join("Ben")
    ana.answer(1, "One", "Ana")
    ben.answer(1, "Other", "Ben")
    table.finish()
    table.htmx("judge", question=1, verdict="wrong", player="Ana")
    table.htmx("judge", question=1, verdict="right", player="Ben")
    assert shelved(ana, ".saved-score") == ["0 out of 15 · Ana"]
    assert shelved(table, ".saved-score") == ["5 out of 15 · Ben"]


def test_forgetting_asks_first_touches_only_this_shelf_and_is_undone_by_the_address(table):
    other = Seat(table.url, Client())
    other.get()
    assert "Nothing is deleted" in table.get("forget/").text and len(shelved(table)) == 1
    table.post("forget")
    table.get(hx_request="true")
    assert (len(shelved(table)), len(shelved(other))) == (0, 1)
    assert table.token not in table.client.get("/cases/cold-teapot/").text
    table.get()
    assert len(shelved(table)) == 1


def test_a_game_after_a_forgotten_one_is_still_a_replay(table):
    table.play("finish").post("forget")
    assert Seat.start("cold-teapot", table.client).game.replay
