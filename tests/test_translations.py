import re

import pytest

from tests.support.catalogues import LANGUAGES, compiled, marked_text, po_path, read_catalogue
from tests.support.table import Seat, soup, words

HOW = "run python -m tests.support.catalogues, translate what is empty in locale/, and run it again"


@pytest.fixture(scope="module")
def marked():
    return [message for message in marked_text() if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_translation_is_missing(language, marked):
    catalogue = read_catalogue(language)
    found = {message.id: catalogue.get(message.id, message.context) for message in marked}
    assert len(found) > 200
    assert [
        text for text, one in found.items() if not one or one.fuzzy or not all(forms(one.string))
    ] == [], HOW


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_keeps_its_placeholders_and_markup(language):
    def slots(text):
        return sorted(re.findall(r"%\(\w+\)\w|%%|%|</?\w+|\"", text))

    for message in filter(lambda one: one.id, read_catalogue(language)):
        # A singular may spell its number out, and French uses the singular for 0 too.
        allowed = [slots(text) for text in forms(message.id)]
        assert all(slots(text) in allowed for text in forms(message.string)), message.id


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_compiled_catalogue_is_up_to_date(language):
    assert po_path(language).with_suffix(".mo").read_bytes() == compiled(read_catalogue(language)), HOW


def test_each_screen_of_one_game_has_its_own_language(teapot_draft):
    table = Seat.start("cold-teapot").play("draw 1; draw 2")
    trackers = [
        words(soup(table.get(accept_language=language)).select_one("#tracker p"))
        for language in ("fr", "de", "en", "ja")
    ]
    assert trackers == ["2 cartes piochées", "2 Karten gezogen", "2 cards drawn", "2 cards drawn"]


@pytest.mark.django_db
def test_the_switch_overrides_the_browser(client):
    client.post("/language/", {"language": "de"})
    page = soup(client.get("/how-to-play/", headers={"Accept-Language": "fr"}))
    assert (page.html["lang"], page.h1.text) == ("de", "Spielanleitung")
