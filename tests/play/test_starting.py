from dataclasses import replace

import pytest
from django.test import Client

from casefiles.cases.models import Case
from casefiles.frame import limits
from casefiles.play.models import Game
from casefiles.play.views import shelf
from tests.support.cases import BUNDLED, publish_data, publish_file, teapot_data
from tests.support.table import Seat, drawable, soup, words

pytestmark = pytest.mark.django_db


def test_one_button_starts_a_game_that_shows_the_introduction_questions_and_first_leads(client, teapot_draft):
    assert soup(client.get("/cases/cold-teapot/")).select_one("form[method=post] button[name=start]")
    page = soup(client.post("/cases/cold-teapot/", {"start": ""}, follow=True))
    assert "Professor Alder left his study" in words(page.select_one("#stage"))
    assert "Who took the stamp?" in words(page.select_one("#stage"))
    assert drawable(page) == [1]


def test_the_shelf_offers_only_this_browsers_games(table):
    assert table.url in table.client.get("/").text
    stranger = Client()
    assert table.url not in stranger.get("/").text
    table.draw(1)
    assert "The hall" in words(Seat(table.url, stranger).page().select_one("#stage"))
    assert table.url in stranger.get("/").text


def test_a_second_start_in_one_browser_is_a_replay_once_a_card_is_drawn(table):
    assert not Seat.start("cold-teapot", table.client).game.replay
    table.draw(1)
    again = Seat.start("cold-teapot", table.client, relaxed="on")
    assert [seat.game.replay for seat in (table, again, Seat.start("cold-teapot"))] == [False, True, False]


@pytest.mark.parametrize(
    ("players", "cause"),
    [("a,b,c,d,e,f,g", "seats 6 players"), ("Zoë, zoe", "same name"), ("x" * 61, "at most 60")],
)
def test_bad_names_are_explained_and_kept(client, teapot_draft, players, cause):
    page = soup(client.post("/cases/cold-teapot/", {"team": "Owls", "players": players}))
    assert cause in words(page.select_one(".error"))
    assert (page.select_one("[name=team]")["value"], page.select_one("[name=players]")["value"]) == (
        "Owls",
        players,
    )
    assert not Game.objects.exists()


def test_an_unlisted_case_starts_only_from_its_secret_link(client, teapot_draft):
    Case.objects.update(unlisted=True)
    assert "Cold Teapot" not in client.get("/").text
    for address in ("/cases/cold-teapot/", "/cases/cold-teapot/invitation/wrong/"):
        assert client.get(address).status_code == client.post(address).status_code == 404
    assert client.post(f"/cases/cold-teapot/invitation/{teapot_draft.secret}/").status_code == 302


def test_the_shelf_shows_a_translation_in_place_of_its_original(client, teapot_draft):
    publish_data(
        {
            **teapot_data(),
            "slug": "theiere",
            "title": "La Théière",
            "language": "fr",
            "translation_of": "cold-teapot",
        }
    )

    def titles(language):
        page = soup(client.get("/", headers={"Accept-Language": language}))
        return [words(link) for link in page.select(".spine a[href^='/cases/']")]

    assert [titles(language) for language in ("fr", "en", "de")] == [
        ["La Théière"],
        ["The Cold Teapot"],
        ["The Cold Teapot"],
    ]


def test_another_authors_translation_does_not_push_a_case_off_the_shelf(client, teapot_draft, admin_user):
    Case.objects.update(owner=admin_user)
    publish_data(
        {
            **teapot_data(),
            "slug": "theiere",
            "title": "La Théière",
            "language": "fr",
            "translation_of": "cold-teapot",
        }
    )
    page = client.get("/", headers={"Accept-Language": "fr"}).text
    assert "La Théière" in page and "The Cold Teapot" in page


def test_an_unchanged_style_sheet_is_not_sent_again(client):
    first = client.get("/static/css/base.css", headers={"Accept-Encoding": "gzip"})
    assert first["Content-Encoding"] == "gzip"
    assert client.get("/static/css/base.css", headers={"If-None-Match": first["ETag"]}).status_code == 304
    assert b"".join(first)


def test_the_published_chapters_stand_in_order(client):
    for slug in ("the-wings-of-vengeance", "murder-at-allister-manor", "the-last-tirade"):
        publish_file(BUNDLED / slug)
    assert [words(spine) for spine in soup(client.get("/")).select("#from-box ~ ul li")[:3]] == [
        "Chapter 1 Murder at Allister Manor 53 cards 90 min",
        "Chapter 2 The Last Tirade 56 cards 90 min",
        "Chapter 3 The Wings of Vengeance 55 cards 90 min",
    ]


def test_new_games_are_limited_for_each_address(client, teapot_draft, monkeypatch):
    monkeypatch.setattr(shelf, "NEW_GAMES", replace(limits.NEW_GAMES, allowed=2))
    assert [client.post("/cases/cold-teapot/").status_code for _ in range(3)] == [302, 302, 429]
    assert "Too many games" in client.post("/another-box/", {"title": "X", "deck": 5}).text
    assert client.post("/cases/cold-teapot/", REMOTE_ADDR="127.0.0.2").status_code == 302


@pytest.mark.parametrize(
    "path", ["/", "/how-to-play/", "/cases/cold-teapot/", "/join/", "/no-such-page/", "table"]
)
def test_pages_allow_and_hold_no_inline_script_and_load_nothing_from_outside(table, path):
    table.play("draw 1; open A; draw 7")
    response = table.client.get(table.url if path == "table" else path)
    assert "script-src 'self';" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"]
    page = soup(response)
    assert all(script.get("src", "").startswith("/static/") for script in page.select("script"))
    attributes = [(name, str(value)) for tag in page.select("*") for name, value in tag.attrs.items()]
    assert [name for name, _ in attributes if name.startswith(("on", "hx-on", "style"))] == []
    assert [value for name, value in attributes if name in ("src", "href") and "//" in value] == []
    assert page.select_one(".wordmark, #table")
