import pytest
from django.test import Client

from casefiles.frame import limits
from casefiles.sleuthsim.models import Game
from tests.sleuthsim.sitting import WINNING_WORD, page_of, play_sensibly, state_of

pytestmark = pytest.mark.django_db


def start(client, **fields):
    response = client.post("/sleuthsim/", fields)
    return Game.objects.get(address=response.url.split("/")[-2])


def test_an_empty_form_deals_a_one_day_case_of_its_own(client):
    first, second = start(client), start(client)
    assert (state_of(first).days, first.word) == (1, "")
    assert state_of(first).primary != state_of(second).primary


def test_a_shared_word_deals_the_same_case_at_another_address(client):
    mine, yours = start(client, word="Cold Teapot", days=2), start(Client(), word=" cold  teapot ", days=2)
    assert mine.address != yours.address
    assert state_of(mine) == state_of(yours) != state_of(start(client, word="warm teapot", days=2))


def test_the_link_for_friends_fills_in_the_form_and_the_word_stays_text(client):
    game = start(client, word='<b>"é" & co</b>', days=3)
    page = page_of(client.get(game.get_absolute_url()))
    assert page.bdi.text == '<b>"é" & co</b>'
    form = page_of(Client().get(page.find("a", string="a link for friends")["href"]))
    assert form.select_one("[name=word]")["value"] == '<b>"é" & co</b>'
    assert form.select_one("[name=days][checked]")["value"] == "3"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"days": "9", "word": "kept"}, "one, two or three days"),
        ({"word": "x" * 61}, "at most 60 characters, not 61"),
    ],
)
def test_a_bad_form_says_why_and_keeps_the_word(client, fields, message):
    response = client.post("/sleuthsim/", fields)
    assert response.status_code == 400 and message in response.text
    assert page_of(response).select_one("[name=word]")["value"] == fields["word"]
    assert not Game.objects.exists()


def test_new_games_are_throttled(client, monkeypatch):
    monkeypatch.setattr(limits, "NEW_GAMES", limits.Throttle("new-game", 1, limits.NEW_GAMES.window))
    assert [client.post("/sleuthsim/").status_code for _ in range(2)] == [302, 429]


def test_only_this_browsers_cases_are_listed_with_their_outcomes(client):
    assert page_of(client.get("/sleuthsim/")).select_one("[name=teaching]").has_attr("checked")
    solved, unfinished = play_sensibly(start(client, word=WINNING_WORD)), start(client)
    page = page_of(client.get("/sleuthsim/"))
    finished = page.select_one("[aria-labelledby=sl-finished]")
    assert finished.a["href"] == solved.get_absolute_url()
    assert finished.strong.text == "Solved" and "solved 1 of 1" in finished.text
    assert page.select_one("[aria-labelledby=sl-open] a")["href"] == unfinished.get_absolute_url()
    assert not page.select_one("[name=teaching]").has_attr("checked")
    assert not page_of(Client().get("/sleuthsim/")).select(".sl-cases")


def test_the_original_game_is_credited(client):
    assert page_of(client.get("/sleuthsim/")).cite.text == "Sleuthsim"
