from dataclasses import replace

import pytest
from django.core.management import CommandError

from casefiles.cases.draft_reader import read_draft
from casefiles.rules.case import Action
from tests.support.files import plain_photo


@pytest.fixture
def importcards(command, teapot_draft, tmp_path):
    def run(text, *options):
        (tmp_path / "cards.csv").write_text(text, encoding="utf-8")
        return command("importcards", "cold-teapot", tmp_path / "cards.csv", *options)

    return run


def test_an_action_may_point_to_a_card_that_a_later_row_adds(importcards, teapot_draft):
    sheet = (
        "number,title,text,actions\n12,The mount,Bare.,examine 20: The tongs\n20,Tongs,Steel.,open a: Plan\n"
    )
    assert importcards(sheet).endswith("Cards added: 1. Changed: 1. Unchanged: 0.\n")
    case = read_draft(teapot_draft).case
    assert case.card[12].actions == (Action("examine", 20, "The tongs"),)
    assert case.card[20].actions == (Action("open", "A", "Plan"),)
    assert importcards(sheet) == "Cards added: 0. Changed: 0. Unchanged: 2.\n"


def test_everything_without_a_column_is_left_as_it_was(importcards, teapot_draft, teapot):
    keys = list(teapot_draft.cards.values_list("pk", flat=True))
    importcards("number,title,text\n" + "".join(f"{number},New,Words\n" for number in teapot.card))
    cards = tuple(replace(card, title="New", text="Words") for card in teapot.cards)
    assert read_draft(teapot_draft).case == replace(teapot, cards=cards)
    assert list(teapot_draft.cards.values_list("pk", flat=True)) == keys


def test_every_fault_is_named_and_nothing_changes(importcards, teapot_draft, teapot):
    with pytest.raises(CommandError) as refused:
        importcards(
            "number,title,text,actions,image\n1,Good,Row,,\n2,A,B,go 99: Far,\nx,A,B,,\n3,A,B,,../up.jpg"
        )
    assert [line[:6] for line in str(refused.value).splitlines()[1:]] == ["row 3:", "row 4:", "row 5:"]
    assert read_draft(teapot_draft).case == teapot


def test_a_dry_run_only_tells(importcards, teapot_draft, teapot):
    assert importcards("number,title\n1,The lobby", "--dry-run").startswith("Card 1: title\n")
    assert read_draft(teapot_draft).case == teapot


def test_a_picture_comes_from_beside_the_sheet_or_from_the_case(importcards, teapot_draft, tmp_path):
    (tmp_path / "hall.jpg").write_bytes(plain_photo())
    importcards("number,image\n1,hall.jpg")
    first = read_draft(teapot_draft).pictures
    (tmp_path / "hall.jpg").write_bytes(plain_photo("red"))
    assert "Card 1: image" in importcards("number,image\n1,hall.jpg")
    (tmp_path / "hall.jpg").unlink()
    importcards("number,image\n1,\n2,hall.jpg")
    content = read_draft(teapot_draft)
    assert (content.case.card[1].image, content.case.card[2].image) == ("", "hall.jpg")
    assert content.pictures["hall.jpg"] != first["hall.jpg"]
