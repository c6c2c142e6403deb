"""One table draws cards while a host or an author does something heavy. What is its slowest draw?"""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import count
from random import Random
from time import perf_counter, sleep

import httpx
import yaml
from bs4 import BeautifulSoup
from PIL import Image, ImageFilter

from tests.benchmarks.checking import generated
from tests.benchmarks.speed.clients import CSRF, Connection, Table
from tests.benchmarks.speed.decks import FULL_CASE, random_game
from tests.support.form_values import values_in

EVENT_TABLES = 500
PHOTOS = 200
DRAW_EVERY = 0.1
PREPARE = f"""
import json
from django.contrib.auth.models import User
from django.test import Client
from casefiles.cases.models import Case
from casefiles.formats.walkthrough import read_moves
from casefiles.play.models import Event
from casefiles.play.starting import start_game

edition = Case.objects.get(slug="{FULL_CASE.slug}").published
event = Event.objects.create(name="Sealed", edition=edition, sealed=True)
walkthrough = open("fixtures/cases/{FULL_CASE.slug}/walkthroughs/shortest.moves", encoding="utf-8").read()
moves = [move for _, move in read_moves(walkthrough)]
for number in range({EVENT_TABLES}):
    start_game(edition, f"{{number:032}}", moves=moves, team=f"Team {{number}}", event=event, sealed=True)
client = Client()
client.force_login(User.objects.create_superuser("busy"), "django.contrib.auth.backends.ModelBackend")
print(json.dumps([client.cookies["sessionid"].value, event.pk]))
"""


def big_case(cards):
    """With 20 questions, so that par is slow to find."""
    data = generated(cards, seed=1) | {"slug": f"big-{cards}", "title": f"{cards} cards"}
    data["questions"] = [question for seed in range(4) for question in generated(cards, seed)["questions"]]
    for question in data["questions"]:
        question["evidence"] = [{"cards": way["cards"]} for way in question["evidence"]]
    return yaml.safe_dump(data).encode()


def photo(size):
    grain = Image.frombytes("RGB", (400, 300), Random(1).randbytes(400 * 300 * 3))
    grain.resize(size).filter(ImageFilter.SHARPEN).save(file := BytesIO(), "JPEG", quality=90)
    return file.getvalue()


class Staff:
    """Somebody who is both host and author. Each method is one heavy job."""

    def __init__(self, server):
        session, self.event = json.loads(server.run("shell", "-c", PREPARE).splitlines()[-1])
        self.http = httpx.Client(
            base_url=server.url,
            cookies={"sessionid": session, "csrftoken": CSRF},
            headers={"X-CSRFToken": CSRF},
            follow_redirects=True,
            trust_env=False,
            timeout=600,
        )
        self.cases = {cards: big_case(cards) for cards in (1_000, 2_000)}
        self.photo, self.scan = photo((4_000, 3_000)), photo((7_000, 5_000))
        self.workbenches = {}

    def send(self, address, files=None, **fields):
        """Post a form, wait through its progress, and agree to its preview."""
        response = self.http.post(address, data=fields, files=files).raise_for_status()
        while "Refresh" in response.headers:
            response = self.http.get(response.headers["Refresh"].partition("url=")[2]).raise_for_status()
        if form := BeautifulSoup(response.text, "html.parser").select_one(
            "form:has([name=preview], [name=dealt])"
        ):
            inputs = form.select("input[name]:not([type=radio]), input[checked], button[name]")
            agreed = {one["name"]: one.get("value", "") for one in inputs}
            response = self.http.post(form.get("action") or address, data=agreed).raise_for_status()
        assert response.url.path.endswith("/change/"), response.url
        return response.url.path

    def open_a_sealed_event_of_500_tables(self):
        self.http.post(f"/host/events/{self.event}/run/", data={"open": 1, "sure": 1}).raise_for_status()

    def import_2000_and_1000_cards(self):
        for cards, file in self.cases.items():
            self.workbenches[cards] = self.send("/admin/files/import/", {"file": ("case.yaml", file)})

    def reload_the_1000_card_workbench_8_times_at_once(self):
        def reload(_):
            self.http.get(workbench).raise_for_status()
            par = workbench.replace("change/", "par/")
            while (
                self.http.post(par, headers={"HX-Request": "true"}, follow_redirects=False).status_code == 204
            ):
                sleep(1)

        workbench = self.workbenches[1_000]
        with ThreadPoolExecutor(8) as tabs:
            list(tabs.map(reload, range(8)))

    def shuffle_and_duplicate_2000_cards(self):
        self.send(self.workbenches[2_000].replace("change/", "renumber/"), shuffle=1)
        self.send(self.workbenches[2_000].replace("change/", "duplicate/"))

    def save_a_card_with_a_35_megapixel_scan(self):
        workbench = BeautifulSoup(self.http.get(self.workbenches[1_000]).text, "html.parser")
        card = workbench.select_one("a[href^='/admin/cases/card/'][href$='/change/']")["href"]
        self.send(card, {"upload": ("scan.jpg", self.scan)}, **values_in(self.http.get(card)))

    def place_200_photos(self):
        # Bytes after its end make each a file of its own, so that none is spared its cleaning.
        files = [
            ("photos", (f"{number}.jpg", self.photo + b"%d" % number)) for number in range(1, PHOTOS + 1)
        ]
        self.send(f"/admin/files/{self.workbenches[1_000].split('/')[-3]}/photos/", files)


async def draws_during(job, port):
    http, times = Connection(port), []
    for seed in count():
        table = await Table().open(http, FULL_CASE.slug)
        for action, fields in random_game(FULL_CASE, seed):
            times.append((await table.move(http, action, fields))[0])
            if job.done():
                return times
            await asyncio.sleep(DRAW_EVERY)


async def beside_heavy_work(server, folder):
    staff = Staff(server)
    await Table().open(Connection(server.port), FULL_CASE.slug)
    for work in (
        staff.open_a_sealed_event_of_500_tables,
        staff.import_2000_and_1000_cards,
        staff.reload_the_1000_card_workbench_8_times_at_once,
        staff.shuffle_and_duplicate_2000_cards,
        staff.save_a_card_with_a_35_megapixel_scan,
        staff.place_200_photos,
    ):
        start, job = perf_counter(), asyncio.create_task(asyncio.to_thread(work))
        times = await draws_during(job, server.port)
        await job
        name = work.__name__.replace("_", " ").capitalize()
        print(f"{name}: {perf_counter() - start:.1f} s; slowest of {len(times)} draws {max(times):.0f} ms")
