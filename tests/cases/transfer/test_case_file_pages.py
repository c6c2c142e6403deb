from io import BytesIO

import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse

from casefiles.cases.draft_reader import read_draft
from casefiles.cases.models import Case
from casefiles.formats.bundle import read_stream
from tests.support.cases import SQUARE, TEAPOT
from tests.support.files import sample, upload, zipped
from tests.support.previews import agree, soup, undo
from tests.support.staff import staff_client

TEXT = TEAPOT.read_text(encoding="utf-8")
PICTURED = TEXT.replace("title: The hall", "title: The hall\n    image: hall.svg")
ABOUT_A_CASE = [
    *(f"transfer:{name}" for name in ("export_yaml", "export_zip", "card_sheet", "photos", "template_csv")),
    *(f"printing:{name}" for name in ("options", "cards", "papers")),
]


def send(client, content, **fields):
    return client.post(reverse("transfer:import_case"), {"file": upload("case", content), **fields})


def test_a_zip_goes_in_as_the_senders_draft_and_comes_out_again(ana):
    for _ in range(2):
        response = send(ana, zipped({"case.yaml": PICTURED, "hall.svg": SQUARE}))
    draft = Case.objects.get()
    assert (draft.owner, draft.published) == (ana.user, None)
    assert response.url == reverse("admin:cases_case_change", args=[draft.pk])
    export = ana.get(reverse("transfer:export_zip", args=[draft.pk]))
    assert export["Content-Disposition"] == 'attachment; filename="cold-teapot.zip"'
    bundle = read_stream(BytesIO(export.getvalue()))
    assert (bundle.reading.case, list(bundle.pictures)) == (read_draft(draft).case, ["hall.svg"])
    as_yaml = ana.get(reverse("transfer:export_yaml", args=[draft.pk])).content
    assert send(ana, as_yaml).status_code == 302
    assert ana.get(reverse("transfer:export_yaml", args=[draft.pk])).content == as_yaml


@pytest.mark.parametrize("edits_all", [False, True])
def test_another_authors_case_is_never_replaced(draft, edits_all):
    bo = staff_client("bo", "Authors")
    if edits_all:
        bo.user.user_permissions.add(Permission.objects.get(codename="edit_all_cases"))
    changed = TEXT.replace("The Cold", "The Warm")
    assert "belongs to another author" in send(bo, changed).text
    assert send(bo, changed, slug="warm").status_code == 302
    assert dict(Case.objects.values_list("title", "owner__username")) == {
        "The Cold Teapot": "ana",
        "The Warm Teapot": "bo",
    }


def test_an_author_cannot_replace_a_case_that_has_no_owner(ana, teapot_draft):
    assert "belongs to another author" in send(ana, TEXT).text


def test_a_file_cannot_borrow_another_authors_pictures(ana):
    send(ana, zipped({"case.yaml": PICTURED, "hall.svg": SQUARE}))
    assert "it is missing" in send(staff_client("bo", "Authors"), PICTURED, slug="mine").text


def test_a_bad_file_is_answered_with_its_lines_as_text(ana):
    page = send(ana, TEXT.replace("minutes: 10", "minutes: <b>soon</b>"), slug="kept").text
    assert "line 6: " in page and "&lt;b&gt;soon" in page and 'value="kept"' in page
    assert not Case.objects.exists()


def test_importing_is_for_authors(client, db):
    assert send(staff_client("host", "Hosts"), TEXT).status_code == 403
    assert "/login/" in send(client, TEXT).url
    assert not Case.objects.exists()


@pytest.mark.parametrize("name", ABOUT_A_CASE)
def test_a_cases_pages_are_for_its_authors(client, ana, draft, name):
    url, bo = reverse(name, args=[draft.pk]), staff_client("bo", "Authors")
    assert (ana.get(url).status_code, bo.get(url).status_code, client.get(url).status_code) == (200, 404, 302)
    draft.editors.add(bo.user)
    assert "Spoilers ahead" in bo.get(url).text


def test_ones_own_case_is_replaced_only_after_a_preview_and_that_can_be_undone(ana, draft, teapot):
    page = soup(send(ana, TEXT.replace("The Cold", "The Warm")))
    assert [one.text for one in page.select("mark")] == ["Cold", "Warm"]
    assert read_draft(Case.objects.get()).case == teapot
    done = agree(ana, page)
    assert Case.objects.get().title == "The Warm Teapot"
    undo(ana, done)
    assert read_draft(Case.objects.get()).case == teapot


def test_a_picture_that_no_page_uses_outlives_an_import_and_its_undoing(ana, draft):
    draft.pictures.create(name="spare.png", file="pictures/spare.png")
    done = agree(ana, soup(send(ana, TEXT.replace("The Cold", "The Warm"))))
    assert draft.pictures.count() == 1
    undo(ana, done)
    assert draft.pictures.count() == 1


def test_both_can_be_kept(ana, draft):
    agree(ana, soup(send(ana, TEXT.replace("The Cold", "The Warm"))), separate="")
    titles = dict(Case.objects.values_list("slug", "title"))
    assert titles == {"cold-teapot": "The Cold Teapot", "cold-teapot-2": "The Warm Teapot"}


def test_what_a_picture_lost_is_told(ana):
    response = send(ana, zipped({"case.yaml": PICTURED, "hall.svg": sample("drawio.svg")}))
    assert "hall.svg: its labels were set again" in ana.get(response.url).text


def test_the_pages_keep_a_programmers_words_from_a_writer(ana, draft):
    bo = staff_client("bo", "Authors")
    for response in (send(bo, TEXT), send(ana, TEXT.replace("minutes: 10", "minutes: soon"))):
        words = soup(response).select_one(".transfer").text
        assert "Nothing was changed" in words
        assert not [word for word in ("slug", "YAML", "[invalid]") if word in words]
