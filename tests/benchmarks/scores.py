"""The hosts' pages with 10,000 games stored: `python -m tests.benchmarks.scores [GAMES]`.

All the games are of one full-length case, which is the worst case for its leaderboard and charts. Three
hundred are played through the rules at random, and the rest are copies of those under other names. Pages
are asked for through Django's test client, so the times cover everything but the network.
`tests.benchmarks.evening` has the pages of one large event.
"""

import copy
import os
import random
import statistics
import sys
import time
import uuid
from datetime import timedelta

BUDGET_MS = 200
ORIGINALS = 300
EVENT_TABLES = 100
REPEATS = 9
SLUG = "kipper-king"
GUESSES = ["the butler", "poison", "money", "jealousy", "in the cellar", "at midnight", "an accident"]


def random_moves(case, chance):
    from casefiles.rules import leads
    from casefiles.rules.game import play
    from casefiles.rules.moves import Answer, Compare, Draw, Finish, Hint, Open
    from casefiles.rules.state import State

    state, moves, length = State(), [], chance.randint(22, case.size)
    due = {number: chance.randint(12, length) for number in range(1, len(case.questions) + 1)}
    while state.count < length:
        free = [Open(letter) for letter in leads.openable(case, state)]
        free += [
            Compare(*link.cards)
            for link in case.links
            if link.id not in state.links and state.held.issuperset(link.cards)
        ]
        step = free[:1] or [Draw(chance.choice(leads.drawable(case, state)))]
        for number in [number for number, count in due.items() if count == state.count]:
            question = case.questions[number - 1]
            right = " and ".join(line[0] for line in question.accept)
            wrong = chance.choice([*question.reject, *GUESSES])
            step += [Hint(number)] * (chance.random() < 0.1)
            step.append(Answer(number, right if chance.random() < 0.65 else wrong))
            del due[number]
        for move in step:
            state = play(case, state, move)
        moves += step
    return moves + [Finish()] * (chance.random() < 0.95)


def play_originals(edition, event, count, chance):
    from casefiles.play.deck import deck_for
    from casefiles.play.starting import start_game

    case = deck_for(edition.digest).case
    for number in range(count):
        moves, at = random_moves(case, chance), event if number < EVENT_TABLES else None
        start_game(edition, uuid.uuid4().hex, moves=moves, team=f"Team {number}", event=at)


def add_copies(count, chance):
    """Their moves are not copied: no list or chart reads moves."""
    from casefiles.play.models import Game, Miss, Result

    originals = list(Game.objects.all())
    results = {result.game_id: result for result in Result.objects.prefetch_related("misses")}
    games, copied, misses = [], [], []

    def like(row, **changes):
        row = copy.copy(row)
        for name, value in changes.items():
            setattr(row, name, value)
        return row

    for number in range(count):
        original = originals[number % len(originals)]
        own = {
            "team": f"Team {chance.randrange(3_000)}",
            "started_at": original.started_at - timedelta(minutes=chance.randrange(500_000)),
        }
        games.append(like(original, id=uuid.uuid4(), event=None, **own))
        if result := results.get(original.pk):
            copied.append(like(result, id=None, game=games[-1], **own))
            for miss in result.misses.all():
                # A third of the wrong answers are one table's alone.
                text = f"{miss.text} {number}" if chance.random() < 1 / 3 else miss.text
                misses.append((copied[-1], like(miss, id=None, text=text, words=text.lower())))
    Game.objects.bulk_create(games)
    Result.objects.bulk_create(copied)
    Miss.objects.bulk_create(like(miss, result=result) for result, miss in misses)


def measure(client, path):
    """The median time in milliseconds, and the number of queries."""
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    assert client.get(path).status_code == 200, path
    with CaptureQueriesContext(connection) as queries:
        client.get(path)
        count = len(queries)
    times = []
    for _ in range(REPEATS):
        began = time.perf_counter()
        client.get(path)
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times), count


def run(games):
    from django.db import transaction

    from casefiles.play.models import Event
    from tests.support.cases import BUNDLED, publish_file
    from tests.support.staff import staff_client

    chance = random.Random(1)
    edition = publish_file(BUNDLED / SLUG / "case.yaml").published
    event = Event.objects.create(name="Club night", edition=edition)
    host = staff_client("host", "Hosts")
    host.defaults["HTTP_HOST"] = "localhost"
    host.post(f"/host/cases/{SLUG}/charts/", {"spoilers": ""})
    pages = {
        "games": "/host/",
        "games, last page by score": "/host/?sort=-score&page=9999",
        "games, by case title": "/host/?sort=case",
        "games, filtered": f"/host/?case={SLUG}&team=team+1&mode=scored&since=2000-01-01",
        "cases": "/host/cases/",
        "leaderboard": f"/host/cases/{SLUG}/",
        "series": f"/host/series/?name={edition.series}",
        "charts, with spoilers": f"/host/cases/{SLUG}/charts/",
        "events": "/host/events/",
        f"board of {EVENT_TABLES} tables": f"/events/{event.key}/board/",
    }
    with transaction.atomic():
        play_originals(edition, event, min(games, ORIGINALS), chance)
    few = {name: measure(host, path)[1] for name, path in pages.items()}
    add_copies(games - ORIGINALS, chance)
    print(f"{'page':30}{'median ms':>10}   queries at {ORIGINALS} and at {games:,} games")
    passed = True
    for name, path in pages.items():
        median, queries = measure(host, path)
        passed &= median <= BUDGET_MS and queries == few[name]
        print(f"{name:30}{median:10.1f}   {few[name]}, {queries}")
    return passed


def main():
    # These settings make a scratch data folder, and remove it at the end.
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    import django

    django.setup()
    from django.test.utils import setup_databases, teardown_databases

    databases = setup_databases(verbosity=0, interactive=False)
    try:
        passed = run(int(sys.argv[1]) if sys.argv[1:] else 10_000)
    finally:
        teardown_databases(databases, verbosity=0)
    sys.exit(None if passed else f"A page took over {BUDGET_MS} ms, or its queries grew.")


if __name__ == "__main__":
    main()
