"""Several threads at once, on a database file."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from casefiles.cases.editions import thaw
from casefiles.rules.game import replay
from casefiles.rules.records import move_from_data
from tests.support.cases import chain_data, publish_data
from tests.support.table import Seat

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def table():
    start = {"text": "Go.", "actions": [{"go": number, "label": "Go"} for number in range(1, 51)]}
    publish_data(chain_data(introduction=start))
    return Seat.start("chain", individual="on", players="Ana, Ben, Cy, Di")


def at_once(table, requests):
    barrier = Barrier(len(requests))

    def send(request):
        action, fields = request
        try:
            seat = Seat(table.url)
            barrier.wait()
            return seat.htmx(action, **fields).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as pool:
        assert set(pool.map(send, requests)) == {200}


def test_one_card_asked_for_by_many_is_drawn_once(table):
    at_once(table, [("take", {"card": 1})] * 8)
    assert (table.game.drawn, table.game.moves.count()) == (1, 1)


def test_quick_draws_at_card_29_cannot_slip_past_30(table):
    table.draw(*range(1, 30))
    at_once(table, [("take", {"card": card}) for card in range(30, 38)])
    assert table.game.drawn == 30
    assert table.page().select("#pause form")


def test_draws_and_answers_get_one_order_and_the_ticks_of_that_order(table):
    table.draw(*range(1, 28))
    draws = [("take", {"card": card, "confirm": 1}) for card in range(28, 36)]
    answers = [
        ("answer", {"question": 1, "player": name, "text": "Fuchsia"}) for name in ("Ana", "Ben", "Cy", "Di")
    ]
    at_once(table, [*draws[:4], *answers, *draws[4:]])
    moves = list(table.game.moves.all())
    assert [move.sequence for move in moves] == list(range(1, 40))
    assert (
        replay(thaw(table.game.edition).case, [move_from_data(move.kind, move.data) for move in moves])
        == table.state
    )
    for place, move in enumerate(moves):
        if move.kind == "answer":
            count = sum(earlier.kind == "draw" for earlier in moves[:place])
            assert table.state.response(move.data["player"], 1).ticks == ((1,) if count <= 30 else (2,))
