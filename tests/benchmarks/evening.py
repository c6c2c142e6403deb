"""One event of 500 tables: `python -m tests.benchmarks.evening [TABLES]`.

The tables play a full-length case at random, and a third of the wild guesses are one table's alone. Pages
are asked for through Django's test client. While the host acts on every table, another thread makes moves
at a game outside the event, and the slowest of those is reported. The database is a real SQLite file.
"""

import os
import random
import sys
import tempfile
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from tests.benchmarks.scores import BUDGET_MS, GUESSES, SLUG, measure, random_moves

WAIT_BUDGET_MS = 250
FEW = 20
DISTINCT_GAMES = 100
PAUSE_SECONDS = 0.02


def seat_tables(event, count, chance):
    """Their moves are stored in bulk, which is far quicker than making them."""
    from django.db import transaction

    from casefiles.play.deck import deck_for
    from casefiles.play.models import Game, Move
    from casefiles.play.starting import start_game
    from casefiles.rules.game import replay
    from casefiles.rules.moves import Answer, Finish
    from casefiles.rules.records import move_to_data, state_to_data

    case = deck_for(event.edition.digest).case
    games = [random_moves(case, chance) for _ in range(DISTINCT_GAMES)]
    with transaction.atomic():
        for number in range(count):
            moves = [
                replace(move, text=f"{move.text} number {number}")
                if isinstance(move, Answer) and move.text in GUESSES and chance.random() < 1 / 3
                else move
                for move in games[number % DISTINCT_GAMES]
                if not isinstance(move, Finish)
            ]
            table = start_game(
                event.edition, uuid.uuid4().hex, team=f"Team {number}", event=event, sealed=True
            )
            Move.objects.bulk_create(
                Move(game_id=table.game_id, sequence=sequence, kind=kind, data=data)
                for sequence, (kind, data) in enumerate(map(move_to_data, moves), 1)
            )
            state = replay(case, moves)
            columns = {"summary": state_to_data(state), "move_count": len(moves), "drawn": len(state.drawn)}
            Game.objects.filter(pk=table.game_id).update(**columns)


def slowest_draw_during(box, act):
    """In seconds: how long `act` took, and the slowest draw or undo at another table meanwhile."""
    from django.db import connection

    from tests.support.scores import played

    table, times = played(box), []
    table.client.defaults["HTTP_HOST"] = "localhost"

    def timed():
        began = time.perf_counter()
        act()
        connection.close()
        return time.perf_counter() - began

    def draw_and_undo():
        for action, fields in (("take", {"card": 1}), ("undo", {"latest": 1})):
            began = time.perf_counter()
            assert "X-Declined" not in table.htmx(action, **fields).headers
            times.append(time.perf_counter() - began)
            time.sleep(PAUSE_SECONDS)

    draw_and_undo()
    times.clear()
    with ThreadPoolExecutor(1) as pool:
        acting = pool.submit(timed)
        while not (times and acting.done()):
            draw_and_undo()
    return acting.result(), max(times)


def run(tables):
    from django.utils import timezone

    from casefiles.play import evening, events
    from casefiles.play.models import Event
    from casefiles.scores import marking
    from tests.support.cases import BUNDLED, publish_data, publish_file
    from tests.support.staff import staff_client

    chance, faults = random.Random(1), []
    edition = publish_file(BUNDLED / SLUG / "case.yaml").published
    box = publish_data({"format": 1, "slug": "box", "title": "A Box", "deck": 9})
    host = staff_client("host", "Hosts")
    host.defaults["HTTP_HOST"] = "localhost"
    small, large = (
        Event.objects.create(name="Night", edition=edition, sealed=True, host_marks=True) for _ in "ab"
    )
    seat_tables(small, FEW, chance)
    seat_tables(large, tables, chance)
    host.post(f"/host/events/{large.pk}/marking/", {"spoilers": ""})

    def cpu_for(path):
        began = time.process_time()
        host.get(path)
        return 1000 * (time.process_time() - began)

    def page(name, path):
        few = measure(host, path.format(small))[1]
        first, cpu = (cpu_for(path.format(large)) for _ in range(2))
        median, queries = measure(host, path.format(large))
        print(f"{name:32}{median:7.0f} ms (CPU: {first:.0f} the first time, then {cpu:.0f})", end="; ")
        print(f"{few} queries at {FEW} tables, {queries} at {tables}")
        faults.append(median > BUDGET_MS or queries != few)

    def step(name, act):
        act(small)
        took, slowest = slowest_draw_during(box, lambda: act(large))
        print(f"{name:32}{1000 * took:7.0f} ms; slowest draw elsewhere {1000 * slowest:.0f} ms")
        faults.append(1000 * slowest > WAIT_BUDGET_MS)

    def collect(event):
        Event.objects.filter(pk=event.pk).update(collect_at=timezone.now())
        evening.keep_time()

    page("board, playing", "/events/{.key}/board/")
    step("a message to every table", lambda event: evening.announce(event.pk, "Soup is served"))
    step("collecting the sheets", collect)
    page("marking", "/host/events/{.pk}/marking/")
    step("marking a group", lambda event: marking.mark(event, marking.groups_of(event)[0], "right", "host"))
    step("breaking the seal", lambda event: events.open_solutions(event.pk))
    page("board, ranked", "/events/{.key}/board/")
    page("host's page, ranked", "/host/events/{.pk}/")
    return not any(faults)


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="suspects.settings", SUSPECTS_DATA_DIR=folder, DATABASE_URL=""
        )
        import django

        django.setup()
        from django.core.management import call_command

        call_command("migrate", verbosity=0)
        passed = run(int(sys.argv[1]) if sys.argv[1:] else 500)
    sys.exit(None if passed else "A page or a draw was over its budget, or a page's queries grew.")


if __name__ == "__main__":
    main()
