"""In Chromium, with 62 cards: how soon the board is painted, and how smoothly a card is dragged across it."""

from itertools import pairwise
from statistics import median
from time import perf_counter

from playwright.async_api import async_playwright

from casefiles.formats.bundle import read_path
from tests.benchmarks.speed.clients import Connection, Table
from tests.benchmarks.speed.decks import random_game
from tests.benchmarks.speed.screen import WEIGHT
from tests.support.chromium import QUIET, find_chromium
from tests.support.server import ROOT

CASE = read_path(ROOT / "fixtures" / "cases" / "the-saint-of-the-swallow-works").reading.case
PILES = 6
VISITS = 5
DRAG_STEPS = 120
SLOW_FRAME_MS = 33
# A message posted from an animation frame is delivered once that frame has been painted.
OPEN = """() => new Promise(resolve => {
    const start = performance.now();
    const wait = () => {
        if (!document.querySelector(".view.live .pinboard")) return requestAnimationFrame(wait);
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now() - start);
        channel.port2.postMessage(0);
    };
    document.querySelector(".tabs [data-tab-link=board]").click();
    requestAnimationFrame(wait);
})"""
PICTURES_LOADED = "() => [...document.querySelectorAll('#board img')].every(one => one.naturalWidth)"
COUNT_FRAMES = """() => {
    window.frameTimes = [];
    const count = (time) => frameTimes.push(time) && requestAnimationFrame(count);
    requestAnimationFrame(count);
}"""


async def arranged_table(http):
    """Every card that one game can draw, with half of them filed, tied and noted."""
    table, cards = await Table().open(http, CASE.slug), []

    async def post(action, **fields):
        await http.request(f"{table.url}{action}/", fields, version="")

    for action, fields in random_game(CASE, seed=0):
        await post(action, **fields)
        cards += [fields["card"]] if "card" in fields else []
    for pile in range(PILES):
        filed = cards[pile :: 2 * PILES]
        await post("board/file", page=filed, name=f"Suspect {pile + 1}")
        await post("board/sticky", text="Where was he at ten?", on=filed[0])
        await post("board/tie", page=[filed[1], cards[pile + PILES]], label="saw him")
    return table, cards


async def frames_of_a_drag(page, card):
    """The milliseconds between frames, while the card is carried over the whole board."""
    box = await page.locator(f"#board-{card}").bounding_box()
    await page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    await page.mouse.down()
    await page.evaluate(COUNT_FRAMES)
    for x, y in ((1800, 300), (150, 900)):
        await page.mouse.move(x, y, steps=DRAG_STEPS // 2)
    assert await page.locator(".carried").count() == 1
    times = await page.evaluate("frameTimes")
    await page.mouse.up()
    return [later - earlier for earlier, later in pairwise(times)]


async def in_chromium(server, folder):
    table, cards = await arranged_table(Connection(server.port))
    openings, with_pictures, frames = [], [], []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium(playwright), args=QUIET)
        for visit in range(VISITS):
            # Each page has an empty cache, so the time includes fetching the board's script.
            page = await browser.new_page(viewport={"width": 1920, "height": 1080})
            await page.goto(server.url + table.url, wait_until="networkidle")
            weight = await page.evaluate(WEIGHT)
            start = perf_counter()
            openings.append(await page.evaluate(OPEN))
            await page.wait_for_function(PICTURES_LOADED)
            with_pictures.append(1000 * (perf_counter() - start))
            await page.wait_for_timeout(500)
            with_board = await page.evaluate(WEIGHT)
            frames += await frames_of_a_drag(page, cards[visit])
            await page.close()
        await browser.close()
    quick = sum(frame < SLOW_FRAME_MS for frame in frames) / len(frames)
    print(f"Opening a board of {len(cards)}: median {median(openings):.0f} ms, most {max(openings):.0f} ms")
    print(f"  until its last picture has arrived: median {median(with_pictures):.0f} ms")
    print(f"Frames of a drag under {SLOW_FRAME_MS} ms: {quick:.1%} of {len(frames)}")
    print(f"First visit, pictures aside: {weight / 1000:.0f} KB; {with_board / 1000:.0f} KB with the board")
