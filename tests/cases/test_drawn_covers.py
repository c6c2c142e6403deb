"""A case that has no cover picture is shown with one drawn from its title."""

from urllib.parse import urljoin
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from casefiles.play.models import Event
from tests.support.cases import chain_data, publish_data

TITLE = "<b>Bell & Candle"


@pytest.mark.parametrize("place", ["shelf", "case page", "event"])
def test_the_title_is_lettered_on_a_cover(client, db, place):
    draft = publish_data(chain_data(2, title=TITLE))
    event = Event.objects.create(name="Quiz night", edition=draft.published)
    address = {
        "shelf": reverse("play:shelf"),
        "case page": reverse("play:case", args=[draft.slug]),
        "event": reverse("scores:enter", args=[event.key]),
    }[place]
    image = BeautifulSoup(client.get(address).text, "html.parser").select_one("img[src$=cover]")
    cover = client.get(urljoin(address, image["src"]))
    assert cover["Content-Type"] == "image/svg+xml" and "sandbox" in cover["Content-Security-Policy"]
    assert "".join(ElementTree.fromstring(cover.content).itertext()) == TITLE
