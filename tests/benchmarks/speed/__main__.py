import argparse
import asyncio
import tempfile
from functools import partial
from pathlib import Path

from tests.benchmarks.speed import board, crowd, draws, growth, mixed, screen
from tests.support.server import ROOT, Server

MEASURES = {
    "peer": draws.against_the_peer,
    "floor": draws.against_the_floor,
    "long": draws.late_in_a_long_case,
    "screen": screen.in_chromium,
    "board": board.in_chromium,
    "crowd": crowd.a_thousand_tables,
    "mixed": mixed.beside_heavy_work,
    "writing": growth.much_writing,
    "answers": growth.game_after_game_of_answers,
    "soak": growth.soak,
}

parser = argparse.ArgumentParser(
    description="Measure the real server on loopback. The peer needs Node.js and npm."
)
parser.add_argument("--only", choices=MEASURES, action="append")
parser.add_argument("--load", choices=mixed.LOADS, action="append", help="measure just this load of `mixed`")
parser.add_argument("--minutes", type=int, default=growth.SOAK_MINUTES, help="how long `soak` lasts")
options = parser.parse_args()
MEASURES["mixed"] = partial(mixed.beside_heavy_work, loads=options.load or mixed.LOADS)
MEASURES["soak"] = partial(growth.soak, minutes=options.minutes)
for name in options.only or (["mixed"] if options.load else MEASURES):
    with tempfile.TemporaryDirectory() as scratch:
        settings = {
            "DJANGO_SETTINGS_MODULE": "tests.benchmarks.speed.floor_settings",
            "PYTHONPATH": str(ROOT),
        }
        server = Server(Path(scratch) / "data", **settings).start()
        try:
            asyncio.run(MEASURES[name](server, Path(scratch)))
        finally:
            server.stop()
