"""In Chromium: the weight of a first visit, and the time from a click to the painted card."""

from statistics import median, quantiles

from playwright.async_api import async_playwright

from tests.benchmarks.speed.clients import Connection, Table
from tests.benchmarks.speed.decks import FULL_CASE, random_game
from tests.support.chromium import QUIET, find_chromium

GAMES = 3
WEIGHT = """() => performance.getEntries()
    .filter(one => one.transferSize && !one.name.endsWith('/picture'))
    .reduce((sum, one) => sum + one.transferSize, 0)"""
# A message posted from an animation frame is delivered once that frame has been painted.
CLICK = """card => new Promise(resolve => {
    const start = performance.now();
    document.addEventListener("table:updated", () => requestAnimationFrame(() => {
        const channel = new MessageChannel();
        const shown = document.getElementById(`page-${card}`);
        channel.port1.onmessage = () => resolve(shown && performance.now() - start);
        channel.port2.postMessage(0);
    }), { once: true });
    document.querySelector(`:is(#pause, #leads) [name=card][value="${card}"]`).click();
})"""


async def in_chromium(server, folder):
    http, times = Connection(server.port), []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium(playwright), args=QUIET)
        for seed in range(GAMES):
            table = await Table().open(http, FULL_CASE.slug)
            page = await browser.new_page(viewport={"width": 1920, "height": 1080})
            await page.goto(server.url + table.url, wait_until="networkidle")
            weight = await page.evaluate(WEIGHT)
            for action, fields in random_game(FULL_CASE, seed):
                if "card" in fields:
                    # The first click on a threshold shows the pause instead of a card.
                    times.append(
                        await page.evaluate(CLICK, fields["card"])
                        or await page.evaluate(CLICK, fields["card"])
                    )
                else:
                    await http.request(f"{table.url}{action}/", fields, version="")
                await page.wait_for_timeout(350)
            await page.close()
        await browser.close()
    print(f"Click to painted card: median {median(times):.0f} ms, p95 {quantiles(times, n=20)[-1]:.0f} ms")
    print(f"First visit to the table, pictures aside: {weight / 1000:.0f} KB")
