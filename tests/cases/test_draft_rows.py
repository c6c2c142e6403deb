from dataclasses import replace
from uuid import uuid4

import pytest
from django.db import connection

from casefiles.cases.content import Content
from casefiles.cases.copies import duplicate, replace_draft, rewrite_draft
from casefiles.cases.draft_reader import read_draft, revision
from casefiles.cases.draft_writer import emptying, write_draft
from casefiles.cases.editions import freeze, thaw
from casefiles.cases.models import Case
from casefiles.rules.case import Link, Scene, Symbol
from tests.support.cases import ROOT, read_case

pytestmark = pytest.mark.django_db
BELL = ROOT / "tests" / "data" / "harbour-bell.yaml"


@pytest.fixture
def bell():
    return read_case(BELL)


@pytest.fixture
def draft(bell):
    write_draft(draft := Case(), Content(bell, {}))
    return draft


def test_every_key_comes_back_from_the_rows_a_copy_and_an_edition(admin_user, draft, bell):
    assert read_draft(draft).case == thaw(freeze(read_draft(draft), draft)).case == bell
    assert replace(read_draft(duplicate(draft, admin_user)).case, slug=bell.slug, title=bell.title) == bell


def test_scenes_and_symbols_keep_their_pictures(bell):
    scenes, symbols = (Scene(text="Look.", image="a.svg", alt="A keg"),), (Symbol("tea", image="b.svg"),)
    case = replace(bell, scenes=scenes, symbols=symbols)
    content = Content(case, {"a.svg": "pictures/a.svg", "b.svg": "pictures/b.svg"})
    write_draft(draft := Case(), content)
    assert read_draft(draft) == content


def test_any_case_can_be_written_over_any_other(teapot, bell):
    relinked = replace(bell, links=(Link("first", "blue", (2, 3)), *bell.links))
    draft = Case()
    for case in (bell, teapot, bell, relinked, teapot):
        write_draft(draft, Content(case, {}))
        assert read_draft(draft).case == case


def test_cards_that_stay_keep_their_rows_and_what_was_replaced_is_kept(teapot_draft, teapot):
    rows = dict(teapot_draft.cards.values_list("number", "pk"))
    cards = tuple(replace(card, text="New.") for card in teapot.cards)
    before = replace_draft(teapot_draft, Content(replace(teapot, cards=cards), {}))
    assert dict(teapot_draft.cards.filter(text="New.").values_list("number", "pk")) == rows
    assert thaw(before).case == teapot


def test_a_link_that_stays_outlasts_the_card_that_it_joined(teapot_draft, teapot):
    extra = replace(teapot.cards[0], number=99, actions=())
    moved = replace(teapot.links[0], cards=(99, teapot.links[0].cards[1]))
    write_draft(
        teapot_draft,
        Content(replace(teapot, cards=(*teapot.cards, extra), links=(moved, *teapot.links[1:])), {}),
    )
    card = teapot_draft.cards.get(number=99)
    comment = teapot_draft.comments.create(card=card, text="Odd.", count=1, game=uuid4(), seat=1)
    write_draft(teapot_draft, Content(teapot, {}))
    comment.refresh_from_db()
    assert (read_draft(teapot_draft).case, comment.card) == (teapot, None)
    connection.check_constraints()


def test_emptying_a_draft_leaves_no_row_behind_and_spares_its_neighbour(draft, teapot_draft):
    neighbour = revision(teapot_draft)
    emptying(draft).run()
    connection.check_constraints()
    assert not (draft.cards.exists() or draft.actions.exists() or draft.links.exists())
    assert revision(teapot_draft) == neighbour


def test_a_save_while_a_rewrite_is_prepared_is_in_the_snapshot(teapot_draft, teapot):
    def change(held):
        teapot_draft.cards.filter(number=1).update(text="Just saved.")
        return Content(teapot, {})

    assert thaw(rewrite_draft(teapot_draft, change)).case.card[1].text == "Just saved."
    assert read_draft(teapot_draft).case == teapot


def test_the_revision_changes_with_any_row(draft):
    seen = [revision(draft)]
    for change in (
        lambda: Case.objects.update(solution_text="No."),
        lambda: draft.cast.update(role=""),
        lambda: draft.scenes.first().settles.clear(),
        lambda: draft.questions.first().reasoning.first().cards.clear(),
        lambda: draft.cards.get(number=8).conditions.update(count=9),
    ):
        assert revision(draft) == seen[-1]
        change()
        assert revision(draft) not in seen
        seen.append(revision(draft))


def test_an_edition_opens_whatever_limits_authors_have_now(teapot_draft):
    teapot_draft.published.data["title"] = "x" * 5_000
    assert len(thaw(teapot_draft.published).case.title) == 5_000


def test_a_draft_is_read_whole_when_it_is_saved_between_two_queries(teapot_draft):
    added = []

    def save_meanwhile(execute, sql, *details):
        if 'FROM "cases_action"' in sql and not added:
            added.append(99)
            card = teapot_draft.cards.create(number=99, title="New")
            teapot_draft.actions.create(kind="go", target_card=card, label="There")
        return execute(sql, *details)

    with connection.execute_wrapper(save_meanwhile):
        case = read_draft(teapot_draft).case
    assert 99 in case.card and case.pointers[99] == ("introduction",)
