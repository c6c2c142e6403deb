"""The picture makers' views."""

import json

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from casefiles.cases.importing import import_bundle
from casefiles.cases.models import Case
from casefiles.cases.picture_store import read_picture
from casefiles.drawing.portrait import Portrait
from casefiles.formats.bundle import read_path
from tests.cases.admin.filling import Tab, owned_chain, page_of, url

ROOMS = [{"name": "Hall", "x": 0, "y": 0, "width": 4, "height": 3}]


def opened(client, draft, **query):
    page = BeautifulSoup(client.get(url("case_maker", draft.pk), query).text, "html.parser")
    chosen = page.select("[data-recipe] :is([selected], [checked], [type=hidden], [type=text])")
    return {one.get("name") or one.parent["name"]: one.get("value", "") for one in chosen}


def send(client, draft, maker, values, **more):
    return client.post(
        f"{url('case_maker', draft.pk)}?maker={maker}&title=The cook", {**values, **more}
    ).json()


def test_a_preview_stores_nothing_and_using_it_twice_adds_one_picture(author, draft):
    before, values = draft.pictures.count(), opened(author, draft, maker="portrait")
    assert send(author, draft, "portrait", values)["description"].startswith("A portrait")
    assert draft.pictures.count() == before
    first, second = (send(author, draft, "portrait", values, _use=1) for _ in range(2))
    assert first["name"] == "portrait-the-cook.svg" and first["id"] == second["id"]
    assert draft.pictures.count() == before + 1


def test_a_surprise_avoids_the_portraits_on_the_other_cards(author):
    draft = owned_chain(author, 7)
    for card in draft.cards.all():
        values = author.get(url("case_surprise_portrait", draft.pk)).json()
        card.picture_id = send(author, draft, "portrait", values, _use=1)["id"]
        card.save()
    assert len({Portrait.of(read_picture(one.file)).background for one in draft.pictures.all()}) == 7


@pytest.mark.parametrize("maker", ["portrait", "plan", "emblem"])
def test_a_picture_can_be_reopened_after_export_and_import(author, draft, maker, tmp_path):
    values = opened(author, draft, maker=maker, title="The bell")
    values.update(
        {"portrait": {"hat": "veil"}, "plan": {"rooms": json.dumps(ROOMS)}, "emblem": {"left": "cat"}}[maker]
    )
    picture_id, card = send(author, draft, maker, values, _use=1)["id"], draft.cards.first()
    Tab(author, page_of(card)).save(picture=picture_id)
    (tmp_path / "case.zip").write_bytes(
        author.get(reverse("transfer:export_zip", args=[draft.pk])).getvalue()
    )
    copy = import_bundle(read_path(tmp_path / "case.zip"), user=author.user, slug="copy")
    reopened = opened(author, copy, maker=maker, picture=copy.cards.get(number=card.number).picture_id)
    assert reopened == opened(author, draft, maker=maker, picture=picture_id)
    assert send(author, draft, maker, reopened)["image"] == send(author, draft, maker, values)["image"]


@pytest.mark.parametrize(
    "maker, values, error",
    [
        ("plan", {"rooms": "[]"}, "Draw at least one room first."),
        ("plan", {"rooms": json.dumps(ROOMS * 2)}, "This cannot be drawn: “Hall” overlaps “Hall”."),
        ("plan", {"rooms": "[{"}, "Rooms: Enter a valid JSON."),
        (
            "emblem",
            {"middle": "nope", "setting": "sea", "background": "red"},
            "“nope” is not one of the choices",
        ),
        ("portrait", {}, "Age: This field is required."),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_its_cause(author, draft, maker, values, error):
    before = draft.pictures.count()
    assert error in send(author, draft, maker, values, _use=1)["error"]
    assert draft.pictures.count() == before


def test_descriptions_are_in_the_language_of_the_case(author, draft):
    Case.objects.filter(pk=draft.pk).update(language="de")
    values = {"middle": "bell", "setting": "medallion", "background": "red"}
    assert send(author, draft, "emblem", values)["description"] == "In einem Medaillon: eine Glocke."
