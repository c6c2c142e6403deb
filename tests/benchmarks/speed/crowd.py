"""A thousand tables at once, in one server process."""

import asyncio
import gc
from statistics import median, quantiles
from time import perf_counter

import psutil

from tests.benchmarks.speed.clients import Connection, Table
from tests.benchmarks.speed.decks import FULL_CASE, random_game

TABLES = 1_000
MOVES_A_SECOND = 50
SECONDS = 60


async def a_thousand_tables(server, folder):
    if hasattr(psutil, "RLIMIT_NOFILE"):
        most = psutil.Process().rlimit(psutil.RLIMIT_NOFILE)[1]
        psutil.Process().rlimit(psutil.RLIMIT_NOFILE, (most, most))
    http = Connection(server.port)
    tables = [await Table().open(http, FULL_CASE.slug, phones=6) for _ in range(TABLES)]
    games = [iter(random_game(FULL_CASE, seed)) for seed in range(TABLES)]
    # Tables are spread over their evening, so that they are not all drawing the same first cards.
    for number, (table, game) in enumerate(zip(tables, games, strict=True)):
        for _ in range(number % 12):
            await table.move(http, *next(game))
    for table in tables:
        await table.listen(server.port)
    # This process's own pauses to collect garbage would be blamed on the server.
    gc.disable()

    async def move(number, due):
        # A connection of its own, as a browser that has been idle opens. Lateness counts against the server.
        await asyncio.sleep(due - perf_counter())
        late, connection = 1000 * max(0, perf_counter() - due), Connection(server.port)
        try:
            return late + max(
                await asyncio.wait_for(tables[number].move(connection, *next(games[number])), 10)
            )
        finally:
            connection.close()

    start = perf_counter() + 1
    moves = [
        move(index % TABLES, start + index / MOVES_A_SECOND) for index in range(MOVES_A_SECOND * SECONDS)
    ]
    outcomes = await asyncio.gather(*moves, return_exceptions=True)
    times = [outcome for outcome in outcomes if isinstance(outcome, float)]
    memory = psutil.Process(server.process.pid).memory_info().rss / 1e6
    still_open = sum(socket.close_code is None for table in tables for socket in table.sockets)
    print(
        f"{TABLES} tables, {still_open} sockets, {MOVES_A_SECOND} moves a second for {SECONDS} s: "
        f"median {median(times):.1f} ms, p95 {quantiles(times, n=20)[-1]:.1f} ms, worst {max(times):.0f} ms, "
        f"{memory:.0f} MB, {len(outcomes) - len(times)} errors, {len(server.log.splitlines())} lines logged"
    )
    await asyncio.gather(*(table.close() for table in tables))
