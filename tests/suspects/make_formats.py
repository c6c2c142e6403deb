"""Store what today's code stores, for later versions: `python -m tests.suspects.make_formats NEW_FOLDER`.

tests/data/formats-2/ was made like this, and formats-1/ by this file as it was at that release.
test_old_formats.py holds every later version to them, so a released folder is never made again.
"""

import json
import os
import sys
from pathlib import Path

import django
import yaml

FIRST_HALF = "draw 1; draw 2; open A; draw 3; show 3 1; ask the well; answer 1 the Captain"
SECOND_HALF = (
    "ask belfry; draw 6; show 2 1; draw 7; draw 4; compare 1 4; draw 8; answer 2 up the tower; finish"
)
PASSWORD = "only for this test's data"
PILE = "a" * 24


def write(path, text):
    path.write_text(text, encoding="utf-8", newline="\n")


def make_case_files(folder):
    from django.core.management import call_command

    from casefiles.drawing.emblem import Emblem
    from casefiles.drawing.plan import Plan
    from tests.drawing.test_recipes import COLONEL, room
    from tests.support.cases import ROOT, publish_file

    case = yaml.safe_load((ROOT / "tests" / "data" / "harbour-bell.yaml").read_text(encoding="utf-8"))
    recipes = {
        "portrait.svg": COLONEL,
        "plan.svg": Plan(kind="plan", rooms=[room("Quay", 0, 0, 8, 4, ("door", "east", 1))]),
        "emblem.svg": Emblem(kind="emblem", left="anchor"),
    }
    (folder / "case").mkdir(parents=True)
    for card, (name, recipe) in zip(case["cards"], recipes.items(), strict=False):
        card |= {"image": name, "alt": recipe.description("en")}
        (folder / "case" / name).write_bytes(recipe.picture().content)
    write(folder / "case" / "case.yaml", yaml.safe_dump(case, sort_keys=False, allow_unicode=True))
    write(folder / "game.moves", f"{FIRST_HALF}; {SECOND_HALF}\n".replace("; ", "\n"))
    draft = publish_file(folder / "case")
    for name in ("case.zip", "manuscript.docx"):
        call_command("exportcase", draft.slug, "-o", folder / name)
    return draft


def make_tables(draft):
    from tests.support.table import Seat

    Seat.start(draft.slug, team="Finished").play(FIRST_HALF).play(SECOND_HALF)
    halfway = Seat.start(draft.slug, team="Halfway").play(FIRST_HALF)
    phone = halfway.join("Zoë")
    phone.post("note", text="Look at his cuffs")
    phone.post("pin", page=2, pinned=1)
    phone.post("board/file", page=[1, 3], pile=PILE, name="Awake at midnight")
    phone.post("board/tie", page=[1, 2], label="His rope?")
    phone.post("board/sticky", text="Whose oars?", on=3)
    phone.post("board/turn", page=3, down=1)
    captain = halfway.page().select_one("#suspects [name=who]")["value"]
    phone.post("suspects/jot", who=captain, about="alibi", text="Asleep, he says")
    phone.post("suspects/stamp", who=captain, stamp="prime")


def make_box():
    from tests.support.cases import BUNDLED, publish_file
    from tests.support.table import Seat

    box = Seat.start(publish_file(BUNDLED / "murder-at-allister-manor").slug, team="Boxed").play("draw 11")
    box.post("flag", number=12, text="The locked shed")
    box.post("tally", symbol="tea")
    box.post("suspects/add", name="The lodger")


def make_trial(draft):
    from django.test import Client

    from tests.support.staff import staff_client
    from tests.support.table import Seat

    draft.owner = staff_client("claire", "Authors").user
    draft.owner.set_password(PASSWORD)
    draft.owner.save()
    draft.save()
    link = f"/testing/{draft.invitations.create(name='Book club').secret}/"
    tester = Seat(Client().post(link, {"start": "1", "team": "Testers"}).url).play("draw 1")
    tester.post("comment", about=1, text="Too sleepy a start")


def make_league_night(draft):
    from casefiles.play.models import Event, League
    from tests.support.scores import enter
    from tests.support.staff import staff_client

    host = staff_client("host", "Hosts")
    host.post(host.post("/host/leagues/", {"name": "Winter"}).url, {"names": "Owls\nBats"})
    league = League.objects.get()
    host.post("/host/events/", {"name": "Friday", "edition": draft.published_id, "league": league.pk})
    event, code = Event.objects.get(), dict(league.teams.values_list("name", "code"))
    enter(event, code["Owls"]).play(FIRST_HALF).play(SECOND_HALF)
    enter(event, code["Bats"]).play(FIRST_HALF).finish()
    host.post(f"/host/events/{event.pk}/run/", {"declare": ""})


def choose(game):
    from casefiles.sleuthsim import playing
    from casefiles.sleuthsim.rules.policies import sensible
    from casefiles.sleuthsim.rules.view import see
    from tests.sleuthsim.sitting import state_of

    code = sensible(see(state_of(game)), None).code
    playing.choose(game.address, game.turn, code)
    game.refresh_from_db()
    return code


def make_solo_game():
    from casefiles.sleuthsim import playing
    from tests.sleuthsim.sitting import WINNING_WORD

    solo = playing.start_game("browser", word=WINNING_WORD)
    for _ in range(10):
        choose(solo)
    playing.write(solo.address, "I distrust the vicar")
    return solo


def make(folder):
    from django.contrib.sessions.models import Session
    from django.core.management import call_command

    folder.mkdir()
    draft = make_case_files(folder)
    make_tables(draft)
    make_box()
    make_trial(draft)
    make_league_night(draft)
    solo = make_solo_game()
    Session.objects.all().delete()
    call_command("backup", folder / "backup.zip")
    (folder / "backup.zip").chmod(0o644)

    columns = ("seed", "chance_used", "state", "turn", "scene", "title", "progress")
    save = {"game": {name: getattr(solo, name) for name in columns}, "choices": []}
    while not solo.outcome:
        save["choices"].append(choose(solo))
    write(folder / "solo-save.json", json.dumps(save) + "\n")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    os.environ.update(DJANGO_SETTINGS_MODULE="tests.settings", SUSPECTS_HOSTS="testserver")
    django.setup()
    from django.conf import global_settings, settings

    from suspects.database import prepare_database

    # The tests' quick hasher is not what a real backup holds.
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    prepare_database()
    make(Path(sys.argv[1]))
