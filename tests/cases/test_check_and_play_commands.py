import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.support.cases import TEAPOT
from tests.support.server import Server

EXAMPLE = """\
# The first evening
draw 1
open A
draw 7
draw 9
draw 4
compare 4 9
answer 1 Mr Voss
@Ana answer 2 with hot air
"""


def playcase(tmp_path, moves, *options):
    (tmp_path / "moves").write_text(moves)
    output = StringIO()
    call_command("playcase", TEAPOT, tmp_path / "moves", *options, stdout=output)
    return output.getvalue()


def test_checkcase_needs_no_database_and_makes_no_data_folder(tmp_path):
    printed = Server(tmp_path / "data").run("checkcase", TEAPOT, "--json")
    assert json.loads(printed) == {
        "ok": True,
        "cards": 12,
        "max_score": 15,
        "par": {"questions": [5, 3, 5], "all": 7},
        "problems": [],
    }
    assert not (tmp_path / "data").exists()


def test_checkcase_exits_with_one_and_gives_the_line(tmp_path):
    (tmp_path / "case.yaml").write_text(TEAPOT.read_text().replace("{draw: 12,", "{draw: 13,"))
    output = StringIO()
    with pytest.raises(SystemExit, match="1"):
        call_command("checkcase", tmp_path, "--json", stdout=output)
    report = json.loads(output.getvalue())
    lines = (tmp_path / "case.yaml").read_text().splitlines()
    assert [
        (one["code"], one["card"], lines[one["line"] - 1].strip()[:12]) for one in report["problems"]
    ] == [
        ("missing-target", 6, "- {draw: 13,"),
        ("unreachable", 12, "- number: 12"),
    ]
    assert (report["ok"], report["par"]) == (False, None)


def test_playcase_as_json(tmp_path):
    outcome = json.loads(playcase(tmp_path, EXAMPLE + "finish\n@Ana judge 2 right", "--json"))
    assert (outcome["drawn"], outcome["finished"], outcome["drawable"]) == (4, True, [2, 5, 6, 10, 11])
    assert [(sheet["player"], sheet["total"]) for sheet in outcome["sheets"]] == [(None, 5), ("Ana", 5)]
    assert outcome["sheets"][0]["questions"][0] == {
        "answer": "Mr Voss",
        "ticks": [1],
        "verdict": "right",
        "points": 5,
    }


def test_before_the_finish_nothing_is_scored_and_nothing_hidden_is_printed(tmp_path):
    sheet = json.loads(playcase(tmp_path, EXAMPLE, "--json"))["sheets"][0]
    assert (sheet["total"], sheet["questions"][0]["verdict"], sheet["questions"][0]["points"]) == (
        None,
        None,
        None,
    )
    text = playcase(tmp_path, EXAMPLE)
    assert "Conrad Voss's" in text and "Confront him with the print" in text
    assert "caddy" not in text and "steam" not in text


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("draw 1\n\ndraw 1", "line 3: card 1 has already been drawn"),
        ("finish\ndraw 1", "line 2: the solution is open"),
        ("draw one", "line 1: 'draw one' should read 'draw NUMBER'"),
        ("# fine\njump 4", "line 2: 'jump' is not a move"),
    ],
)
def test_an_illegal_move_names_its_line_and_reason(tmp_path, moves, message):
    with pytest.raises(CommandError, match=message):
        playcase(tmp_path, moves)
