"""A marker word is planted in everything hidden. No response may hold one before its time."""

import re
from itertools import combinations

import pytest

from casefiles.play.access import ticket_for
from casefiles.play.snapshot import current
from casefiles.play.updates import update_html
from tests.support.cases import SQUARE, publish_data, teapot_data
from tests.support.table import Seat

MARKER = r"zz(?:page\w+?zz|(?:file|svg|symbol|link|conclusion|answer|accept|reject|hint|rating)[a-z]*)"
PICTURE = SQUARE.replace(b"<rect", b"<title>zzsvgtitle</title><!-- zzsvgcomment --><rect")


@pytest.fixture
def marked(db):
    data = teapot_data()
    data["solution"] = {"text": data["solution"]}
    pages = {
        "solution": data["solution"],
        "A": data["documents"][0],
        **{card["number"]: card for card in data["cards"]},
    }
    for key, page in pages.items():
        page.update(text=f"zzpage{key}zz", alt=f"zzpage{key}zz", image=f"zzfile{key}.svg")
        if key != "solution":
            page["title"] = f"zzpage{key}zz"
        for action in page.get("actions", []):
            action["label"] = f"zzpage{key}zz"
    pages[3]["unlock"]["label"] = "zzsymbollock"
    pages[10]["unlock"] = {"links": ["zzlinkid"], "label": "zzlinklock"}
    data["links"][0].update(id="zzlinkid", conclusion="zzconclusion")
    for question in data["questions"]:
        question.update(
            answer="zzanswer",
            accept=["zzaccept"],
            reject=["zzreject"],
            hints=["zzhintone", "zzhinttwo"],
            evidence={"cards": [1]},
        )
    data["ratings"] = [{"from": 0, "text": "zzrating"}]
    return publish_data(data, {page["image"]: PICTURE for page in pages.values()})


def markers_within_reach(seat):
    """From every address that a seat could ask for, whole and as an update."""
    keys = [*range(1, 14), "A", "B", "cover", "introduction", "solution"]
    paths = ["", "envelope/", "debrief/", "search/?q=zz", "search/?kind=object", "?tab=notes&about=3"]
    paths += ["?tab=board", "side-by-side/?page=introduction&page=3", "side-by-side/?page=1&page=solution"]
    paths += [f"pages/{key}/{rest}" for key in keys for rest in ("", "picture")]
    responses = [seat.get(path, hx_request="true" if "pages" in path else "") for path in paths]
    responses += [seat.get(hx_request="true"), seat.client.get("/"), seat.client.get("/cases/cold-teapot/")]
    responses += [
        seat.htmx("pin", page=3, pinned=0),
        seat.htmx("board/file", page=["introduction", 3], name="Unread"),
        seat.htmx("take", card=8),
        seat.htmx("compare", pair=[3, 10]),
    ]
    return {
        word for response in responses for word in re.findall(MARKER, f"{response.headers}{response.text}")
    }


def markers_in_updates(seats, versions):
    """From the update between every two versions, as a socket or a reply would carry it."""
    return {
        word
        for seat in seats
        for old, new in combinations(versions, 2)
        for word in re.findall(MARKER, update_html(ticket_for(seat.token), old, new, "en"))
    }


def test_no_response_holds_a_marker_early(marked):
    table = Seat.start("cold-teapot")
    phone = table.join("Ana")
    revealed, versions = set(), [current(table.game_id)]
    for moves, news in [
        ("answer 1 a guess", []),
        ("draw 1", ["zzpage1zz"]),
        ("open A", ["zzpageAzz"]),
        ("draw 7; draw 9; draw 4", ["zzpage7zz", "zzpage9zz", "zzpage4zz", "zzsymbollock"]),
        ("compare 7 9; hint 1", ["zzhintone"]),
        ("compare 4 9", ["zzconclusion", "zzlinklock"]),
    ]:
        for move in moves.split(";"):
            versions.append(current(table.play(move).game_id))
        revealed.update(news)
        assert markers_in_updates([table, phone], versions) == revealed, moves
        assert markers_within_reach(table) == markers_within_reach(phone) == revealed, moves
    assert {"zzpagesolutionzz", "zzanswer", "zzpage3zz"} <= markers_within_reach(table.play("finish"))


@pytest.mark.parametrize("page", ["2", "99", "A", "solution"])
def test_a_hidden_page_and_its_picture_give_404(marked, page):
    table = Seat.start("cold-teapot").play("draw 1")
    assert [
        table.get(f"pages/{key}/{rest}").status_code for key in (1, page) for rest in ("", "picture")
    ] == [200, 200, 404, 404]


def test_a_line_and_a_mark_have_the_same_markup(table):
    table.play("draw 1; draw 4; draw 2")
    link, mark = (
        re.sub(r'y[12]="[\d.]+%"', "", str(table.page(f"pages/{n}/").select_one("#reader .lines")))
        for n in (4, 2)
    )
    assert link == mark and "line-green" in link


def test_a_sealed_game_shows_nothing_of_the_solution_when_it_ends(marked):
    table = Seat.start("cold-teapot")
    type(table.game).objects.update(sealed=True, version=1)
    assert markers_within_reach(table.play("answer 1 a guess; finish")) == set()
    assert "sealed until every table is done" in table.get().text


def test_what_was_missed_is_listed_only_once_the_solution_has_been_told(marked):
    table = Seat.start("cold-teapot")
    assert not re.findall("zzconclusion|zzpage3zz", str(table.post("finish", sure=1)))
    assert {"zzconclusion", "zzpage3zz"} <= set(re.findall(MARKER, str(table.post("tell", skip=1))))
