"""What much writing, and many games, do to the server's memory and to the cost of a save."""

import asyncio
from itertools import count
from random import Random
from statistics import median
from time import perf_counter

import psutil

from tests.benchmarks.speed.clients import Connection, Table
from tests.benchmarks.speed.decks import FULL_CASE, random_game

SOAK_MINUTES = 10
SECONDS_A_GAME = 1.4
TIMED_SAVES = 100
GAMES_OF_ANSWERS = 12


def megabytes(server):
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def texts(number, length):
    chance = Random(length)
    return ["".join(chance.choices("abcdefgh ", k=length - 2)).join("<>") for _ in range(number)]


def notes(number, length):
    return [("note", {"text": text}) for text in texts(number, length)]


def answers(number, length):
    written = texts(number, length)
    return [
        ("answer", {"question": 1, "text": text, "seen": seen})
        for seen, text in zip(["", *written], written, strict=False)
    ]


async def table_with_a_phone(http):
    table = await Table().open(http, FULL_CASE.slug, phones=1)
    await table.listen(http.port)
    return table


async def whole_game(http, seed):
    table = await table_with_a_phone(http)
    for action, fields in [
        *random_game(FULL_CASE, seed),
        *notes(3, 200),
        *answers(5, 30),
        ("finish", {"sure": 1}),
    ]:
        await table.move(http, action, fields)
    await table.close()


async def much_writing(server, folder):
    http = Connection(server.port)
    await whole_game(http, 0)
    loads = {
        "1,158 short answers": answers(1_158, 20),
        "500 long answers": answers(500, 2_000),
        "1,000 long notes": notes(1_000, 10_000),
    }
    for name, writes in loads.items():
        full, fresh = await table_with_a_phone(http), await table_with_a_phone(http)
        before = megabytes(server)
        for write in writes[:-TIMED_SAVES]:
            await full.move(http, *write)
        # In turn, so that the machine's changes of pace fall on both alike.
        times = [
            [(await full.move(http, *last))[0], (await fresh.move(http, *first))[0]]
            for last, first in zip(writes[-TIMED_SAVES:], writes, strict=False)
        ]
        late, early = map(median, zip(*times, strict=True))
        text = sum(len(fields["text"]) for _, fields in writes) / 1e6
        print(
            f"{name} ({text:.2f} MB): memory +{megabytes(server) - before:.1f} MB; "
            f"a save takes {early:.1f} ms early and {late:.1f} ms at the end"
        )
        await full.close()
        await fresh.close()


async def game_after_game_of_answers(server, folder):
    """Caches of a fixed size fill during the first games. Each keeps its sockets, and so stays in memory."""
    http, tables, added = Connection(server.port), [], []
    await whole_game(http, 0)
    for _ in range(GAMES_OF_ANSWERS):
        tables.append(await table_with_a_phone(http))
        before = megabytes(server)
        for write in answers(1_158, 20):
            await tables[-1].move(http, *write)
        added.append(f"{megabytes(server) - before:.2f}")
    print(f"MB added by each game of 1,158 short answers: {', '.join(added)}")
    for table in tables:
        await table.close()


async def soak(server, folder, minutes=SOAK_MINUTES):
    http, start, readings = Connection(server.port), perf_counter(), []
    for games in count(1):
        await whole_game(http, games)
        await asyncio.sleep(start + games * SECONDS_A_GAME - perf_counter())
        if perf_counter() - start >= 60 * (len(readings) + 1):
            readings.append(f"{megabytes(server):.1f}")
        if len(readings) >= minutes:
            return print(f"{games} games; MB at the end of each minute: {', '.join(readings)}")
