import pytest
from django.test import Client

from casefiles.play.models import League
from tests.support.scores import PERFECT, board, enter, played, ranks, spoilers_in, texts


@pytest.fixture
def league(host):
    address = host.post("/host/leagues/", {"name": "Winter"}).url
    host.post(address, {"names": "Owls\r\n\r\n  Bats \r\nCats"})
    league = League.objects.get()
    league.code = dict(league.teams.values_list("name", "code"))
    return league


def standings(league):
    return Client().get(f"/leagues/{league.key}/")


def test_standings_count_only_the_leagues_nights_and_follow_a_renamed_team(league, create, host, run):
    first = create(name="One", league=league.pk)
    owls = enter(first, league.code["Owls"].lower()).play("answer 1 Voss; finish")
    enter(first, league.code["Bats"]).play(PERFECT)
    run(first, "declare")
    enter(create(), "Owls").play(PERFECT)
    played(first.edition.case, PERFECT, team="Cats")
    host.post(f"/host/games/{owls.game_id}/rename/", {"team": "Night Owls"})
    second = create(name="Two", league=league.pk, sealed="on")
    enter(second, league.code["Owls"]).play(PERFECT)
    assert ranks(standings(league)) == [("1", "Bats", "15"), ("2", "Night Owls", "5"), ("–", "Cats", "0")]
    run(second, "open")
    page = standings(league)
    assert texts(page, "tbody tr") == ["1 Night Owls 20 5 15 21", "2 Bats 15 15 – 21", "– Cats 0 – – 0"]
    assert texts(page, ".chapter") == ["One", "Two (provisional)"]
    assert ranks(board(first))[1] == ("2", "Night Owls", "5")
    assert spoilers_in(page) == [code for code in league.code.values() if code in page.text] == []


def test_a_code_starts_one_table_a_night_until_it_is_replaced(league, create, host, client):
    event = create(league=league.pk)
    owls = enter(event, league.code["Owls"])
    assert enter(event, league.code["Owls"], owls.client).token == owls.token

    def refusal(code):
        return texts(client.post(f"/events/{event.key}/", {"team": code}), ".error")[0]

    assert "has a table already" in refusal(league.code["Owls"])
    host.post(f"/host/leagues/teams/{league.teams.get(name='Bats').pk}/", {"new_code": ""})
    assert "No team" in refusal(league.code["Bats"]) and "No team" in refusal("Cats")
    assert enter(event, league.teams.get(name="Bats").code).game.team == "Bats"


def test_a_roster_has_no_namesakes_and_removing_asks_first(league, host):
    assert "“ÖWLS”" in texts(host.post(f"/host/leagues/{league.pk}/", {"names": "Dogs\nÖWLS"}), ".error")[0]
    bats = f"/host/leagues/teams/{league.teams.get(name='Bats').pk}/"
    assert "“cats”" in texts(host.post(bats, {"team": "cats"}), ".error")[0]
    host.post(bats, {"remove": ""})
    host.post(f"/host/leagues/{league.pk}/delete/")
    assert league.teams.count() == 3
    host.post(bats, {"remove": "", "sure": ""})
    assert league.teams.count() == 2
    host.post(f"/host/leagues/{league.pk}/delete/", {"sure": ""})
    assert standings(league).status_code == 404
