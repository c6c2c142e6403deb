"""Files of format 1, which every later version must open and score alike. See make_formats.py."""

import json
from io import StringIO

from django.conf import global_settings
from django.contrib.auth.models import User
from django.core.management import call_command

from casefiles.play.models import Game
from casefiles.sleuthsim import models as solo
from casefiles.sleuthsim import playing
from tests.support.table import Seat
from tests.suspects.make_formats import FOLDER, PASSWORD, SECOND_HALF

# Right at 5 cards, wrong, and right at 9 cards.
TOTAL = 5 + 0 + 4


def solo_save():
    return json.loads((FOLDER / "solo-save.json").read_text(encoding="utf-8"))


def outcome_of_playing_on(game):
    for turn, code in enumerate(solo_save()["choices"], game.turn):
        playing.choose(game.address, turn, code)
    game.refresh_from_db()
    return game.outcome


def test_the_case_file_scores_alike():
    call_command("playcase", FOLDER / "case", FOLDER / "game.moves", "--json", stdout=(out := StringIO()))
    assert json.loads(out.getvalue())["sheets"][0]["total"] == TOTAL


def test_the_solo_save_plays_on_to_the_same_end(db, client):
    game = solo.Game.objects.create(**solo_save()["game"])
    assert client.get(game.get_absolute_url()).status_code == 200
    assert outcome_of_playing_on(game) == "solved"


def test_the_backup_restores_and_its_games_score_alike(transactional_db, client, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    call_command("restore", FOLDER / "backup.zip", stdout=StringIO())

    assert Game.objects.get(team="Finished").total == TOTAL
    seats = Game.objects.get(team="Halfway").seats
    table, phone = (Seat(f"/table/{seats.get(name=name).token}/") for name in ("", "Zoë"))
    assert "Look at his cuffs" in phone.get().text
    assert b"<rect" in table.get("pages/1/picture").content
    assert table.play(SECOND_HALF).game.total == TOTAL

    author = User.objects.get()
    assert author.check_password(PASSWORD) and author.has_perm("cases.change_case")
    game = solo.Game.objects.get()
    assert "I distrust the vicar" in client.get(f"{game.get_absolute_url()}journal.md").text
    assert outcome_of_playing_on(game) == "solved"
    # New rows take numbers after the restored ones.
    assert Seat.start("cold-teapot").play("draw 1").state.count == 1
