from dataclasses import replace
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from casefiles.cases.draft_reader import read_draft
from casefiles.cases.models import Case
from casefiles.cases.picture_store import read_picture
from casefiles.formats.manuscript.starter import STARTER
from casefiles.rules.case import Action
from tests.support.cases import SQUARE
from tests.support.files import plain_photo, upload
from tests.support.previews import agree, soup, undo
from tests.support.staff import staff_client

BOOT = STARTER.read_text(encoding="utf-8")


@pytest.fixture
def importing(command, tmp_path):
    def run(text, *options):
        (tmp_path / "case.md").write_text(text, encoding="utf-8")
        command("importcase", tmp_path / "case.md", *options)
        return read_draft(Case.objects.latest("pk")).case

    return run


def send(client, name, content, url=None):
    return soup(client.post(url or reverse("transfer:import_case"), {"file": upload(name, content)}))


def test_a_word_file_takes_its_pictures_to_another_installation(command, importing, tmp_path):
    (tmp_path / "a plan.svg").write_bytes(SQUARE)
    (tmp_path / "boot.jpg").write_bytes(plain_photo())
    importing("# T\n## 1. One\n![A plan](a%20plan.svg)\n## 2. Two\nLook: ![A boot](boot.jpg)")
    files = sorted(read_draft(Case.objects.get()).pictures.values())
    command("exportcase", "t", "-o", tmp_path / "out.docx")
    Case.objects.all().delete()
    command("importcase", tmp_path / "out.docx")
    content = read_draft(Case.objects.get())
    assert [(one.image, one.alt) for one in content.case.cards] == [
        ("card-1.svg", "A plan"),
        ("card-2.jpg", "A boot"),
    ]
    assert sorted(content.pictures.values()) == files
    assert read_picture(content.pictures["card-2.jpg"]) == plain_photo()


def test_a_picture_that_is_missing_is_named_and_the_words_come_in(db, tmp_path):
    (tmp_path / "case.md").write_text("# T\n## Hall\n![A hall](hall.png)\nEmpty.")
    call_command("importcase", tmp_path / "case.md", stdout=StringIO(), stderr=(told := StringIO()))
    assert "The picture under “Hall”: it is left out, since it is missing." in told.getvalue()
    assert Case.objects.get().cards.get().text == "Empty."


def test_the_starter_can_be_published_as_it_is_and_again_changes_nothing(importing):
    case = importing(BOOT, "--publish")
    assert (case.slug, case.format, list(case.card)) == ("the-muddy-boot", 2, [1, 2, 7])
    assert case.introduction.actions == (Action("go", 1, "Walk down the garden"),)
    assert importing(BOOT) == case


def test_what_a_manuscript_cannot_hold_or_leaves_out_stays(importing, teapot_draft, teapot):
    locked = next(card for card in teapot.cards if card.unlock and not card.actions)
    case = importing(f"# {teapot.title}\n## {locked.title}\nNew words.")
    cards = tuple(replace(one, text="New words.") if one == locked else one for one in teapot.cards)
    assert case == replace(teapot, cards=cards)


def test_a_lead_that_points_nowhere_stops_the_command(importing):
    with pytest.raises(
        CommandError, match=r"Under “Introduction”.*“The gardn”.*nearest title is “The garden”"
    ):
        importing(BOOT.replace("-> The garden", "-> The gardn"))
    assert not Case.objects.exists()


def test_two_cases_with_one_title_are_not_guessed_between(importing):
    for slug in ("one", "two"):
        importing(BOOT, "--slug", slug)
    with pytest.raises(CommandError, match=r"\(one, two\); choose one with --slug"):
        importing(BOOT)


def test_the_word_starter_is_previewed_and_then_becomes_the_same_case(ana, importing):
    page = send(ana, "mine.docx", ana.get(reverse("transfer:starter_docx")).content)
    assert "Card 7: new" in page.text and not Case.objects.exists()
    agree(ana, page)
    from_word = read_draft(Case.objects.get(owner=ana.user)).case
    assert replace(importing(BOOT, "--slug", "other"), slug="the-muddy-boot") == from_word


def test_the_preview_offers_the_nearest_title_or_a_new_card_for_a_stray_lead(ana):
    typed = BOOT.replace("-> The garden", "-> The gardn").replace("-> The porch", "-> The belfry")
    page = send(ana, "boot.md", typed)
    assert "“The gardn” points nowhere. The nearest title is “The garden”" in page.legend.text
    agree(ana, page)
    case = read_draft(Case.objects.get()).case
    garden = case.card[case.introduction.actions[0].target]
    assert (garden.title, case.card[garden.actions[1].target].title) == ("The garden", "The belfry")


def test_from_a_cases_own_page_it_may_be_retitled_and_that_can_be_undone(ana, draft, teapot):
    exported = ana.get(reverse("transfer:export_md", args=[draft.pk])).text
    page = send(
        ana, "x.md", exported.replace("Cold", "Warm", 1), reverse("transfer:manuscript", args=[draft.pk])
    )
    done = agree(ana, page)
    assert read_draft(Case.objects.get()).case == replace(teapot, title="The Warm Teapot")
    undo(ana, done)
    assert read_draft(Case.objects.get()).case == teapot


def test_another_author_with_the_same_title_gets_a_case_of_her_own(ana):
    bo = staff_client("bo", "Authors")
    for client in (ana, bo, bo):
        agree(client, send(client, "boot.md", BOOT))
    owners = dict(Case.objects.values_list("slug", "owner__username"))
    assert owners == {"the-muddy-boot": "ana", "the-muddy-boot-2": "bo"}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.doc", b"\xd0\xcf\x11\xe0", "old .doc"),
        ("a.odt", "x", "download it as .docx"),
        ("a.md", "Just words.", "no heading"),
        ("a.txt", BOOT, "should end in .docx or .md"),
    ],
    ids=range(4),
)
def test_a_file_that_is_no_manuscript_names_its_cause(ana, name, content, cause):
    assert cause in send(ana, name, content).select_one("[role=alert]").text
