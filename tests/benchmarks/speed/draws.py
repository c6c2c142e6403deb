"""One table at a time: a draw against the floor, against the peer, and late in a very long case."""

import asyncio
import json
import shutil
import socket
import subprocess
from pathlib import Path
from statistics import median
from time import perf_counter

from casefiles.formats.case_export import write_yaml
from tests.benchmarks.speed.clients import Connection, Table
from tests.benchmarks.speed.decks import FULL_CASE, random_game, repeated

GAMES = 12
PAUSE_MS = 10


async def play(http, case, seed, with_phones=False, between=None):
    """For each draw, (own answer, last phone) in milliseconds."""
    requests = random_game(case, seed)
    table = await Table().open(http, case.slug, phones=6 * with_phones)
    if with_phones:
        await table.listen(http.port)
    times = []
    for action, fields in requests:
        timing = await table.move(http, action, fields)
        if "card" in fields:
            times.append(timing)
        await (between() if between else asyncio.sleep(PAUSE_MS / 1000))
    await table.close()
    return times


async def against_the_peer(server, folder):
    http = Connection(server.port)
    games = [await play(http, FULL_CASE, seed, with_phones=True) for seed in range(GAMES)]
    own, ours = map(median, zip(*(times for game in games for times in game), strict=True))
    first, peer = median(shown for _, shown in games[0]), median(_peer_times(folder))
    print(f"Draw shown to 6 other seats: {ours:.2f} ms; boardgame.io {peer:.2f} ms; {ours / peer:.2f}×")
    print(f"  in the first game after a start: {first:.2f} ms; {first / ours:.2f}× that")
    print(f"  the mover's own answer, which comes last: {own:.2f} ms")


def _peer_times(folder):
    peer = shutil.copytree(Path(__file__).parents[1] / "peer", folder / "peer")
    subprocess.run(
        [shutil.which("npm"), "install", "--silent", "--no-audit", "--no-fund", "--ignore-scripts"],
        cwd=peer,
        check=True,
    )
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    with subprocess.Popen(["node", "server.js", port], cwd=peer, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert any("ready" in line for line in server.stdout)
            players = ["node", "players.js", port, str(GAMES), str(PAUSE_MS)]
            return json.loads(subprocess.check_output(players, cwd=peer, timeout=90))
        finally:
            server.kill()


async def against_the_floor(server, folder):
    http, floor = Connection(server.port), []

    async def one_insert():
        await asyncio.sleep(PAUSE_MS / 1000)
        start = perf_counter()
        await http.request("/floor/", {"card": 1}, version=0)
        floor.append(1000 * (perf_counter() - start))
        await asyncio.sleep(PAUSE_MS / 1000)

    games = [
        [own for own, _ in await play(http, FULL_CASE, seed, between=one_insert)] for seed in range(GAMES)
    ]
    ours, insert = median(time for game in games for time in game), median(floor)
    print(f"A draw's own response: {ours:.2f} ms; one insert {insert:.2f} ms; {ours / insert:.2f}×")
    print(f"  in the first game: {median(games[0]):.2f} ms; {median(games[0]) / insert:.2f}×")


async def late_in_a_long_case(server, folder):
    short, long = repeated(1), repeated(-(-560 // FULL_CASE.size))
    for case in (short, long):
        (folder / "case.yaml").write_text(write_yaml(case), encoding="utf-8")
        server.run("importcase", folder / "case.yaml", "--publish")
    http, early, late = Connection(server.port), [], []
    for seed in range(GAMES):
        early += [own for own, _ in await play(http, short, seed, between=lambda: asyncio.sleep(0))][2:7]
        late += [own for own, _ in await play(http, long, seed, between=lambda: asyncio.sleep(0))][497:502]
    at_500, at_5 = median(late), median(early)
    print(f"Draw 500 of {long.size}: {at_500:.2f} ms; 5 of {short.size}: {at_5:.2f} ms; {at_500 / at_5:.2f}×")
