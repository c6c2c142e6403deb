"""Somebody who is both host and author, and the large things that they work on."""

import json
import sqlite3
from collections import defaultdict
from contextlib import closing
from io import BytesIO
from itertools import count
from random import Random

import httpx
import yaml
from bs4 import BeautifulSoup
from PIL import Image, ImageFilter

from tests.benchmarks.checking import generated
from tests.benchmarks.speed.clients import CSRF
from tests.benchmarks.speed.decks import FULL_CASE

QUESTIONS = 20
SIGN_IN = """
from django.contrib.auth.models import User
from django.test import Client

client = Client()
client.force_login(User.objects.create_superuser("busy"), "django.contrib.auth.backends.ModelBackend")
answer = client.cookies["sessionid"].value
"""
IMPORT = """
from pathlib import Path
from django.contrib.auth.models import User
from casefiles.cases.importing import import_bundle
from casefiles.formats.bundle import read_path

answer = import_bundle(read_path(Path({path!r})), user=User.objects.get(username="busy")).pk
"""
EVENT = """
from django.db import transaction
from casefiles.cases.models import Case
from casefiles.formats.walkthrough import read_moves
from casefiles.play.models import Event, Seat
from casefiles.play.starting import start_game

edition = Case.objects.get(slug={slug!r}).published
event = Event.objects.create(name="Sealed", edition=edition, sealed=True)
with open("fixtures/cases/{slug}/walkthroughs/shortest.moves", encoding="utf-8") as walkthrough:
    *moves, finish = [move for _, move in read_moves(walkthrough.read())]
moves += [finish] * {finished}
with transaction.atomic():
    for n in range({tables}):
        start_game(edition, str(n).zfill(32), moves=moves, team=str(n), event=event, sealed=True)
answer = event.pk, list(Seat.objects.filter(game__event=event).values_list("token", "game__version"))
"""


def big_case(cards, slug, seed=1):
    """With 20 questions, so that par is slow to find, and a citation on each card for a shuffle to reword."""
    data = generated(cards, seed) | {"slug": slug, "title": slug}
    data["questions"] = [one for seed in range(QUESTIONS // 5) for one in generated(cards, seed)["questions"]]
    for question in data["questions"]:
        question["evidence"] = [{"cards": way["cards"]} for way in question["evidence"]]
    for card in data["cards"]:
        card["text"] += f"See card {(card['number'] + seed) % cards + 1}."
    return yaml.safe_dump(data).encode()


def _grain():
    return Image.frombytes("RGB", (400, 300), Random(1).randbytes(400 * 300 * 3))


def photos(number):
    """Of 12 megapixels. Two entries of the quantisation table make each a picture of its own."""
    _grain().resize((4_000, 3_000)).filter(ImageFilter.SHARPEN).save(file := BytesIO(), "JPEG", quality=90)
    photo = file.getvalue()
    at = photo.index(b"\xff\xdb") + 6
    return [photo[:at] + bytes([1 + n // 15, 1 + n % 15]) + photo[at + 2 :] for n in range(number)]


def scan():
    """An A4 page at 600 dpi, as a PNG, which cannot be decoded at a fraction of its size as a JPEG can."""
    _grain().resize((4_960, 7_016), Image.Resampling.NEAREST).save(file := BytesIO(), "PNG")
    return file.getvalue()


class Staff:
    def __init__(self, server, folder):
        self.server, self.folder = server, folder
        self.findings = []
        self.slugs = (f"big-{number}" for number in count(1))
        self.http = httpx.Client(
            base_url=server.url,
            cookies={"sessionid": self._prepare(SIGN_IN), "csrftoken": CSRF},
            headers={"X-CSRFToken": CSRF},
            # Or a pause in which the server hangs up on an idle connection could fail a load.
            limits=httpx.Limits(max_keepalive_connections=0),
            follow_redirects=True,
            trust_env=False,
            timeout=600,
        )

    def _prepare(self, script):
        """In another process, so that the server has nothing of it cached."""
        printed = self.server.run("shell", "-c", f"{script}\nimport json\nprint(json.dumps(answer))")
        return json.loads(printed.splitlines()[-1])

    def new_draft(self, cards):
        slug = next(self.slugs)
        (path := self.folder / f"{slug}.yaml").write_bytes(big_case(cards, slug))
        return self._prepare(IMPORT.format(path=str(path)))

    def new_event(self, tables, finished):
        """Its id, and each table's token and version."""
        return self._prepare(EVENT.format(slug=FULL_CASE.slug, tables=tables, finished=finished))

    def sql(self, statement, *values):
        """The first value that it gives, straight from the server's database."""
        with (
            closing(sqlite3.connect(self.server.folder / "suspects.sqlite3", timeout=20)) as database,
            database,
        ):
            return next(iter(database.execute(statement, values).fetchone() or ()), None)

    def get(self, address):
        return self.http.get(address).raise_for_status()

    def send(self, address, files=None, **fields):
        """Post a form, wait through its progress, agree to its preview, and load the page that follows."""
        response = self.http.post(address, data=fields, files=files).raise_for_status()
        while "Refresh" in response.headers:
            response = self.get(response.headers["Refresh"].partition("url=")[2])
        if 'name="preview"' not in response.text and 'name="dealt"' not in response.text:
            return response
        form = BeautifulSoup(response.text, "html.parser").select_one(
            "form:has([name=preview], [name=dealt])"
        )
        agreed = defaultdict(list)
        for one in form.select("input[name]"):
            if one.get("type") not in ("radio", "checkbox", "submit") or one.has_attr("checked"):
                agreed[one["name"]].append(one.get("value", ""))
        return self.http.post(form.get("action") or address, data=agreed).raise_for_status()
