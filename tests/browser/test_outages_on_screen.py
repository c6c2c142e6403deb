"""The real server cannot write to its disk: each page says so, keeps what was typed, and recovers."""

from contextlib import contextmanager

import psutil
import pytest
from playwright.sync_api import expect

from tests.support.screen import Screen

pytestmark = pytest.mark.skipif(
    not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's limit on file size"
)
PASSWORD = "a long enough password"


@pytest.fixture
def full_disk(server):
    @contextmanager
    def full():
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
        try:
            yield
        finally:
            process.rlimit(psutil.RLIMIT_FSIZE, usual)

    return full


def forgive_503(page):
    assert page.errors and all("503" in error for error in page.errors), page.errors
    page.errors.clear()


def test_the_table_keeps_an_answer_and_a_note_and_sends_them_when_there_is_room(new_page, full_disk):
    table = Screen(page := new_page()).start("cold-teapot")
    other = Screen(new_page())
    other.page.goto(page.url)
    with full_disk():
        table.tab("questions")
        table.box(1).fill("Voss, surely")
        table.box(1).press("Enter")
        expect(page.locator("#unsaved")).to_be_visible()
        table.tab("notes")
        page.fill("#note-text", "Look at his cuffs")
        # It waits behind the answer.
        expect(page.locator("#composer.sending")).to_be_visible()
        expect(page.locator("#unsaved")).to_contain_text("disk is full")
        expect(table.box(1)).to_have_value("Voss, surely")
        # Reading needs no room.
        assert other.page.reload().ok
        expect(other.box(1)).to_have_value("")
    expect(other.box(1)).to_have_value("Voss, surely")
    expect(other.page.locator(".note")).to_contain_text("Look at his cuffs")
    expect(page.locator("#unsaved")).to_be_hidden()
    forgive_503(page)


def test_without_scripts_the_page_shows_the_text_and_sends_it_again(new_page, full_disk):
    table = Screen(page := new_page(phone=True, java_script_enabled=False))
    page.goto("/cases/cold-teapot/")
    page.click("[name=start]")
    table.tab("questions")
    with full_disk():
        table.box(1).fill("1933")
        table.box(1).press("Enter")
        expect(page.get_by_label("What you wrote")).to_have_value("1933")
    page.get_by_role("button", name="Send it again").click()
    expect(table.box(1)).to_have_value("1933")
    forgive_503(page)


def test_sleuthsim_keeps_the_journal_entry(page, full_disk):
    page.goto("/sleuthsim/")
    page.locator("main form button").first.click()
    page.fill("[name=writing]", "I distrust the vicar")
    with full_disk():
        page.click("[name=choice][value=write]")
        expect(page.get_by_text("disk may be full")).to_be_visible()
        expect(page.locator("[name=writing]")).to_have_value("I distrust the vicar")
    page.click("[name=choice][value=write]")
    expect(page.locator("#sl-saving")).to_have_text("Saved.")
    assert "I distrust the vicar" in page.request.get(f"{page.url}journal.md").text()
    forgive_503(page)


def test_an_authors_card_survives_a_failed_save(page, server, full_disk, assert_accessible):
    prepare = (
        f"author = User.objects.create_superuser('outage', password={PASSWORD!r}); "
        "case = Case.objects.create(slug='outage', title='Outage', owner=author); "
        "print(Card.objects.create(case=case, number=1, title='The hall').pk)"
    )
    card = server.run("shell", "-v", "0", "-c", prepare).strip()
    page.goto(address := f"/admin/cases/card/{card}/change/")
    page.fill("[name=username]", "outage")
    page.fill("[name=password]", PASSWORD)
    page.press("[name=password]", "Enter")
    text = "An hour's work.\n\nIt has <two> paragraphs."
    page.fill("[name=text]", text)
    with full_disk():
        page.locator("[name=_save]").first.click()
        expect(page.get_by_role("heading", name="no room to save")).to_be_visible()
        expect(page.get_by_label("What you wrote")).to_have_value(text)
        assert_accessible(page)
    with page.expect_navigation():
        page.get_by_role("button", name="Send it again").click()
    page.goto(address)
    expect(page.locator("[name=text]")).to_have_value(text)
    forgive_503(page)
