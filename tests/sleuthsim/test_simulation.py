import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from casefiles.sleuthsim.rules.simulation import simulate


def simulatesolo(*arguments):
    out = StringIO()
    call_command("simulatesolo", *arguments, stdout=out)
    return out.getvalue()


def test_a_sensible_player_wins_about_half_and_needs_no_database():
    report = json.loads(simulatesolo("--games", "60", "--policy", "sensible", "--seed", "1", "--json"))
    assert report["games"] == report["wins"] + report["lost_to_teacher"] + report["incomplete"] == 60
    assert 0.35 <= report["wins"] / 60 <= 0.75


def test_a_random_player_hardly_ever_wins():
    assert simulate(60, "random", seed=1)["wins"] / 60 < 0.05


def test_the_seed_decides_the_games():
    def rooms(seed):
        return simulate(3, "random", seed)["mean_rooms"]

    assert rooms(1) == rooms(1) != rooms(2)


def test_the_plain_report_is_a_table():
    assert simulatesolo("--games", "1", "--policy", "random").splitlines()[0].split() == ["Games", "1"]


def test_no_games_is_refused():
    with pytest.raises(CommandError, match="at least 1, not 0"):
        simulatesolo("--games", "0")
