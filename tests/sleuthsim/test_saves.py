"""data/midgame-v1.json was saved in format 1. It must keep opening, so never regenerate it."""

import json
from pathlib import Path

import pytest

from casefiles.sleuthsim import playing
from casefiles.sleuthsim.models import Game
from tests.sleuthsim.positions import codes
from tests.sleuthsim.sitting import post, state_of

pytestmark = pytest.mark.django_db
SAVE = json.loads((Path(__file__).parent / "data" / "midgame-v1.json").read_text(encoding="utf-8"))


@pytest.fixture
def game():
    game = Game.objects.create(**SAVE["game"])
    for event in SAVE["events"]:
        game.entries.create(turn=game.scene, event=event)
    return game


def test_an_old_save_opens_and_plays_on_to_the_same_outcome(client, game):
    page = client.get(game.get_absolute_url())
    assert page.status_code == 200 and game.title in page.text
    for turn, code in enumerate(SAVE["choices"], game.turn):
        playing.choose(game.address, turn, code)
    assert (codes(sorted(state_of(game).slots.values(), key=str)), game.outcome) == (SAVE["slots"], "solved")


@pytest.mark.parametrize(
    ("state", "message"),
    [({"version": 99}, "saved in format 99"), ({"version": 1, "state": {}}, "damaged"), ([], "damaged")],
)
def test_a_save_that_cannot_be_read_is_left_alone_and_keeps_its_journal(client, game, state, message):
    game.state = state
    game.save()
    for response in (client.get(game.get_absolute_url()), post(client, game, "linger")):
        assert response.status_code == 409 and message in response.text
        assert response["HX-Refresh"] == "true"
    assert Game.objects.get().state == state
    assert SAVE["events"][0]["text"] in client.get(f"{game.get_absolute_url()}journal.md").text
