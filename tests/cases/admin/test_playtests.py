from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from casefiles.cases.draft_reader import read_draft
from casefiles.cases.editions import freeze
from casefiles.cases.models import Case, Edition
from casefiles.play.models import Game
from casefiles.play.playtests import remove_old_playtests
from casefiles.play.snapshot import current
from tests.cases.admin.filling import words


def playtest(author, draft, start=""):
    return author.post(reverse("play:playtest", args=[draft.pk]), {"start": start}, follow=True)


def test_a_playtest_plays_the_draft_and_leaves_the_shelf_alone(author, draft):
    published = draft.published
    Case.objects.update(introduction_text="Not yet published.")
    assert "Not yet published." in words(playtest(author, draft), "#stage")
    game = Game.objects.get()
    assert (game.playtest, game.edition.number, Case.objects.get().published) == (True, None, published)


@pytest.mark.parametrize(
    ("start", "revealed", "links"), [("10", {1, "A", 4, 7, 9, 10}, ("print",)), ("A", {1, "A"}, ())]
)
def test_a_playtest_from_a_page_replays_the_shortest_route(author, draft, start, revealed, links):
    assert words(playtest(author, draft, start), "#stage .card-number") == start
    state = current(Game.objects.get().pk).state
    assert (set(state.revealed), state.links) == (revealed, links)


def test_an_unfinished_draft_is_playable_as_far_as_it_goes(author, draft):
    draft.questions.all().delete()
    draft.cards.update(text="", symbols=[])
    draft.actions.update(label="")
    assert words(playtest(author, draft, "12"), "#stage .card-number") == "12"
    assert "No route leads to card 3" in words(playtest(author, draft, "3"))
    assert "no card 99" in words(playtest(author, draft, "99"))
    assert Game.objects.count() == 1


@pytest.mark.parametrize("deck", [None, 20])
def test_a_case_with_only_a_title_plays_to_the_end(author, deck):
    table = playtest(author, Case.objects.create(slug="bare", title="Bare", deck=deck, owner=author.user))
    assert "Play-test" in words(table, ".stamp")
    assert "5" in words(table, "#tracker")
    author.post(table.request["PATH_INFO"] + "finish/", {"sure": "1"})
    assert Game.objects.get().finished_at
    assert author.get(table.request["PATH_INFO"] + "debrief/").status_code == 200


def test_old_playtests_go_and_so_do_their_snapshots_but_for_the_latest(author, draft, monkeypatch):
    monkeypatch.setattr("casefiles.play.playtests.SNAPSHOTS_KEPT", 1)
    now = timezone.now()
    for title, age, last_played in [
        ("Idle", 60, 31),
        ("Played", 50, 29),
        ("Unused", 45, None),
        ("Last", 40, 40),
    ]:
        draft.title = title
        draft.save()
        edition = freeze(read_draft(draft), draft)
        if last_played:
            playtest(author, draft)
            edition.games.update(played_at=now - timedelta(days=last_played))
        Edition.objects.filter(pk=edition.pk).update(created_at=now - timedelta(days=age))
    Edition.objects.filter(number=1).update(created_at=now - timedelta(days=99))
    remove_old_playtests()
    assert set(Edition.objects.values_list("title", flat=True)) == {"The Cold Teapot", "Played", "Last"}
    assert Game.objects.get().edition.title == "Played"
