"""One table draws cards while a host or an author does something heavy. What is its slowest draw?

Each load ends by looking in the database for what it should have done, so that a failure is never quick.
"""

import asyncio
import multiprocessing
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import count
from statistics import median
from time import perf_counter, sleep

import yaml

from tests.benchmarks.speed.clients import Connection, Table
from tests.benchmarks.speed.decks import FULL_CASE, random_game
from tests.benchmarks.speed.staff import QUESTIONS, Staff, big_case, photos, scan
from tests.support.form_values import values_in

CARDS = 2_000
PHOTOS = 200
TARGET_MS = 250
# A stall that begins during the pause looks this much shorter.
PAUSE = 0.02
PATIENCE = 600


async def play_until_told(port, pipe):
    """Starting the next game counts as a draw, or a stall could pass unseen meanwhile."""
    http, times, games = Connection(port), [], [random_game(FULL_CASE, seed) for seed in range(5)]
    table = await Table().open(http, FULL_CASE.slug)
    pipe.send("ready")
    for number in count():
        for action, fields in games[number % len(games)]:
            times.append((await table.move(http, action, fields))[0])
            if pipe.poll(PAUSE):
                return pipe.send(times)
        start = perf_counter()
        table = await Table().open(http, FULL_CASE.slug)
        times.append(1000 * (perf_counter() - start))


def play(port, pipe):
    asyncio.run(play_until_told(port, pipe))


@contextmanager
def beside_a_table(staff, name):
    """The table has a process of its own, so that the load's client is no part of its figures."""
    ours, theirs = multiprocessing.Pipe()
    table = multiprocessing.get_context("spawn").Process(target=play, args=(staff.server.port, theirs))
    table.start()
    theirs.close()
    try:
        ours.recv()
        start = perf_counter()
        yield
        took = perf_counter() - start
        ours.send("stop")
        times = ours.recv()
    finally:
        table.kill()
        table.join()
    staff.findings.append(
        f"{name}: {took:.1f} s; {len(times)} draws, median {median(times):.0f} ms, "
        f"slowest {max(times):.0f} ms{'' if max(times) < TARGET_MS else ', MISSED'}"
    )


def wait_until(is_done):
    give_up = perf_counter() + PATIENCE
    while not is_done():
        assert perf_counter() < give_up, "The load never ended."
        sleep(1)


def tool(draft, name):
    return f"/admin/cases/case/{draft}/{name}/"


def cards_in(staff, draft):
    return staff.sql("SELECT count(*) FROM cases_card WHERE case_id = ?", draft)


def nothing(staff):
    with beside_a_table(staff, "Nothing else"):
        sleep(5)


def break_a_seal(staff, tables):
    event, seats = staff.new_event(tables, finished=True)

    async def until_every_screen_has_it():
        screens = [Table() for _ in seats]
        for screen, (token, version) in zip(screens, seats, strict=True):
            screen.seats, screen.version = [f"/table/{token}/"], version
            await screen.listen(staff.server.port)
            screen.version += 1
        with beside_a_table(staff, f"Open a sealed event of {tables} tables, each with a screen"):
            await asyncio.to_thread(staff.send, f"/host/events/{event}/run/", open=1, sure=1)
            await asyncio.wait_for(asyncio.gather(*(one.hear(one.sockets[0]) for one in screens)), PATIENCE)
        await asyncio.gather(*(screen.close() for screen in screens))

    asyncio.run(until_every_screen_has_it())
    opened = "SELECT count(*) FROM play_game WHERE event_id = ? AND finished_at NOTNULL AND NOT sealed"
    assert staff.sql(opened, event) == tables


def collect_sheets(staff, tables=500):
    event, _seats = staff.new_event(tables, finished=False)
    finished = "SELECT count(*) FROM play_game WHERE event_id = ? AND finished_at NOTNULL"
    with beside_a_table(staff, f"Collect the sheets of {tables} tables"):
        # As when the minute's warning has run out.
        staff.sql("UPDATE play_event SET collect_at = datetime('now') WHERE id = ?", event)
        wait_until(lambda: staff.sql(finished, event) == tables)


def wait_for_par(staff, draft):
    """As the workbench's own script does."""
    assert "Working out par" in staff.get(tool(draft, "change")).text or has_par(staff, draft)
    ask = partial(staff.http.post, tool(draft, "par"), headers={"HX-Request": "true"})
    wait_until(lambda: ask().raise_for_status().status_code != 204)
    assert has_par(staff, draft)


def has_par(staff, draft):
    pars = staff.sql("SELECT json_array_length(report, '$.pars') FROM cases_checkup WHERE case_id = ?", draft)
    return pars == QUESTIONS + 1


def reload_the_workbench(staff):
    draft = staff.new_draft(1_000)
    with beside_a_table(staff, "Load a 1,000-card workbench 8 times at once"), ThreadPoolExecutor(8) as tabs:
        list(tabs.map(partial(wait_for_par, staff), [draft] * 8))


