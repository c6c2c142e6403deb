"""What each release stored, which every later version must open and score alike. See make_formats.py."""

import json
from io import StringIO
from pathlib import Path

import pytest
from django.conf import global_settings
from django.contrib.auth.models import User
from django.core.management import call_command

from casefiles.cases.draft_reader import read_draft
from casefiles.cases.models import Case, Comment
from casefiles.drawing.emblem import Emblem
from casefiles.drawing.plan import Plan
from casefiles.drawing.portrait import Portrait
from casefiles.play.board.arrangement import Thread
from casefiles.play.models import Game, League
from casefiles.play.snapshot import load
from casefiles.sleuthsim import models as solo
from casefiles.sleuthsim import playing
from tests.support.cases import read_case
from tests.support.scores import ranks
from tests.support.table import Seat

DATA = Path(__file__).resolve().parents[1] / "data"
FIRST, SECOND = DATA / "formats-1", DATA / "formats-2"
PASSWORD = "only for this test's data"
# Right at 5 cards, wrong, and right at 9 cards. Right at a count of 4, and at 8 with the miss.
TOTAL = {FIRST: 5 + 0 + 4, SECOND: 5 + 3}
# How many of the moves in game.moves the table called Halfway has made.
HALFWAY = 7

each_release = pytest.mark.parametrize("folder", TOTAL, ids=lambda folder: folder.name)


@pytest.fixture
def restore(transactional_db, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    return lambda folder: call_command("restore", folder / "backup.zip", stdout=StringIO())


def seat_at(team, name=""):
    return Seat(f"/table/{Game.objects.get(team=team).seats.get(name=name).token}/")


def second_half(folder):
    return "\n".join((folder / "game.moves").read_text(encoding="utf-8").splitlines()[HALFWAY:])


def solo_save(folder):
    return json.loads((folder / "solo-save.json").read_text(encoding="utf-8"))


def outcome_of_playing_on(game, folder):
    for turn, code in enumerate(solo_save(folder)["choices"], game.turn):
        playing.choose(game.address, turn, code)
    game.refresh_from_db()
    return game.outcome


def assert_everything_plays_on(folder, client):
    assert Game.objects.get(team="Finished").total == TOTAL[folder]
    assert "Look at his cuffs" in seat_at("Halfway", "Zoë").get().text
    table = seat_at("Halfway")
    assert table.get("pages/1/picture").content.startswith(b"<svg")
    assert table.play(second_half(folder)).game.total == TOTAL[folder]

    author = User.objects.get(username="claire")
    assert author.check_password(PASSWORD) and author.has_perm("cases.change_case")
    game = solo.Game.objects.get()
    assert "I distrust the vicar" in client.get(f"{game.get_absolute_url()}journal.md").text
    assert outcome_of_playing_on(game, folder) == "solved"
    # New rows take numbers after the restored ones.
    assert Seat.start(read_case(folder / "case").slug).play("draw 1").state.count == 1


@each_release
def test_the_case_file_scores_alike(folder):
    call_command("playcase", folder / "case", folder / "game.moves", "--json", stdout=(out := StringIO()))
    assert json.loads(out.getvalue())["sheets"][0]["total"] == TOTAL[folder]


@each_release
def test_the_solo_save_plays_on_to_the_same_end(db, client, folder):
    game = solo.Game.objects.create(**solo_save(folder)["game"])
    assert client.get(game.get_absolute_url()).status_code == 200
    assert outcome_of_playing_on(game, folder) == "solved"


def test_the_first_backup_restores_and_its_games_score_alike(restore, client):
    restore(FIRST)
    assert_everything_plays_on(FIRST, client)


def test_the_second_backup_restores_with_its_board_box_testers_and_league(restore, client):
    restore(SECOND)
    game = load(seat_at("Halfway").game_id)
    assert ("Awake at midnight", ("1", "3")) in [(pile.name, pile.cards) for pile in game.board.piles]
    assert (game.board.threads, game.board.face_down) == ((Thread("1", "2", "His rope?"),), ("3",))
    assert [(one.text, one.on) for one in game.board.stickies] == [("Whose oars?", "3")]
    assert (game.pins, game.state.asked, game.state.misses) == ({2}, ("the well",), ((3, 1),))
    captain = seat_at("Halfway").page().select_one("#suspects .suspect")
    assert "Asleep, he says" in captain.text and captain.select(".prime[aria-pressed=true]")

    box = load(seat_at("Boxed").game_id)
    assert (box.state.drawn, box.flag_words, box.tallies) == (
        (11,),
        ((12, "The locked shed"),),
        (("tea", 1),),
    )
    assert [one.name for one in box.dossiers] == ["The lodger"]

    assert Comment.objects.get(card__number=1).text == "Too sleepy a start"
    assert "Too sleepy a start" in seat_at("Testers").get().text
    standings = client.get(f"/leagues/{League.objects.get().key}/")
    assert ranks(standings) == [("1", "Owls", "8"), ("2", "Bats", "5")]
    assert_everything_plays_on(SECOND, client)


def imported(file):
    call_command("importcase", file, stdout=StringIO(), stderr=StringIO())
    return read_draft(Case.objects.get()).case


def test_an_export_imports_as_the_same_case(db):
    assert imported(SECOND / "case.zip") == read_case(SECOND / "case")


def test_a_manuscript_gives_the_same_words_and_leads(db):
    cases = imported(SECOND / "manuscript.docx"), read_case(SECOND / "case")
    read, original = ([(one.title, one.text, one.alt, one.actions) for one in case.cards] for case in cases)
    assert read == original


@pytest.mark.parametrize("maker", [Portrait, Plan, Emblem])
def test_a_drawn_picture_reopens_in_its_maker(maker):
    assert maker.of((SECOND / "case" / f"{maker.__name__.lower()}.svg").read_bytes()) is not None
