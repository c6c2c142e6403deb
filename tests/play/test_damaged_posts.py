"""Whatever is posted, the answer is a page or a message, never a traceback."""

from random import Random

import pytest

from casefiles.play.urls import seat_patterns
from tests.support.table import Seat

ACTIONS = [str(route.pattern) for route in seat_patterns if "<" not in str(route.pattern)]
FIELDS = """card number document confirm pair page question text seen player level verdict key about
pinned symbol latest wrong right lead ready name remove unflag questions limits points team
players code title deck"""
VALUES = [
    "",
    "0",
    "1",
    "2",
    "4",
    "-1",
    "99999",
    "100000",
    "9" * 30,
    "1.5",
    "²",
    "٣",
    "A",
    "a",
    "cover",
    "solution",
    "right",
    "Ana",
    "\0",
    "a\0b",
    "<b>",
    "%s%(x)s",
    "😀" * 70,
    "é" * 300,
]


def damaged(chance):
    return {
        name: chance.sample(VALUES, chance.choice([1, 1, 2]))
        for name in FIELDS.split()
        if chance.random() < 0.7
    }


@pytest.mark.parametrize("kind", ["table", "box"])
def test_at_the_table(kind, request):
    table = request.getfixturevalue(kind).play("draw 1; draw 4")
    seats, chance = [table, table.join("Ana")], Random(kind)
    for round_number in range(12):
        if round_number == 9:
            table.finish()
        for action in ACTIONS:
            seat = chance.choice(seats)
            headers = {
                "HX-Request": chance.choice(["true", "true", ""]),
                "X-Version": chance.choice(VALUES[:8]),
            }
            assert seat.client.post(seat.url + action, damaged(chance), headers=headers).status_code in (
                200,
                302,
                404,
                405,
            )
        for path in ("", "search/"):
            assert (
                table.client.get(
                    table.url + path, {"q": VALUES[-round_number], "kind": "x", **damaged(chance)}
                ).status_code
                == 200
            )


@pytest.mark.parametrize("path", ["/cases/cold-teapot/", "/another-box/", "/join/"])
def test_on_the_way_in(client, teapot_draft, path):
    chance = Random(path)
    for _ in range(40):
        response = client.post(path, damaged(chance))
        if response.status_code == 302:
            assert Seat(response.url).get().status_code == 200
        else:
            assert 'class="error"' in response.text
