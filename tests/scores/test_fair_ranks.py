"""Ordinary slips must not put the wrong table first, nor make a page claim what is not so."""

import csv
from datetime import UTC, datetime
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from casefiles.cases.editions import publish
from casefiles.play import evening, events
from casefiles.play.models import Game, Result
from tests.support.cases import ROOT, publish_data, publish_file, teapot_data
from tests.support.scores import ALL_RIGHT, PERFECT, SHORTEST, board, enter, played, ranks, texts
from tests.support.table import soup

BOARD = "/host/cases/cold-teapot/"
SERIES = "/host/series/?name=Claire Harper"


def test_a_false_start_is_no_replay_and_gives_up_its_place(create):
    event = create(tables=2)
    enter(event, "Blue").play("answer 1 Voss; finish")
    typo = enter(event, "Rde")
    phone = typo.join("Ann")
    assert "replaces the table “Rde”" in typo.client.get(f"/events/{event.key}/").text
    enter(event, "Red", typo.client, replaces="on").play(PERFECT)
    assert ranks(board(event)) == [("1", "Red", "15"), ("2", "Blue", "5")]
    assert texts(board(event), ".progress li") == []
    assert "takes no rank" in texts(typo.get(), "#event")[0]
    assert (phone.get().status_code, typo.game.room_code) == (404, "")


def test_a_lent_tablet_is_warned_at_entry_and_the_host_clears_or_sets_the_mark(create, host):
    event = create()
    first = enter(event, "First")
    assert texts(first.client.get(f"/events/{event.key}/"), "#replay") == []
    first.finish()
    assert "takes no rank" in texts(first.client.get(f"/events/{event.key}/"), "#replay")[0]
    second = enter(event, "Second", first.client).play(PERFECT)
    assert ranks(board(event)) == [("–", "Second", "15"), ("1", "First", "0")]
    host.post(f"/host/games/{second.game_id}/replay/", {"clear": ""})
    host.post(f"/host/games/{first.game_id}/replay/")
    assert ranks(board(event)) == [("1", "Second", "15"), ("–", "First", "0")]


def test_a_table_with_only_individual_answers_is_ranked_on_the_best(teapot_draft, host):
    moves = "@Ann answer 1 Voss; @Bob answer 1 Voss; @Bob answer 2 steam; finish"
    played(teapot_draft, moves, team="Each alone")
    assert ranks(host.get(BOARD)) == [("1", "Each alone", "10")]
    assert "Best player’s sheet" in texts(host.get(BOARD), ".mark")
    assert texts(host.get("/host/"), "td.by-score") == ["10 / 15"]


def test_results_that_an_earlier_version_left_wrong_or_out_are_made_good(create, host):
    event = create(sealed="on", tables=1)
    played(event.edition.case, "@Ann answer 1 Voss; finish", team="Alone")
    Result.objects.update(total=0, boxes="", sheet=None)
    # Its finishing is never heard of, as when the server dies just then.
    enter(event, "Sealed").play(PERFECT)
    Result.with_sealed.filter(sealed=True).delete()
    evening.catch_up()
    assert ranks(host.get(BOARD)) == [("1", "Sealed", "15"), ("2", "Alone", "5")]


def test_renaming_moves_the_whole_team_and_never_onto_a_rivals_score(teapot_draft, host):
    sequel = publish_data({**teapot_data(), "slug": "sequel", "title": "The Sequel", "chapter": 2})
    red = played(teapot_draft, "answer 1 Voss; finish", team="Red")
    played(sequel, PERFECT, team="RED")
    played(teapot_draft, PERFECT, team="Blue")
    rename = f"/host/games/{red.game_id}/rename/"
    assert "one score would replace" in texts(host.post(rename, {"team": "blue"}), ".error")[0]
    host.post(rename, {"team": "Crimson"})
    assert ranks(host.get(SERIES)) == [("1", "Crimson", "20"), ("2", "Blue", "15")]
    host.post(rename, {"team": "Pink", "only": "on"})
    assert [team for _place, team, _total in ranks(host.get(SERIES))] == ["Crimson", "Blue", "Pink"]