def find_par_and_publish(staff):
    draft = staff.new_draft(CARDS)
    with beside_a_table(staff, f"Find par for {CARDS:,} cards and {QUESTIONS} questions"):
        wait_for_par(staff, draft)
    with beside_a_table(staff, "Publish that case"):
        staff.send(tool(draft, "publish"), audience="unlisted")
    assert staff.sql("SELECT published_id FROM cases_case WHERE id = ?", draft)


def play_test(staff):
    draft = staff.new_draft(CARDS)
    with beside_a_table(staff, f"Play-test from card {CARDS:,}"):
        staff.send(f"/admin/play-test/{draft}/", start=CARDS)
    games = "SELECT drawn FROM play_game JOIN cases_edition e ON e.id = edition_id WHERE e.case_id = ?"
    assert staff.sql(games, draft)


def save_pictures(staff):
    draft = staff.new_draft(CARDS)
    pictures = {
        "a 12-megapixel photo": ("photo.jpg", *photos(1)),
        "a 35-megapixel scan": ("scan.png", scan()),
    }
    for number, (name, upload) in enumerate(pictures.items(), 10):
        card = staff.sql("SELECT id FROM cases_card WHERE case_id = ? AND number = ?", draft, number)
        values = values_in(staff.get(page := f"/admin/cases/card/{card}/change/"))
        with beside_a_table(staff, f"Save one of {CARDS:,} cards with {name}"):
            staff.send(page, {"upload": upload}, **values)
        assert staff.sql("SELECT picture_id FROM cases_card WHERE id = ?", card)


def place_photos(staff):
    draft = staff.new_draft(CARDS)
    files = [("photos", (f"{number}.jpg", photo)) for number, photo in enumerate(photos(PHOTOS), 1)]
    with beside_a_table(staff, f"Place {PHOTOS} photos of 12 megapixels among {CARDS:,} cards"):
        staff.send(f"/admin/files/{draft}/photos/", files)
    placed = "SELECT count(DISTINCT file) FROM cases_card c JOIN cases_picture p ON p.id = picture_id"
    assert staff.sql(f"{placed} WHERE c.case_id = ?", draft) == PHOTOS


def import_cases(staff):
    slug = next(staff.slugs)
    saying = (
        "SELECT count(*) FROM cases_card JOIN cases_case c ON c.id = case_id WHERE slug = ? AND text LIKE ?"
    )
    for name, seed in ((f"Import {CARDS:,} cards", 1), (f"Import {CARDS:,} others over them", 2)):
        file = big_case(CARDS, slug, seed)
        with beside_a_table(staff, name):
            staff.send("/admin/files/import/", {"file": ("case.yaml", file)})
        assert staff.sql(saying, slug, "%") == CARDS
        assert staff.sql(f"{saying} AND number = 1", slug, f"%See card {seed + 2}.") == 1
    one_card = {
        "format": 1,
        "slug": slug,
        "title": slug,
        "cards": [{"number": 1, "title": "One", "text": "."}],
    }
    with beside_a_table(staff, "Import one card over them"):
        staff.send("/admin/files/import/", {"file": ("case.yaml", yaml.safe_dump(one_card))})
    assert staff.sql(saying, slug, "%") == 1


def shuffle(staff):
    draft = staff.new_draft(CARDS)
    with beside_a_table(staff, f"Shuffle {CARDS:,} cards, and reword each"):
        staff.send(tool(draft, "renumber"), shuffle=1)
    moved = "SELECT count(*) FROM cases_card WHERE case_id = ? AND title != 'Card ' || number"
    # Each title cites its own card, so it is in step only if both were changed.
    assert staff.sql(moved, draft) == 0
    assert staff.sql("SELECT count(DISTINCT id - number) FROM cases_card WHERE case_id = ?", draft) > 1


def duplicate(staff):
    draft = staff.new_draft(CARDS)
    with beside_a_table(staff, f"Duplicate {CARDS:,} cards"):
        staff.send(tool(draft, "duplicate"))
    copy = staff.sql("SELECT max(id) FROM cases_case")
    assert copy != draft and cards_in(staff, copy) == CARDS


def delete(staff):
    draft = staff.new_draft(CARDS)
    assert cards_in(staff, draft) == CARDS
    with beside_a_table(staff, f"Delete a case of {CARDS:,} cards"):
        staff.send(tool(draft, "delete"), post="yes")
    assert cards_in(staff, draft) == 0


LOADS = {
    "nothing": nothing,
    "seal-100": partial(break_a_seal, tables=100),
    "seal-500": partial(break_a_seal, tables=500),
    "collect": collect_sheets,
    "workbench": reload_the_workbench,
    "par": find_par_and_publish,
    "play-test": play_test,
    "card": save_pictures,
    "photos": place_photos,
    "import": import_cases,
    "shuffle": shuffle,
    "duplicate": duplicate,
    "delete": delete,
}


async def beside_heavy_work(server, folder, loads=LOADS):
    staff = Staff(server, folder)
    for name in loads:
        await asyncio.to_thread(LOADS[name], staff)
        # Only now, when the load has shown that it did its work.
        print(*staff.findings, sep="\n", flush=True)
        staff.findings.clear()
