"""Every game waits while an author's transaction lasts, so what grows with a case is done before it."""

from contextlib import contextmanager

import pytest
from django.db import connection
from django.db.models.signals import post_init

from casefiles.cases import bulk, citations
from casefiles.cases.admin.filling import Filling
from casefiles.cases.content import Content
from casefiles.cases.copies import replace_draft
from casefiles.cases.models import Card, Case
from tests.cases.admin.filling import Tab, owned_chain, page_of, saved, url
from tests.support.cases import chain


@pytest.fixture
def in_the_lock(db, monkeypatch):
    """Lists the statements that run in a transaction, and the slow things that should not be there."""
    depth, seen = len(connection.atomic_blocks), []

    def note(name):
        if len(connection.atomic_blocks) > depth:
            seen.append(name)

    def watch(owner, name):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: note(name) or real(*given))

    def card_loaded(**signal):
        note("card")

    @contextmanager
    def watching():
        seen.clear()
        with connection.execute_wrapper(lambda execute, *given: note("statement") or execute(*given)):
            yield seen

    watch(bulk, "_values")
    watch(citations, "mentions_in")
    watch(Filling, "is_valid")
    post_init.connect(card_loaded, Card)
    yield watching
    post_init.disconnect(card_loaded, Card)


def test_large_steps_only_run_statements_in_the_lock_and_no_more_for_more_cards(author, in_the_lock):
    def steps(cards):
        draft = owned_chain(author, cards, slug=f"chain-{cards}")
        longer = Content(chain(cards + 5, slug=draft.slug), {})
        with in_the_lock() as seen:
            author.post(url("case_duplicate", draft.pk))
            copy = Case.objects.get(slug=f"{draft.slug}-copy")
            copy.cards.update(title="", text="")
            copy.actions.update(label="")
            author.post(url("case_renumber", copy.pk), {"shuffle": 1})
            assert list(copy.cards.order_by("pk")) != list(copy.cards.order_by("number"))
            replace_draft(draft, longer)
            assert len(saved(draft).cards) == cards + 5
            author.post(url("case_delete", copy.pk), {"post": "yes"})
            assert not Case.objects.filter(pk=copy.pk).exists()
        return list(seen)

    few, many = steps(10), steps(40)
    assert set(many) == {"statement"} and len(many) <= len(few)


def test_a_page_is_checked_and_the_texts_are_read_before_the_lock(author, draft, in_the_lock):
    tab = Tab(author, page_of(draft.cards.get(number=1)))
    free = max(saved(draft).card) + 1
    tab.add_row("actions", kind="go", target="new", new_title="Attic")
    with in_the_lock() as seen:
        tab.save(number=free, text=f"See card 1 and card {free + 1}.")
    assert "statement" in seen and not {"is_valid", "mentions_in"} & set(seen)
    assert draft.cards.get(title="Attic").number == free + 2
    assert "reword" in tab.response["Location"]


def test_a_page_is_checked_again_if_the_case_changed_after_the_check(author, draft, monkeypatch):
    tab, is_valid = Tab(author, page_of(draft.cards.get(number=1))), Filling.is_valid

    def then_somebody_takes_the_number(filling):
        valid = is_valid(filling)
        draft.cards.get_or_create(number=99, title="Theirs")
        return valid

    monkeypatch.setattr(Filling, "is_valid", then_somebody_takes_the_number)
    assert "“99. Theirs” has this number" in tab.refusal(number=99)
