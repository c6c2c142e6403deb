"""Slow work is done once, and never while a page or a game waits for it."""

from datetime import timedelta
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.utils import timezone
from PIL import Image

from casefiles.cases import proving
from casefiles.cases.admin import pictures
from casefiles.cases.check_process import check_apart
from casefiles.cases.draft_reader import read_draft
from casefiles.cases.models import Checkup
from casefiles.checker.report import check_case
from tests.cases.admin.filling import Tab, page_of, saved, url, words

HTMX = {"HX-Request": "true"}


@pytest.fixture
def searches(monkeypatch):
    """Every case counts as large. Each long search is listed, with what asking for another gave meanwhile."""
    made = []

    def search(case):
        draft = Checkup.objects.get().case
        made.append(proving.full_report(draft, read_draft(draft)))
        return check_case(case)

    monkeypatch.setattr(proving, "SMALL", 0)
    monkeypatch.setattr(proving, "check_apart", search)
    return made


def test_another_process_gives_the_same_report(bell):
    assert check_apart(saved(bell)) == check_case(saved(bell))


def test_the_workbench_shows_at_once_and_each_version_is_searched_once(author, draft, searches):
    assert "Working out par" in words(author.get(page_of(draft))) and searches == []
    for _ in range(2):
        page = author.post(url("case_find_par", draft.pk), headers=HTMX, follow=True)
        assert "Par for all together: 7 cards" in words(page)
    author.post(url("case_publish", draft.pk), {"audience": "listed"})
    assert searches == [None]
    draft.cards.filter(number=1).update(text="Changed.")
    author.post(url("case_publish", draft.pk), {"audience": "listed"})
    assert (searches, draft.editions.get(number=2).par["all"]) == ([None, None], 7)


def test_another_workers_search_is_waited_for_unless_it_has_died(author, draft, searches):
    Checkup.objects.create(case=draft, searching_until=timezone.now() + timedelta(seconds=30))
    assert author.post(url("case_find_par", draft.pk), headers=HTMX).status_code == 204
    page = author.post(url("case_publish", draft.pk), {"audience": "listed"})
    assert "Nothing has been published yet" in words(page, ".messagelist") and searches == []
    Checkup.objects.update(searching_until=timezone.now())
    assert author.post(url("case_find_par", draft.pk), headers=HTMX).status_code == 302
    assert len(searches) == 1


def test_a_picture_is_cleaned_before_the_lock_and_what_was_dropped_is_told(author, draft, monkeypatch):
    depths, clean = [], pictures.clean_picture
    monkeypatch.setattr(
        pictures, "clean_picture", lambda file: depths.append(len(connection.atomic_blocks)) or clean(file)
    )
    red, blue = (Image.new("RGB", (4, 4), colour) for colour in ("red", "blue"))
    red.save(film := BytesIO(), "GIF", save_all=True, append_images=[blue])
    tab = Tab(author, page_of(draft.cards.first()))
    assert "bad.png cannot be used" in tab.refusal(upload=SimpleUploadedFile("bad.png", b"no"), text="Kept.")
    tab.save(upload=SimpleUploadedFile("film.gif", film.getvalue()))
    assert depths == [len(connection.atomic_blocks)] * 2
    assert words(author.get(page_of(draft)), ".messagelist .warning").startswith("“film.gif”: only the first")
    assert (saved(draft).card[1].image[:5], saved(draft).card[1].text) == ("film.", "Kept.")
