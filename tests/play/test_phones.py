from datetime import timedelta

import pytest
import segno
from django.test import Client
from django.utils import timezone

from casefiles.play import rooms
from casefiles.play.models import Seat as SeatRow
from tests.support.table import Seat, drawable, notice, soup, words


def try_to_join(code, name="Ana", client=None):
    """The error shown, or nothing."""
    page = soup((client or Client()).post("/join/", {"code": code, "name": name}, follow=True))
    return " ".join(words(error) for error in page.select(".error"))


def test_without_lan_the_panel_says_how_to_turn_it_on(table):
    assert "serve --lan" in words(table.page().select_one(".joining"))


def test_the_qr_code_and_a_phones_pages_never_hold_the_tables_address(teapot_draft, settings, monkeypatch):
    settings.PUBLIC_URL = "http://suspects.test:8000"
    table = Seat.start("cold-teapot")
    code = table.game.room_code
    encoded, make_qr = [], segno.make_qr
    monkeypatch.setattr(
        segno, "make_qr", lambda text, **options: encoded.append(text) or make_qr(text, **options)
    )
    assert table.client.get(table.page().select_one(".joining img")["src"]).text.count("<svg") == 1
    assert encoded == [f"http://suspects.test:8000/join/{code}/"]
    phone = table.join("Ana")
    assert table.token not in phone.get().text + phone.client.get("/").text
    assert code not in phone.get().text


def test_a_code_ignores_case_and_spacing_and_has_no_look_alikes(table):
    code = table.game.room_code
    assert try_to_join(f" {code[:3].lower()}-{code[3:]} ") == ""
    assert set(rooms.CODE_ALPHABET).isdisjoint("0OQ1IL2Z5S6G8BUV")


def test_a_code_expires_and_a_closed_room_can_be_opened_again(table, monkeypatch):
    code, later = table.game.room_code, timezone.now() + rooms.CODE_LIFETIME + timedelta(minutes=1)
    assert code in table.get().text
    with monkeypatch.context() as patch:
        patch.setattr(timezone, "now", lambda: later)
        assert "No open room" in try_to_join(code)
        assert "Open the room" in table.get().text
    table.post("room", close=1)
    assert "No open room" in try_to_join(code) and "No open room" in try_to_join("-")
    table.post("room", open=1)
    assert try_to_join(table.game.room_code) == ""


def test_guessing_is_throttled_even_for_the_right_code(table):
    assert all("No open room" in try_to_join(f"WRONG{attempt}") for attempt in range(20))
    assert "Too many wrong codes" in try_to_join(table.game.room_code)


def test_six_phones_with_different_names(table):
    code = table.game.room_code
    assert [try_to_join(code, name) for name in "ABCDE"] == [""] * 5
    assert "already has that name" in try_to_join(code, "a")
    assert try_to_join(code, "F") == ""
    assert "full" in try_to_join(code, "G")


def test_a_phone_that_scans_again_gets_its_own_seat_back(table):
    phone, code = table.join("Ana"), table.game.room_code
    assert phone.client.get(f"/join/{code}/").url == phone.url
    assert phone.client.post("/join/", {"code": code, "name": "Ana"}).url == phone.url


def test_a_removed_player_has_no_way_back(table):
    phone, code = table.join("Ana"), table.game.room_code
    table.post("room", remove=SeatRow.objects.get(name="Ana").pk)
    assert phone.get().status_code == phone.htmx("note", text="x").status_code == 404
    assert "No open room" in try_to_join(code, "Ana again", phone.client)
    assert phone.url not in phone.client.get("/").text


def test_phones_vote_until_the_table_lets_them_draw(table):
    ana, ben = table.join("Ana"), table.join("Ben")
    assert drawable(ana.page()) == []
    assert "Only the shared screen" in notice(ana.post("take", card=1))
    ana.post("vote", lead=1)
    ben.post("vote", lead=1)
    assert "Follow the professor in Ana, Ben" in words(table.page().select_one("#votes"))
    assert "no longer open" in notice(ana.post("vote", lead=3))
    table.post("room", phones_draw=1)
    ana.post("take", card=1)
    assert (table.game.drawn, words(table.page().select_one("#votes"))) == (1, "")


def test_rereading_leaves_the_big_screen_alone_until_a_card_is_sent_to_it(table):
    phone = table.play("draw 1; draw 2").join("Ana")
    assert "The hall" in words(phone.page("pages/1/").select_one("#reader h2"))
    assert words(table.page().select_one("#stage h2")) == "Edith Ash"
    phone.post("show", page=1)
    assert words(table.page().select_one("#stage h2")) == "The hall"
    assert notice(phone.post("show", page="solution")) == "That card has not been drawn."


def test_a_card_sent_to_the_big_screen_after_the_end_leaves_the_result_in_place(table):
    phone = table.join("Ana")
    table.finish()
    stage = phone.post("show", page=3).select_one("#stage")
    assert (words(stage.h2), words(stage.select_one(".score"))) == ("The caddy", "0 out of 15")


def test_named_players_and_phones_share_the_six_places(teapot_draft):
    code = Seat.start("cold-teapot", players="A, B, C, D, E, F").game.room_code
    assert "full" in try_to_join(code, "G")
    assert try_to_join(code, "F") == ""


@pytest.mark.parametrize("action", ["finish", "room"])
def test_only_the_table_ends_the_game_or_runs_the_room(table, action):
    assert table.join("Ana").htmx(action, sure=1, phones_draw=1).status_code == 404


def test_the_pause_shows_who_is_not_ready(short_chain):
    table = Seat.start("chain").play("draw 1; draw 2")
    ana, ben = table.join("Ana"), table.join("Ben")
    assert words(table.post("take", card=3).select_one(".waiting")) == "Not ready yet: Ana, Ben"
    assert words(ana.post("ready", ready=1).select_one(".waiting")) == "Not ready yet: Ben"
    assert words(ben.post("ready", ready=1).select_one(".waiting")) == "Everybody is ready."


def test_a_private_sheet_is_seen_by_nobody_else_until_the_end(short_chain):
    table = Seat.start("chain", individual="on", players="Ana, Cy")
    ana, ben = table.join("ana"), table.join("Ben")
    ana.answer(1, "Fuchsia, says Ana", "Ana")
    table.play("draw 1; @Cy answer 1 Fuchsia, says Cy; draw 2; draw 3")
    ben.answer(1, "Fuchsia, says Ben", "Ben")

    def seen(seat):
        return {name for name in ("Ana", "Ben", "Cy") if f"says {name}" in seat.get().text}

    assert [seen(table), seen(ana), seen(ben)] == [set(), {"Ana"}, {"Ben"}]
    for intruder in (table, ben):
        page = intruder.post("answer", question=1, player="Ana", text="x")
        assert "not yours" in notice(page) and "says Ana" not in str(page)
    assert "already has that name" in try_to_join(table.game.room_code, "Cy")
    assert [words(place) for place in table.finish().select(".ranking li")] == [
        "1. Ana 5",
        "2. Cy 5",
        "3. Ben 4",
    ]
    assert seen(table) == seen(ben) == {"Ana", "Ben", "Cy"}
    assert "judged at the shared screen" in notice(
        ben.post("judge", question=1, player="Ana", verdict="wrong")
    )


def test_an_empty_save_does_not_wipe_a_covered_answer(short_chain):
    table = Seat.start("chain", individual="on", players="Cy").play("@Cy answer 1 Fuchsia")
    assert notice(table.post("answer", question=1, player="Cy", text="")) == "Write an answer first."
    table.post("answer", question=1, player="Cy", text="", clear=1)
    assert table.state.response("Cy", 1).text == ""
