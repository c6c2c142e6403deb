from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from casefiles.play.models import Event, Game, Result
from casefiles.scores.views import games
from tests.support.cases import chain_data, publish_data
from tests.support.scores import ALL_RIGHT, PERFECT, SHORTEST, played, spoilers_in, texts
from tests.support.table import soup


def teams(host, query=""):
    return texts(host.get(f"/host/?{query}"), "tbody .by-team a")


@pytest.fixture
def club(teapot_draft):
    def on(day):
        return datetime(2026, 3, day, 23, 30, tzinfo=UTC)

    played(teapot_draft, PERFECT, team="Équipe", started_at=on(1))
    played(teapot_draft, "draw 1; draw 2", team="Owls", relaxed=True, started_at=on(2))
    played(publish_data(chain_data(3)), "draw 1; finish", team="Bats (1)", playtest=True, started_at=on(3))
    played(teapot_draft, "finish", team="Moths", archived=True, started_at=on(4))


def test_filters_narrow_the_list(club, host):
    expected = {
        "": ["Bats (1)", "Owls", "Équipe"],
        "case=chain": ["Bats (1)"],
        "team=éQUI": ["Équipe"],
        "team=s+(": ["Bats (1)"],
        "since=2026-03-02&until=2026-03-02": ["Owls"],
        "mode=relaxed": ["Owls"],
        "mode=playtest": ["Bats (1)"],
        "mode=scored": ["Équipe"],
        "status=live": ["Owls"],
        "status=finished&case=cold-teapot": ["Équipe"],
        "status=archived": ["Moths"],
    }
    assert {query: teams(host, query) for query in expected} == expected


def test_columns_sort_both_ways_with_blanks_last(club, host):
    expected = {
        "sort=started": ["Équipe", "Owls", "Bats (1)"],
        "sort=-cards": ["Équipe", "Owls", "Bats (1)"],
        "sort=score": ["Bats (1)", "Équipe", "Owls"],
        "sort=-score": ["Équipe", "Bats (1)", "Owls"],
        "sort=-case": ["Owls", "Équipe", "Bats (1)"],
        "sort=summary": ["Bats (1)", "Owls", "Équipe"],
    }
    assert {query: teams(host, query) for query in expected} == expected
    heading = soup(host.get("/host/?sort=-score&mode=scored")).select_one("[aria-sort=descending] a")
    assert heading["href"] == "?sort=score&mode=scored"


def test_pages_keep_the_filters(club, host, monkeypatch):
    monkeypatch.setattr(games, "PAGE_SIZE", 1)
    following = soup(host.get("/host/?case=cold-teapot")).select_one("[rel=next]")["href"]
    assert teams(host, following[1:]) == teams(host, "case=cold-teapot&page=999") == ["Équipe"]


def test_a_faulty_filter_is_named(club, host):
    for query in ("since=soon", "until=9999-12-31", "mode=x", "case=none", "team=%00", f"event={'9' * 30}"):
        page = host.get(f"/host/?{query}")
        assert len(texts(page, ".error")) == 1, query
        assert texts(page, "tbody tr") == []


def test_no_hosts_page_spoils_the_case_or_gives_a_seat_away(teapot_draft, host):
    event = Event.objects.create(name="Friday", edition=teapot_draft.published)
    done = played(teapot_draft, f"{SHORTEST}; answer 1 not Voss; finish", team="Owls", event=event)
    live = played(teapot_draft, f"{SHORTEST}; {ALL_RIGHT}", individual=True, event=event)
    phone = live.join("Ann")
    phone.answer(1, "Voss", "Ann")
    secrets = [done.token, live.token, phone.token, live.game.room_code]
    paths = ["", "cases/", "cases/cold-teapot/", "cases/cold-teapot/charts/", "series/?name=Claire Harper"]
    paths += ["events/", f"events/{event.pk}/", "games.csv", "games.csv?answers=1"]
    paths += [f"games/{table.game_id}/{page}" for table in (done, live) for page in ("", "delete/")]
    debrief = f"games/{done.game_id}/debrief/"
    for path in [*paths, debrief]:
        page = host.get(f"/host/{path}")
        assert spoilers_in(page) == [], path
        assert "script-src 'self';" in page["Content-Security-Policy"], path
    host.post(f"/host/{debrief}", {"spoilers": ""})
    for path in [*paths, debrief]:
        assert not [one for one in secrets if one in host.get(f"/host/{path}").content.decode()], path


def test_queries_do_not_grow_with_the_games(teapot_draft, host):
    event = Event.objects.create(name="Friday", edition=teapot_draft.published)
    paths = ["", "cases/", "cases/cold-teapot/", "cases/cold-teapot/charts/", "series/?name=Claire Harper"]
    paths += ["events/", f"events/{event.pk}/", f"events/{event.pk}/marking/", "games.csv"]
    host.post("/host/cases/cold-teapot/charts/", {"spoilers": ""})

    def queries_after_adding(count):
        for number in range(count):
            played(teapot_draft, f"hint 1; answer 1 guess {number}; finish", team=f"T{number}", event=event)
            played(teapot_draft, "draw 1", event=event)
        counts = {}
        for path in paths:
            with CaptureQueriesContext(connection) as queries:
                assert host.get(f"/host/{path}").status_code == 200
            counts[path] = len(queries)
        return counts

    assert queries_after_adding(1) == queries_after_adding(5)


def test_renaming_reaches_the_table_and_the_leaderboard(teapot_draft, host):
    table = played(teapot_draft, PERFECT, team="Rude")
    path = f"/host/games/{table.game_id}/rename/"
    assert "at most 60" in texts(host.post(path, {"team": "x" * 61}), ".error")[0]
    host.post(path, {"team": "  Polite   Owls "})
    assert texts(host.get("/host/cases/cold-teapot/"), "tbody th a") == ["Polite Owls"]
    assert "Polite Owls" in texts(table.get("debrief/"), ".eyebrow")[0]


def test_archiving_hides_a_game_until_it_is_restored(teapot_draft, host):
    table = played(teapot_draft, PERFECT, team="Owls")
    host.post(f"/host/games/{table.game_id}/archive/")
    table.play("judge 1 wrong")
    assert (teams(host), Result.objects.count(), table.get().status_code) == ([], 0, 200)
    host.post(f"/host/games/{table.game_id}/archive/", {"restore": ""})
    assert (teams(host), Result.objects.get().total) == (["Owls"], 10)


def test_deleting_asks_first_and_ends_the_seats(teapot_draft, host):
    table = played(teapot_draft, "answer 1 Edith; finish")
    host.get(f"/host/games/{table.game_id}/delete/")
    assert Game.objects.exists()
    host.post(f"/host/games/{table.game_id}/delete/")
    assert (Game.objects.count(), Result.objects.count(), table.get().status_code) == (0, 0, 404)


def test_the_admin_links_a_host_to_the_games(host):
    assert soup(host.get("/admin/")).select("a[href='/host/']")
