from importlib import import_module

import pytest
from django.apps import apps

from casefiles.cases.content import CaseRefused
from casefiles.cases.copies import duplicate
from casefiles.cases.editions import publish
from casefiles.cases.models import Case, Edition
from tests.cases.admin.filling import Tab, page_of, soup, url, words
from tests.support.cases import TEAPOT, publish_data, publish_file, teapot_data
from tests.support.staff import staff_client


def fresh(draft):
    return Case.objects.get(pk=draft.pk)


@pytest.fixture
def french(author, draft):
    copy = duplicate(draft, author.user)
    Tab(author, page_of(copy)).save(slug="theiere", language="fr", translation_of="cold-teapot")
    return fresh(copy)


def test_a_story_outlasts_a_rename_and_is_not_inherited_with_the_old_name(author, draft, french):
    Tab(author, page_of(draft)).save(slug="warm-teapot")
    editions = [publish(fresh(draft)), publish(fresh(french))]
    assert [(one.story, one.is_translation) for one in editions] == [
        ("cold-teapot", False),
        ("cold-teapot", True),
    ]
    assert fresh(french).translation_of == "warm-teapot"
    assert publish_file(TEAPOT).published.story != "cold-teapot"
    Tab(author, page_of(french)).save(translation_of="")
    assert publish(fresh(french)).story == "cold-teapot-copy"


def test_a_bundled_case_can_be_translated_but_not_another_authors(draft):
    rival = staff_client("bea", "Authors")
    copy = duplicate(draft, rival.user)
    tab = Tab(rival, page_of(copy))
    assert "another author’s case" in tab.refusal(translation_of="cold-teapot")
    assert "No case here" in tab.refusal(translation_of="cold-tepot")
    assert "of itself" in tab.refusal(translation_of=copy.slug)
    Case.objects.filter(pk=draft.pk).update(owner=None, bundled_files="digest")
    tab.save(translation_of="cold-teapot")
    assert publish(fresh(copy)).story == draft.story


def test_a_translation_that_came_before_its_original_says_so_and_is_linked_later(author):
    early = publish_data({**teapot_data(), "slug": "theiere", "translation_of": "cold-teapot"})
    Case.objects.update(owner=author.user)
    assert "not linked to its original" in words(author.get(page_of(early)), "#problems")
    publish_file(TEAPOT)
    Case.objects.update(owner=author.user)
    assert "A translation of" in words(author.get(page_of(early)))
    Case.objects.filter(slug="cold-teapot").update(solution_text="It was the cook.")
    assert words(author.get(page_of(early)), "#translation a") == "Solution"
    assert (publish(fresh(early)).number, fresh(early).published.story) == (2, "cold-teapot")


def test_a_translation_needs_the_originals_structure(author, french):
    french.cards.filter(number=5).update(marks=["red"])
    assert "Card 5 differs from the original in its marks" in words(author.get(page_of(french)), "#problems")
    french.questions.last().delete()
    shown = words(author.post(url("case_publish", french.pk), {"audience": "listed"}))
    assert "cannot be published" in shown and "lacks the original's question 3" in shown
    with pytest.raises(CaseRefused):
        publish(french)


def test_the_original_stands_beside_each_field_and_is_marked_until_that_page_is_saved(author, draft, french):
    page = page_of(french.cards.get(number=7))
    Tab(author, page).save(title="Le bureau")
    draft.cards.filter(number=7).update(title="The den")
    shown = author.get(page)
    assert (
        words(shown, ".field-title .original")
        == "Original changed The den When you last saved this page The study"
    )
    assert "Original The teapot" in words(shown, ".row .original")
    assert [one["href"] for one in soup(author.get(page_of(french))).select("#translation a")] == [page]
    Tab(author, page).save()
    assert words(author.get(page), ".field-title .original") == "Original The den"


def test_a_former_co_author_no_longer_reads_the_original_beside_her_translation(draft):
    bea = staff_client("bea", "Authors")
    draft.editors.add(bea.user)
    copy = duplicate(draft, bea.user)
    Tab(bea, page_of(copy)).save(translation_of="cold-teapot")
    draft.cards.filter(number=7).update(title="The den")
    page = page_of(copy.cards.get(number=7))
    assert "The den" in words(bea.get(page))
    draft.editors.clear()
    assert "The den" not in words(bea.get(page))
    assert fresh(copy).story == draft.story


def test_a_translation_left_behind_is_not_joined_to_a_strangers_case_of_the_old_name(draft, french):
    draft.editions.all().delete()
    draft.delete()
    bea = staff_client("bea", "Authors")
    Tab(bea, url("case_add")).save(title="Cold teapot", slug="cold-teapot")
    assert Case.objects.get(owner=bea.user).story != fresh(french).story


def test_the_migration_rejoins_what_a_rename_had_parted(draft, french):
    publish(french)
    Case.objects.filter(pk=draft.pk).update(slug="warm-teapot")
    second = publish(fresh(draft))
    # As the first release left them.
    Edition.objects.filter(pk=second.pk).update(story="warm-teapot")
    Edition.objects.update(is_translation=False)
    Case.objects.update(story="", own_story="", format=2)
    Case.objects.filter(pk=french.pk).update(translation_of="cold-teapot")
    import_module("casefiles.cases.migrations.0004_stories").settle_existing(apps, None)
    assert set(Case.objects.values_list("story", "format")) == {("warm-teapot", 1)}
    assert sorted(Edition.objects.values_list("slug", "story", "is_translation")) == [
        ("cold-teapot", "warm-teapot", False),
        ("theiere", "warm-teapot", True),
        ("warm-teapot", "warm-teapot", False),
    ]
