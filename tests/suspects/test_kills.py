"""Killed without warning under concurrent play, the server loses no acknowledged move and doubles none."""

import itertools
import json
import random
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest
import yaml

from casefiles.rules.game import play
from casefiles.rules.records import move_from_data, state_from_data
from casefiles.rules.state import State
from tests.support.cases import chain, chain_data
from tests.support.forking import ForkingServer
from tests.support.remote import RemoteTable, visitor
from tests.support.services import wait_until

KILLS = 50
CARDS = 500
ONE_BOX = {"thresholds": [{"points": 5}]}


class Player:
    """Like a browser, it sends again a move that got no answer, and never one that did."""

    def __init__(self, table, action, moves):
        self.table, self.action, self.moves = table, action, moves
        self.pending = next(moves)
        self.acknowledged = []

    def play_until_cut_off(self):
        while self.pending:
            try:
                response = self.table.post(self.action, **self.pending)
            except httpx.TransportError:
                return
            assert response.status_code == 200
            self.acknowledged.append(self.pending)
            self.pending = next(self.moves, None)


def answers(question):
    for turn in itertools.count():
        yield {"question": question, "text": f"guess {turn}", "seen": f"guess {turn - 1}" if turn else ""}


def players_at(table):
    """Two race each other for the same cards, while two rewrite an answer each."""
    draws = [Player(table, "take", ({"card": card} for card in range(1, CARDS + 1))) for _ in range(2)]
    return draws + [Player(table, "answer", answers(question)) for question in (1, 2)]


def stored_game(database, token):
    game, summary = database.execute(
        "SELECT g.id, summary FROM play_game g JOIN play_seat s ON s.game_id = g.id WHERE token = ?", [token]
    ).fetchone()
    rows = database.execute(
        "SELECT sequence, kind, data FROM play_move WHERE game_id = ? ORDER BY sequence", [game]
    ).fetchall()
    assert [row[0] for row in rows] == list(range(1, len(rows) + 1))
    return state_from_data(json.loads(summary)), [(kind, json.loads(data)) for _, kind, data in rows]


@pytest.mark.slow
def test_fifty_kills_lose_no_acknowledged_move_and_double_none(site, tmp_path):
    (tmp_path / "chain.yaml").write_text(yaml.safe_dump(chain_data(CARDS, **ONE_BOX)))
    site.run("importcase", tmp_path / "chain.yaml", "--publish")
    chance = random.Random(8)
    with ForkingServer(site) as site, visitor(site.start().url) as client, ThreadPoolExecutor(8) as threads:
        try:
            tables = {
                table: players_at(table) for table in [RemoteTable.start(client, "chain") for _ in "ab"]
            }
            everyone = [player for players in tables.values() for player in players]

            def acknowledged():
                return sum(len(player.acknowledged) for player in everyone)

            for kill in range(KILLS):
                if kill:
                    site.start()
                before = acknowledged()
                playing = [threads.submit(player.play_until_cut_off) for player in everyone]
                wait_until(lambda: acknowledged() > before + 4, 60)  # noqa: B023
                time.sleep(chance.uniform(0, 0.05))
                site.stop()
                for player in playing:
                    player.result()
        finally:
            site.stop()

    case = chain(CARDS, **ONE_BOX)
    with closing(sqlite3.connect(site.folder / "suspects.sqlite3")) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        for table, (*drawers, first, second) in tables.items():
            summary, moves = stored_game(database, table.token)
            drawn = [data["card"] for kind, data in moves if kind == "draw"]
            assert drawn == list(range(1, len(drawn) + 1))
            # The move in flight at the last kill may or may not have been stored.
            assert len(drawn) - max(len(player.acknowledged) for player in drawers) in (0, 1)
            for question, player in enumerate((first, second), 1):
                stored = [data["text"] for _, data in moves if data.get("question") == question]
                sent = [move["text"] for move in player.acknowledged]
                assert sent and stored in (sent, [*sent, player.pending["text"]])
            state = State()
            for kind, data in moves:
                state = play(case, state, move_from_data(kind, data))
            assert state == summary
    assert "ERROR" not in site.log
