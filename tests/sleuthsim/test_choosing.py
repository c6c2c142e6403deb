import threading

import pytest
from django.db import connection
from django.test import Client

from casefiles.frame import limits
from casefiles.sleuthsim import playing
from casefiles.sleuthsim.models import Game
from tests.sleuthsim.positions import person, position
from tests.sleuthsim.sitting import game_at, page_of, post, snapshot, state_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def game():
    return game_at(position("major5 cups1 cups2", people=[person("major5")]))


def test_a_choice_is_saved_and_resumes_from_the_address_in_any_browser(client, game):
    assert post(client, game, "linger").url == game.get_absolute_url()
    assert "23 moves left" in Client().get(game.get_absolute_url()).text


def test_reloading_changes_nothing(client, game):
    post(client, game, "present:major5", shown="cups2")
    before = snapshot(game)
    first, second = (page_of(client.get(game.get_absolute_url())).select_one(".sl-stage") for _ in range(2))
    assert first == second and "You show the torn photograph to Canon Merriwether" in first.text
    assert snapshot(game) == before


def test_a_repeated_choice_is_refused_without_harm(client, game):
    post(client, game, "linger", turn=1)
    before = snapshot(game)
    response = post(client, game, "linger", turn=1)
    assert response.status_code == 409 and "moved on" in response.text
    assert snapshot(game) == before


@pytest.mark.parametrize(
    "form",
    [
        {},
        {"choice": "linger"},
        {"turn": "1"},
        *({"choice": "linger", "turn": turn} for turn in ("", "x", "-1", "²", "1.0", "9" * 5000, "2")),
        *({"choice": choice, "turn": "1"} for choice in ("proceed", "go:north", "present:major5", "\0", ":")),
        {"choice": "present:major5", "shown": "swords9", "turn": "1"},
    ],
)
def test_a_damaged_or_illegal_choice_gets_a_message(client, game, form):
    before = snapshot(game)
    response = client.post(game.get_absolute_url(), form)
    assert response.status_code == 409
    assert "played" in page_of(response).select_one("#sl-board [role=alert]").text
    assert snapshot(game) == before


def test_htmx_gets_the_board_alone_even_for_a_refusal(client, game):
    for expected in ("23 moves left", "moved on"):
        form = {"turn": 1, "choice": "linger"}
        response = client.post(game.get_absolute_url(), form, headers={"HX-Request": "true"})
        assert response.status_code == 200 and expected in response.text and "<html" not in response.text


def test_endless_rearranging_is_stopped_but_the_case_can_go_on(client, game, monkeypatch):
    monkeypatch.setattr(limits, "MAX_MOVES", 1)
    assert "no longer be rearranged" in post(client, game, "arrange:cups2").text
    assert post(client, game, "linger").status_code == 302


@pytest.mark.parametrize("page", ["", "journal/", "journal.md"])
def test_an_unknown_address_is_not_found(client, page):
    assert client.get(f"/sleuthsim/case/{'0' * 24}/{page}").status_code == 404


@pytest.mark.django_db(transaction=True)
def test_of_simultaneous_clicks_exactly_one_is_played(game):
    results, together = [], threading.Barrier(4)

    def click():
        together.wait()
        try:
            playing.choose(game.address, 1, "linger")
            results.append("played")
        except playing.Refusal:
            results.append("refused")
        finally:
            connection.close()

    threads = [threading.Thread(target=click) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sorted(results) == ["played", "refused", "refused", "refused"]
    assert (state_of(game).moves, Game.objects.get().turn) == (1, 2)
