"""What the shelf says of a case, and taking one home."""

import zipfile
from io import BytesIO

import pytest
import yaml

from casefiles.cases.models import Case
from casefiles.frame.limits import DOWNLOADS
from tests.support.cases import SQUARE, chain_data, publish_data, teapot_data
from tests.support.table import soup, words

pytestmark = pytest.mark.django_db
HOME = "/cases/teapot/take-home/"


def shelve(title, **keys):
    publish_data(chain_data(2) | {"slug": title.lower(), "title": title, **keys})


def test_cases_stand_under_their_own_series(client):
    shelve("Loner")
    shelve("Extra", series="Abbey Tales")
    shelve("Abbot", series="abbey tales", chapter=1)
    shelve("First", series="Claire Harper", chapter=1)
    shelve("Family", series="Claire Harper")
    shelve("Tutorial", series="Claire Harper", chapter=0)
    page = soup(client.get("/"))
    assert [
        (words(one.h2), [words(title) for title in one.select("h3")]) for one in page.select(".series")
    ] == [
        ("The case files of Claire Harper", ["Tutorial", "Family", "First"]),
        ("abbey tales", ["Abbot", "Extra"]),
        ("Cases that stand alone", ["Loner"]),
    ]
    assert "Claire Harper" not in words(page.h1)


@pytest.mark.parametrize("address", ["/", "/cases/loner/"])
def test_a_case_says_whom_it_suits(client, address):
    shelve("Loner", age=12, difficulty="hard", content_note="A <b>drowning</b>.")
    said = words(soup(client.get(address)))
    assert "Age 12+ Hard" in said
    assert "Content note: A <b>drowning</b>." in said


@pytest.fixture
def offered():
    data = teapot_data() | {"slug": "teapot"}
    data["cards"][0] |= {"image": "square.svg", "alt": "A square"}
    draft = publish_data(data, {"square.svg": SQUARE})
    allow(visitors_may_print=True, visitors_may_download=True)
    draft.cards.update(text="Only in the draft")
    return draft


def allow(**switches):
    Case.objects.update(**switches)


def take(client, part, address=HOME):
    return client.post(address, {"warned": "on", "part": part})


def test_nothing_is_handed_over_before_the_warning_is_ticked(client, offered):
    assert soup(client.get("/cases/teapot/")).select_one(f"a[href='{HOME}']")
    for response in (client.get(HOME, {"warned": "on", "part": "zip"}), client.post(HOME, {"part": "cards"})):
        assert words(soup(response).h1) == "Spoilers ahead"


def test_visitors_get_the_published_edition_and_not_the_draft(client, offered):
    archive = zipfile.ZipFile(BytesIO(take(client, "zip").getvalue()))
    assert archive.namelist() == ["case.yaml", "square.svg"]
    assert yaml.safe_load(archive.read("case.yaml")) == offered.published.data
    printout = soup(take(client, "cards"))
    assert "Only in the draft" not in words(printout)
    assert len(printout.select(".front")) == offered.cards.count()
    assert client.get(printout.img["src"])["Content-Type"] == "image/svg+xml"


def test_each_switch_allows_its_own_thing(client, offered):
    picture = soup(take(client, "cards")).img["src"]
    allow(visitors_may_print=False)
    assert "does not offer that" in take(client, "papers").text
    assert client.get(picture).status_code == 404
    allow(visitors_may_print=True, visitors_may_download=False)
    assert "does not offer that" in take(client, "zip").text
    allow(visitors_may_print=False)
    assert take(client, "zip").status_code == 404
    assert "take-home" not in client.get("/cases/teapot/").text


def test_an_unlisted_case_needs_its_secret_link(client, offered):
    allow(unlisted=True)
    secret_home = f"/cases/teapot/invitation/{offered.secret}/take-home/"
    picture = soup(take(client, "cards", secret_home)).img["src"]
    assert client.get(picture).status_code == 200
    assert client.get(picture.replace(secret_home, HOME)).status_code == 404
    assert take(client, "zip").status_code == 404
    allow(published=None)
    assert take(client, "zip", secret_home).status_code == 404


def test_downloads_are_throttled(client, offered):
    assert all(take(client, "zip").getvalue()[:2] == b"PK" for _ in range(DOWNLOADS.allowed))
    refused = take(client, "zip")
    assert (refused.status_code, "Too many copies" in refused.text) == (429, True)
    assert take(client, "papers").status_code == 200
