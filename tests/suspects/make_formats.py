"""Make tests/data/formats-1/ from today's code: `python -m tests.suspects.make_formats`.

test_old_formats.py holds every later version to these files, so once a version with them is released they
are never made again. For a later format, give another folder: `... make_formats tests/data/formats-2`.
"""

import json
import os
import sys
from pathlib import Path

import django
import yaml

FOLDER = Path(__file__).resolve().parents[1] / "data" / "formats-1"
FIRST_HALF = "draw 1; draw 4; open A; draw 7; draw 9; draw 6; answer 1 Voss"
SECOND_HALF = "compare 9 4; draw 10; draw 12; draw 5; draw 3; answer 3 the caddy; answer 2 a knife; finish"
PASSWORD = "only for this test's data"


def write(path, text):
    path.write_text(text, encoding="utf-8", newline="\n")


def make(folder):
    from django.contrib.auth.models import Group, User
    from django.core.management import call_command

    from casefiles.sleuthsim import playing
    from casefiles.sleuthsim.rules.policies import sensible
    from casefiles.sleuthsim.rules.view import see
    from tests.sleuthsim.sitting import WINNING_WORD, state_of
    from tests.support.cases import SQUARE, publish_file, teapot_data
    from tests.support.table import Seat

    case = teapot_data()
    case["cards"][0] |= {"image": "hall.svg", "alt": "The hall"}
    (folder / "case").mkdir(parents=True, exist_ok=True)
    (folder / "case" / "hall.svg").write_bytes(SQUARE)
    write(folder / "case" / "case.yaml", yaml.safe_dump(case, sort_keys=False, allow_unicode=True))
    write(folder / "game.moves", f"{FIRST_HALF}; {SECOND_HALF}\n".replace("; ", "\n"))

    publish_file(folder / "case")
    author = User.objects.create_user("claire", password=PASSWORD, is_staff=True)
    author.groups.add(Group.objects.get(name="Authors"))
    Seat.start("cold-teapot", team="Finished").play(FIRST_HALF).play(SECOND_HALF)
    halfway = Seat.start("cold-teapot", team="Halfway").play(FIRST_HALF)
    halfway.join("Zoë").post("note", text="Look at his cuffs")

    def choose(game):
        code = sensible(see(state_of(game)), None).code
        playing.choose(game.address, game.turn, code)
        game.refresh_from_db()
        return code

    solo = playing.start_game("browser", word=WINNING_WORD)
    for _ in range(10):
        choose(solo)
    playing.write(solo.address, "I distrust the vicar")
    call_command("backup", folder / "backup.zip")
    (folder / "backup.zip").chmod(0o644)

    columns = ("seed", "chance_used", "state", "turn", "scene", "title", "progress")
    save = {"game": {name: getattr(solo, name) for name in columns}, "choices": []}
    while not solo.outcome:
        save["choices"].append(choose(solo))
    write(folder / "solo-save.json", json.dumps(save) + "\n")


if __name__ == "__main__":
    os.environ.update(DJANGO_SETTINGS_MODULE="tests.settings", SUSPECTS_HOSTS="testserver")
    django.setup()
    from django.conf import global_settings, settings

    from suspects.database import prepare_database

    # The tests' quick hasher is not what a real backup holds.
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    prepare_database()
    make(Path(sys.argv[1]) if sys.argv[1:] else FOLDER)