def test_accents_neither_hide_a_teams_games_nor_sort_it_last(teapot_draft, host):
    for team in ("Wolves", "Équipe Zoé", "bats", "Equipe Zoe"):
        played(teapot_draft, "finish", team=team)
    assert texts(host.get("/host/?sort=team"), "tbody th a") == ["bats", "Equipe Zoe", "Équipe Zoé", "Wolves"]
    link = next(one for one in soup(host.get(SERIES)).select("tbody a") if "Zo" in one.text)
    assert len(texts(host.get(link["href"]), "tbody tr")) == 2


def test_closing_entry_asks_before_it_breaks_the_seal_and_nobody_enters_afterwards(create, run, finish):
    event = create(sealed="on")
    owls = enter(event, "Owls")
    finish(owls)
    assert texts(run(event, "close"), "h1") == ["Close entry and break the seal?"]
    assert owls.game.sealed
    assert texts(run(event, "close", "sure"), "[name=reopen], [name=close], [name=open]") == []
    assert "too late" in texts(run(event, "reopen", "sure"), ".error")[0]
    assert "Entry is closed" in Client().post(f"/events/{event.key}/", {"team": "Late"}).text


def test_breaking_a_seal_takes_the_same_few_queries_for_any_number_of_tables(create):
    def queries_to_open(tables):
        event = create(sealed="on")
        for _ in range(tables):
            played(event.edition.case, "answer 1 Voss; finish", event=event, sealed=True)
        with CaptureQueriesContext(connection) as queries:
            events.open_solutions(event.pk)
        count = len(queries)
        assert len(ranks(board(event))) == tables
        return count

    assert queries_to_open(1) == queries_to_open(6) < 12


def test_ranks_are_provisional_until_declared_and_then_nothing_moves_them(create, run, host):
    event = create(tables=2)
    owls = enter(event, "Owls").play("answer 1 Voss; finish")
    bats = enter(event, "Bats").play("answer 1 the tall one; answer 2 magic; finish")
    assert (texts(board(event), "h2"), ranks(board(event))[1]) == (["Provisional ranks"], ("–", "Bats", "0"))
    assert "not been judged" in texts(run(event, "declare"), ".error")[0]
    bats.play("judge 1 wrong; judge 2 wrong")
    run(event, "declare")
    bats.play("judge 1 right; judge 2 right")
    host.post(
        f"/host/games/{bats.game_id}/overturn/", {"question": 1, "verdict": "right", "reason": "Why not"}
    )
    for action in ("archive", "replay", "delete"):
        host.post(f"/host/games/{owls.game_id}/{action}/", {"sure": ""})
    assert texts(board(event), "h2") == ["Final ranks"]
    assert ranks(board(event)) == [("1", "Owls", "5"), ("2", "Bats", "0")]


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_an_event_from_before_declaring_keeps_its_final_ranks_and_can_be_corrected(create, host):
    event = create(tables=1)
    owls = enter(event, "Owls").play("answer 1 Voss; finish")
    call_command("migrate", "play", "0007", verbosity=0)
    call_command("migrate", verbosity=0)
    assert texts(board(event), "h2") == ["Final ranks"] and "can still change" not in board(event).text
    host.post(f"/host/games/{owls.game_id}/overturn/", {"question": 1, "verdict": "wrong", "reason": "So."})
    assert ranks(board(event)) == [("1", "Owls", "0")]
    assert create().is_provisional


def test_only_the_host_is_told_of_answers_before_their_evidence(create, host):
    event = create()
    enter(event, "Owls").play("answer 1 Voss; finish")
    assert texts(board(event), ".mark") == []
    assert texts(host.get(f"/host/events/{event.pk}/"), ".mark") == ["1 right before its evidence"]


def test_a_reversed_ruling_overturns_nothing(teapot_draft, host):
    table = played(teapot_draft, f"{SHORTEST}; {ALL_RIGHT}; finish")
    overturned = []
    for verdict in ("wrong", "right"):
        host.post(
            f"/host/games/{table.game_id}/overturn/", {"question": 1, "verdict": verdict, "reason": "So."}
        )
        overturned.append(Result.objects.get().overturned)
    assert overturned == [1, 0]


