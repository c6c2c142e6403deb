"""Markers are planted in the cast and in the symbols' pictures. None may arrive before its time."""

import re
from itertools import combinations

import pytest

from casefiles.play.access import ticket_for
from casefiles.play.deck import ANY_SEAT
from casefiles.play.snapshot import current
from casefiles.play.updates import update_html
from casefiles.rules.names import id_of
from tests.support.cases import SQUARE, publish_data
from tests.support.table import Seat

NAMES = {f"zzname{word}": id_of(f"zzname{word}") for word in ("first", "second", "late", "never")}
MARKER = re.compile("|".join([r"zz(?:name|role|alias|file)[a-z]*", *NAMES.values()]))
PICTURES = {
    f"zzfile{word}.svg": SQUARE.replace(b"<rect", b"<g/>" * len(word) + b"<rect")
    for word in ("a", "bb", "ccc")
}


def case_data(slug="masks", unmet=("late", "never")):
    def person(word, *aliases, **more):
        return {
            "name": f"zzname{word}",
            "role": f"zzrole{word}",
            "aliases": [f"zzalias{word}", *aliases],
            **more,
        }

    return {
        "format": 2,
        "slug": slug,
        "title": "Masks",
        "cover": "A ball.",
        "introduction": {"text": "The host bows.", "actions": [{"go": 1, "label": "The hall"}]},
        "cast": [*map(person, unmet), person("second", "the maid", card=2), person("first", "the host")],
        "symbols": {
            "fan": {"image": "zzfilea.svg"},
            "key": {"image": "zzfilebb.svg"},
            "cup": {"image": "zzfileccc.svg"},
        },
        "cards": [
            {
                "number": 1,
                "title": "The hall",
                "text": "Here is the maid.",
                "symbols": ["fan"],
                "actions": [{"interrogate": 2, "label": "Ask the maid"}, {"go": 4, "label": "The vault"}],
            },
            {
                "number": 2,
                "title": "Downstairs",
                "text": "She saw nothing.",
                "actions": [{"go": 3, "label": "Outside"}],
            },
            {"number": 3, "title": "The yard", "text": "There stands zznamelate.", "symbols": ["key", "cup"]},
            {
                "number": 4,
                "title": "The vault",
                "text": "Ask zzaliasnever.",
                "unlock": {"symbols": {"key": 1}},
            },
        ],
        "questions": [{"text": "Who?", "answer": "Nobody"}],
        "solution": "Nobody did.",
    }


@pytest.fixture
def masks(db):
    publish_data(case_data(), PICTURES)
    return Seat.start("masks")


def known(*people):
    return {word for one in people for word in (f"zzname{one}", f"zzrole{one}", NAMES[f"zzname{one}"])}


def markers_within_reach(seat):
    paths = ["?tab=suspects", "story/", "search/?q=zz", "pages/1/", "pages/3/", "pages/4/"]
    responses = [seat.get(path, hx_request="" if "?tab" in path else "true") for path in paths]
    for key in NAMES.values():
        responses += [seat.get(f"suspect/{key}/", hx_request="true")]
        responses += [seat.htmx("suspects/stamp", who=key, stamp="cleared")]
    return {word for response in responses for word in MARKER.findall(f"{response.headers}{response.text}")}


def test_nothing_of_a_person_arrives_before_they_are_met_and_no_alias_ever(masks):
    seats, versions, met = [masks, masks.join("Ana")], [current(masks.game_id)], []
    for moves, news in [
        ("answer 1 a guess", ["first"]),
        ("draw 1", ["second"]),
        ("draw 2", []),
        ("draw 3", ["late"]),
    ]:
        versions.append(current(masks.play(moves).game_id))
        met += news
        for seat in seats:
            ticket = ticket_for(seat.token)
            updates = "".join(update_html(ticket, old, new, "en") for old, new in combinations(versions, 2))
            assert set(MARKER.findall(updates)) <= known(*met), moves
            assert markers_within_reach(seat) == known(*met), moves
    assert "zzrolelate" in updates


def test_somebody_unmet_looks_like_nobody_at_all(masks):
    def answers(key):
        return (
            masks.get(f"suspect/{key}/").status_code,
            masks.get(f"suspect/{key}/", hx_request="true").text,
            masks.htmx("suspects/jot", who=key, about="alibi", text="Out").text,
        )

    assert answers(NAMES["zznamenever"]) == answers("0" * 12)
    assert answers("0" * 12)[0] == 404


def test_the_grid_is_the_same_whatever_the_size_of_the_cast(masks):
    publish_data(case_data("fewer", unmet=()), PICTURES)
    many, few = (
        str(seat.play("draw 1").page().select_one("[data-view-of=suspects]")).replace(seat.token, "")
        for seat in (masks, Seat.start("fewer"))
    )
    assert many == few and "zznamesecond" in few


def test_a_symbols_picture_is_served_once_a_card_or_a_lock_shows_it(masks):
    deck = current(masks.game_id).deck
    addresses = {
        one.name: deck.emblem(one.name).url.replace(ANY_SEAT, masks.token) for one in deck.case.symbols
    }

    def served():
        return {name for name, address in addresses.items() if masks.client.get(address).status_code == 200}

    assert served() == set() and not masks.page().select("img.icon")
    page = masks.play("draw 1").page()
    assert served() == {"fan", "key"} and addresses["cup"] not in str(page)
    assert (
        page.select_one("#stage .symbol img")["src"]
        == page.select_one("#symbols img")["src"]
        == addresses["fan"]
    )
    assert page.select_one("#leads .locked small img")["src"] == addresses["key"]
    masks.play("draw 2; draw 3")
    assert served() == {"fan", "key", "cup"}
