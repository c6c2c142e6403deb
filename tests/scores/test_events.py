from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
import segno
from django.db import connection
from django.test import Client

from casefiles.play.models import Game
from casefiles.scores.sharing import shared_path
from tests.support.cases import publish_data, teapot_data
from tests.support.scores import ALL_RIGHT, SHORTEST, board, enter, ranks, spoilers_in, texts
from tests.support.table import Seat, soup


def sealed():
    return list(Game.objects.order_by("started_at").values_list("sealed", flat=True))


def test_the_board_shows_progress_and_then_ranks_and_spoils_nothing(create):
    event = create(tables=2)
    owls, bats = enter(event, "Owls"), enter(event, "Bats")
    owls.play(f"{SHORTEST}; {ALL_RIGHT}; finish")
    bats.play("draw 1; answer 1 Voss")
    assert texts(board(event), ".progress li") == ["Bats 1 card Playing"]
    assert texts(board(event), "h2") == ["Tables finished: 1 of 2"]
    assert spoilers_in(board(event)) == []
    bats.finish()
    page = board(event)
    assert (texts(page, "h2"), ranks(page)) == (
        ["Provisional ranks"],
        [("1", "Owls", "15"), ("2", "Bats", "5")],
    )
    assert spoilers_in(page) == []
    assert not [one for one in (owls.token, bats.token, "/host/") if one in page.content.decode()]


def test_the_qr_code_holds_the_events_public_address(create, client, settings):
    settings.PUBLIC_URL = "http://192.168.1.9:8000"
    event, expected = create(), BytesIO()
    address = f"http://192.168.1.9:8000/events/{event.key}/"
    segno.make_qr(address, error="m").save(expected, kind="svg", light="#fff", omitsize=True)
    assert texts(board(event), ".invitation a") == [address]
    assert client.get(soup(board(event)).select_one(".invitation img")["src"]).content == expected.getvalue()


def test_a_sealed_table_learns_nothing_anywhere(create, finish, host):
    event = create(sealed="on")
    table = enter(event, "Owls").play("answer 1 Voss")
    finish(table)
    assert table.get("debrief/").status_code == table.get("pages/solution/").status_code == 404
    assert table.client.get(shared_path(table.game_id)).status_code == 404
    assert host.post(f"/host/games/{table.game_id}/debrief/", {"spoilers": ""}).status_code == 404
    ruling = {"question": 1, "verdict": "wrong", "reason": "No."}
    assert host.post(f"/host/games/{table.game_id}/overturn/", ruling).status_code == 404
    assert texts(board(event), ".progress li") == ["Owls 0 cards Answers in"]
    assert ranks(board(event)) == ranks(host.get("/host/cases/cold-teapot/")) == []
    assert texts(host.get("/host/"), "td.by-score, .mark") == ["Sealed"]


def test_the_first_table_to_finish_breaks_no_seal_while_others_may_come(create, finish, host):
    event = create(sealed="on")
    owls = enter(event, "Owls").play("answer 1 Voss")
    finish(owls)
    bats = enter(event, "Bats")
    host.post(f"/host/events/{event.pk}/run/", {"close": ""})
    assert sealed() == [True, True]
    finish(bats)
    assert sealed() == [False, False]
    assert texts(owls.get("debrief/"), "[data-total]") == ["5"]
    assert ranks(board(event)) == [("1", "Owls", "5"), ("2", "Bats", "0")]


def test_the_seal_breaks_when_the_expected_tables_are_done(create, finish):
    event = create(sealed="on", tables=2)
    finish(enter(event, "Owls"))
    assert sealed() == [True]
    finish(enter(event, "Bats"))
    assert sealed() == [False, False]


@pytest.mark.django_db(transaction=True)
def test_tables_that_start_and_finish_together_fill_the_event_and_break_its_seal(create):
    event = create(sealed="on", tables=3)

    def start_and_finish(team):
        try:
            started = Client().post(f"/events/{event.key}/", {"team": team})
            if started.status_code == 302:
                Seat(started.url).finish()
        finally:
            connection.close()

    with ThreadPoolExecutor(5) as pool:
        list(pool.map(start_and_finish, "ABCDE"))
    assert sealed() == [False] * 3
    assert len(ranks(board(event))) == 3


@pytest.mark.parametrize("action", ["archive", "delete"])
def test_nobody_waits_for_a_table_that_the_host_has_removed(create, finish, host, action):
    event = create(sealed="on")
    owls, bats = enter(event, "Owls"), enter(event, "Bats")
    host.post(f"/host/events/{event.pk}/run/", {"close": ""})
    finish(owls)
    asked = host.post(f"/host/games/{bats.game_id}/{action}/")
    assert "see the solution at once" in asked.text and sealed() == [True, True]
    host.post(f"/host/games/{bats.game_id}/{action}/", {"sure": ""})
    assert owls.get("debrief/").status_code == 200


def test_a_full_event_stays_closed_when_a_table_gives_up(create, finish, host):
    event = create(sealed="on", tables=2)
    owls, bats = enter(event, "Owls"), enter(event, "Bats")
    finish(owls)
    host.post(f"/host/games/{bats.game_id}/archive/", {"sure": ""})
    assert owls.get("debrief/").status_code == 200


@pytest.mark.parametrize(("action", "fields"), [("run", {"open": ""}), ("delete", {})])
def test_breaking_the_seal_early_shows_nothing_to_tables_still_playing(create, finish, host, action, fields):
    event = create(sealed="on")
    owls, bats = enter(event, "Owls"), enter(event, "Bats")
    finish(owls)
    host.post(f"/host/events/{event.pk}/{action}/", fields)
    assert (owls.get("debrief/").status_code, bats.get("debrief/").status_code) == (200, 404)
    finish(bats)
    assert bats.get("debrief/").status_code == 200


def test_a_full_event_takes_no_table_until_it_is_reopened(create, host, client):
    event = create(tables=1)
    enter(event, "Owls")
    assert texts(client.post(f"/events/{event.key}/", {"team": "Late"}), "form h2") == ["Entry is closed"]
    host.post(f"/host/events/{event.pk}/run/", {"reopen": ""})
    assert enter(event, "Late").game.event == event


def test_teams_need_names_of_their_own_and_a_second_tap_starts_nothing(create, client):
    event = create()
    owls = enter(event, "Owls")
    assert enter(event, "Owls", owls.client).token == owls.token
    assert "Another table" in texts(client.post(f"/events/{event.key}/", {"team": "OWLS"}), ".error")[0]
    assert "required" in texts(client.post(f"/events/{event.key}/", {"team": ""}), ".error")[0]
    assert owls.token in owls.client.get(f"/events/{event.key}/").content.decode()
    assert owls.token not in client.get(f"/events/{event.key}/").content.decode()
    assert Game.objects.count() == 1


def test_every_table_plays_the_same_edition_for_points(create):
    event = create()
    publish_data({**teapot_data(), "title": "Revised"})
    game = enter(event, "Owls", relaxed="on").game
    assert (game.edition.title, game.relaxed) == ("The Cold Teapot", False)