def test_times_name_their_zone_and_days_are_the_viewers(teapot_draft, host):
    played(teapot_draft, team="Late")
    Game.objects.update(started_at=datetime(2026, 3, 1, 23, 30, tzinfo=UTC))
    assert texts(host.get("/host/"), "td.by-started") == ["1 Mar 2026, 23:30 UTC"]
    found = [
        texts(host.get(f"/host/?since=2026-03-02&zone={zone}"), "tbody th") for zone in ("Asia/Tokyo", "..")
    ]
    assert found == [["Late"], []]


def test_a_new_event_has_no_case_until_one_is_chosen(teapot_draft, host):
    publish_data({**teapot_data(), "slug": "de", "title": "Die Kanne", "language": "de"})
    options = texts(host.get("/host/events/"), "[name=edition] option")
    assert options[0] == "Choose a case" and set(options[1:]) == {"The Cold Teapot", "Die Kanne (DE)"}


def test_scores_and_spoiler_consent_survive_a_new_slug(teapot_draft, host):
    played(teapot_draft, "answer 1 Dunn; finish", team="Before")
    host.post(f"{BOARD}charts/", {"spoilers": ""})
    teapot_draft.slug = "warm-teapot"
    teapot_draft.save()
    assert ranks(host.get("/host/cases/warm-teapot/")) == [("1", "Before", "0")]
    publish(teapot_draft)
    teapot_draft.refresh_from_db()
    played(teapot_draft, PERFECT, team="After")
    for slug in ("cold-teapot", "warm-teapot"):
        assert len(ranks(host.get(f"/host/cases/{slug}/"))) == 2
        assert texts(host.get(f"/host/cases/{slug}/charts/"), ".answers q") == ["Dunn"]
    assert texts(host.get("/host/cases/"), ".tiles .aside") == ["2 scored games"]
    assert len(texts(host.get("/host/?case=warm-teapot"), "tbody tr")) == 2


def test_misses_words_and_choices_are_counted_and_named_only_with_the_answers(db, host):
    bell = publish_file(ROOT / "tests" / "data" / "harbour-bell.yaml")
    table = played(bell, "draw 1; draw 2; draw 4; show 4 1; ask xylophone")

    def exported(response):
        return next(csv.DictReader(StringIO(response.content.decode("utf-8-sig"))))

    plain, spoiling = (
        exported(host.get("/host/games.csv")),
        exported(host.post("/host/games.csv", {"spoilers": ""})),
    )
    counts = ("cards_drawn", "count_with_misses", "misses", "words_asked", "choices_made")
    assert [plain[name] for name in counts] == ["3", "4", "1", "1", "1"]
    assert {name: spoiling[name] for name in spoiling.keys() - plain.keys() if spoiling[name]} == {
        "asked": "xylophone",
        "chosen": "4",
        "missed": "4 to 1",
    }
    page = host.get(f"/host/games/{table.game_id}/")
    assert {"Misses 1", "Words asked 1", "Choices made 1"} <= set(texts(page, ".particulars div"))
    assert "xylophone" not in page.text


def test_a_form_posted_after_the_sign_in_has_ended_keeps_its_words(teapot_draft, host):
    table = played(teapot_draft, PERFECT)
    address, reason = f"/host/games/{table.game_id}/overturn/", "They <b>peeked</b> & said “so”."

    def send(response, **typed):
        form = soup(response).select_one("main form")
        hidden = {field["name"]: field.get("value", "") for field in form.select("[type=hidden]")}
        return host.post(form["action"], hidden | typed)

    host.logout()
    asked = host.post(address, {"question": 1, "verdict": "wrong", "reason": reason})
    asked = send(asked, username="hilda", password="mistyped")
    assert (asked.status_code, table.game.total) == (403, 15)
    send(send(asked, username="hilda", password="a long enough password"))
    assert (table.game.total, table.game.moves.last().reason) == (10, reason)
    assert host.get(address).url == f"/host/games/{table.game_id}/"
