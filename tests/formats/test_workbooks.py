"""Whatever a workbook shows its author either arrives or is named."""

import datetime
from dataclasses import replace
from io import BytesIO

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Font

from tests.formats.test_card_sheet import EMPTY, cards_of, sheet_of
from tests.support.files import sample, workbook

HEADER = ["number", "title", "text"]


def with_cell(place, **attributes):
    book = Workbook()
    book.active.append(HEADER)
    book.active.append([1200, "Pantry", "Jam."])
    for name, value in attributes.items():
        setattr(book.active[place], name, value)
    book.save(file := BytesIO())
    return file.getvalue()


def test_cells_are_read_as_they_are_shown():
    titles = [card.title for card in cards_of(sample("formats.xlsx"))]
    assert titles == ["3 May 1927", "9:15 PM", "3 May", "£40.00", "40%", "007", "9.10", "09:15", "9:15"]
    assert sheet_of(sample("formats.xlsx")).notes == []


def test_a_cards_number_is_read_whatever_its_format():
    assert cards_of(with_cell("A2", number_format='"Card "#,##0'))[0].number == 1200


def test_an_error_in_a_column_of_the_authors_own_does_no_harm():
    assert [card.title for card in cards_of(sample("error-in-own-column.xlsx"))] == ["Pantry"]
    filled_down = workbook([[*HEADER, "words"], [1, "A", "B", 1], [None, None, None, "#VALUE!"]])
    assert [card.number for card in cards_of(filled_down)] == [1]


@pytest.mark.parametrize(
    ("content", "note"),
    [
        (sample("two-sheets.xlsx"), "“Act 1” was read, and not “Act 2”"),
        (with_cell("B2", value=datetime.date(1927, 5, 3), number_format="mm-dd-yy"), "“1927-05-03”"),
        (with_cell("B2", value=datetime.date(1927, 5, 3), number_format="[$-40C]d mmmm"), "“3 May”"),
        (with_cell("B2", comment=Comment("Check", "")), "Comments"),
        (with_cell("B2", font=Font(strike=True)), "struck out"),
        (with_cell("B2", value=CellRichText("A ", TextBlock(InlineFont(i=True), "big"))), "Italics"),
        (with_cell("DA2", value="Far"), "after the first 100"),
        (workbook([[1, "A", "B"], HEADER]), "above the headings are not read: 1"),
    ],
    ids=range(8),
)
def test_what_does_not_arrive_is_named(content, note):
    assert [note in one for one in sheet_of(content).notes] == [True]


def test_a_figure_is_pointed_out_in_a_case_that_is_not_in_english():
    [note] = sheet_of(with_cell("B2", value=1.5), replace(EMPTY, language="fr")).notes
    assert "“1.5”" in note
