import csv
from datetime import datetime
from io import BytesIO, StringIO

import pytest
from django.core.management import call_command
from openpyxl import load_workbook

from tests.support.cases import chain_data, publish_data
from tests.support.scores import PERFECT, played


def parse(text):
    assert text.startswith("\ufeff")
    return list(csv.DictReader(StringIO(text[1:], newline="")))


def command(*arguments):
    output = StringIO(newline="")
    call_command("exportscores", *arguments, stdout=output)
    return output.getvalue()


def test_the_command_lists_every_game_finished_or_not(teapot_draft):
    played(teapot_draft, f"hint 1; @Ann answer 1 Voss; {PERFECT}", team="Équipe Müller")
    played(teapot_draft, "draw 1; answer 1 Edith", archived=True)
    played(teapot_draft, PERFECT, sealed=True)
    played(teapot_draft, PERFECT, relaxed=True)
    wanted = (
        "team",
        "status",
        "cards_drawn",
        "score",
        "q1_answer",
        "q1_verdict",
        "q1_points",
        "player_scores",
    )
    rows = parse(command())
    assert [tuple(row[name] for name in wanted) for row in rows] == [
        ("Équipe Müller", "finished", "7", "15", "Voss", "right", "5", "Ann: 5"),
        ("", "live", "1", "", "Edith", "", "", ""),
        ("", "sealed", "7", "", "Voss", "", "", ""),
        ("", "finished", "7", "", "Voss", "right", "", ""),
    ]
    assert {row["case"] for row in rows} == {"The Cold Teapot"}
    assert "Voss" not in command("--no-answers")


def test_with_no_games_there_are_only_headings(db):
    assert command().startswith("\ufeffgame,case,") and parse(command()) == []


def test_no_token_and_no_private_sheet_is_exported(teapot_draft):
    table = played(teapot_draft, individual=True)
    phone = table.join("Ann")
    phone.answer(1, "My own theory", "Ann")
    assert not [one for one in (table.token, phone.token, table.game.room_code, "theory") if one in command()]


@pytest.mark.parametrize("text", ["=1+1", "+33 Café", '-2,"x"', "@SUM(A1)"])
def test_what_starts_like_a_formula_stays_text(host, text):
    played(publish_data(chain_data(2, title=text)), f"answer 1 {text}; finish", team=text)
    for exported in (command(), host.post("/host/games.csv", {"spoilers": ""}).content.decode()):
        (row,) = parse(exported)
        assert row["case"] == row["team"] == row["q1_answer"] == f"'{text}"
    sheet = load_workbook(BytesIO(host.post("/host/games.xlsx", {"spoilers": ""}).content)).active
    cells = [cell for cell in sheet[2] if cell.value == text]
    assert [(cell.data_type, cell.quotePrefix) for cell in cells] == [("s", True)] * 3


def test_a_workbook_has_real_numbers_and_dates_and_survives_control_characters(teapot_draft, host):
    played(teapot_draft, "answer 1 Vo\x07ss\uffff; answer 2 steam; finish", team="Zoë")
    sheet = load_workbook(BytesIO(host.post("/host/games.xlsx", {"spoilers": ""}).content)).active
    row = dict(zip(*sheet.values, strict=True))
    assert (row["team"], row["q1_answer"], row["max_score"]) == ("Zoë", "Voss", 15)
    assert isinstance(row["started"], datetime)


def test_a_download_follows_the_filters_and_holds_answers_only_after_the_warning(teapot_draft, host):
    played(teapot_draft, PERFECT, team="Owls")
    played(teapot_draft, PERFECT, team="Bats")
    response = host.get("/host/games.csv?team=owl")
    (row,) = parse(response.content.decode())
    assert (row["team"], row["score"], "q1_answer" in row) == ("Owls", "15", False)
    assert response["Content-Disposition"].startswith("attachment")
    assert "Spoilers ahead" in host.get("/host/games.csv?team=owl&answers=1").content.decode()
    (row,) = parse(host.post("/host/games.csv?team=owl&answers=1", {"spoilers": ""}).content.decode())
    assert row["q1_answer"] == "Voss"
    assert host.get("/host/games.csv?since=soon").url == "/host/?since=soon"
