import datetime
from dataclasses import replace

import pytest

from casefiles.formats import limits
from casefiles.formats.card_sheet import read_cells, read_sheet, write_sheet
from casefiles.formats.problems import FileError
from casefiles.rules.case import Action, Card, Case
from tests.support.cases import BUNDLED, read_case
from tests.support.files import workbook, zipped

EMPTY = Case(slug="s", title="T")
CSV = (
    "number,title,text,actions,symbols,marks\n"
    '12,Café,"“Tea?” he asks.\nNo","examine 13: the pot: cold\ngo 12: back","tea, tea",Green\n'
    "13,007,no,,,\n"
)
CARDS = [
    Card(
        number=12,
        title="Café",
        text="“Tea?” he asks.\nNo",
        actions=(Action("examine", 13, "the pot: cold"), Action("go", 12, "back")),
        symbols=("tea", "tea"),
        marks=("green",),
    ),
    Card(number=13, title="007", text="no"),
]


def sheet_of(content, case=EMPTY):
    return read_sheet(read_cells(content.encode() if isinstance(content, str) else content), case)


def cards_of(content, case=EMPTY):
    sheet = sheet_of(content, case)
    assert sheet.faults == []
    return list(sheet.cards.values())


def separated(separator):
    return CSV.replace(",", separator).replace(f"tea{separator} tea", "tea, tea")


SAVED = {
    "plain": CSV,
    "byte-order mark": CSV.encode("utf-8-sig"),
    "windows-1252": CSV.encode("cp1252"),
    "utf-16 with tabs": separated("\t").encode("utf-16"),
    "semicolons": separated(";"),
    "separator line": "sep=;\n" + separated(";"),
    "accents apart": CSV.replace("é", "e\u0301"),
    "crlf": CSV.replace("\n", "\r\n"),
    "title rows": "My case, draft 2, by me, today, at home, in bed, at last\n\nNumber of cards;2\n"
    + separated(";"),
    "empty rows": CSV.replace("\n13", "\n\n,,,,,\n  \n13") + ",,\n",
    "header case": CSV.replace("number,title", " NUMBER , Title"),
    "decimals": CSV.replace("\n12,", "\n12.0,").replace("\n13,", '\n"13,00",'),
    "header again": CSV.replace("\n13", f"\n{CSV.splitlines()[0]}\n13"),
    "short row": CSV.replace("no,,,", "no"),
    "xlsx": workbook(
        [["Notes to myself"]],
        [
            ["My case"],
            [],
            [None, "Number", "Title", "Text", "Actions", "Symbols", "Marks"],
            [
                None,
                12.0,
                "Café",
                "“Tea?” he asks._x000D_\nNo",
                "examine 13: the pot: cold\ngo 12: back",
                "tea,tea",
                "green",
            ],
            [None, "13", "007", "no"],
        ],
    ),
}


@pytest.mark.parametrize("way", SAVED)
def test_sheets_as_people_save_them_read_alike(way):
    assert cards_of(SAVED[way]) == CARDS


def test_tab_separated_speech_keeps_its_quotation_marks():
    cards = cards_of('number\ttitle\ttext\n1\tA\t"No," she says.\n2\tB\tHe says "yes"\n')
    assert [card.text for card in cards] == ['"No," she says.', 'He says "yes"']


def test_what_a_spreadsheet_took_for_a_time_or_a_date_is_text_again():
    rows = [
        ["number", "title", "text"],
        [1, datetime.time(10, 30), datetime.date(1927, 5, 1)],
        [2, 1933, 1.5],
    ]
    found = [(card.title, card.text) for card in cards_of(workbook(rows))]
    assert found == [("10:30:00", "1927-05-01"), ("1933", "1.5")]


def test_a_title_is_one_line():
    assert cards_of('number,title,text\n1,"The \nhall",')[0].title == "The hall"


def test_a_small_workbook_that_repeats_a_long_text_is_refused():
    content = workbook([["number", "title", "text"], *[["x" * 30_000] * 20] * 20])
    with pytest.raises(FileError, match="characters"):
        sheet_of(content)


def test_what_has_no_column_is_left_and_an_empty_cell_clears(teapot):
    assert cards_of("number,marks\n2,\n3,red", teapot) == [
        replace(teapot.card[2], marks=()),
        replace(teapot.card[3], marks=("red",)),
    ]


def test_a_reworded_action_keeps_its_hotspot():
    case = replace(EMPTY, cards=(Card(number=1, actions=(Action("go", 1, "Old", (10, 20)),)),))
    [card] = cards_of("number,actions\n1,examine 1: New", case)
    assert card.actions == (Action("examine", 1, "New", (10, 20)),)


def test_a_column_of_the_authors_own_is_noted_and_left_out():
    assert sheet_of("number,title,text,Remarks\n1,A,B,done").notes == ["These columns are not used: Remarks."]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("x,A,B", "'x' is not a card number"),
        ("12.5,A,B", "'12.5' is not a card number"),
        ("1.000,A,B", "'1.000' is not a card number"),
        ("100000,A,B", "from 0 to 99999"),
        (",A,B", "number is missing"),
        ("1,A,B", "card 1 is already on row 2"),
        ("2,A", "ends before its 'text'"),
        ("2,A,B,,,stray", "'stray' is under no heading"),
        ("2,A,B,look 1: it", "should read like 'examine 12: the teapot'"),
        ("2,A,B,go 99: far", "card 99, which is neither in the case nor in this sheet"),
        ("2,A,B,open Z: it", "document Z, which does not exist"),
        ("2,A,B,open 1: it", "by its letter"),
        ("2,A,B,,pink", "'pink' is not a colour"),
        (f"2,{'A' * 201},B", "the limit is 200"),
    ],
)
def test_a_bad_row_gets_its_number_as_a_spreadsheet_shows_it(row, cause):
    [(number, message)] = sheet_of(f'number,title,text,actions,marks\n1,A,"two\nlines",,\n\n{row}\n').faults
    assert number == 4
    assert cause in message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("number,titel,text\n1,A,B", "did you mean 'title'?"),
        ("number,title,text,Title\n1,A,B,C", "'title' is there twice"),
        ("title,text\nA,B", "'number' is missing"),
        ("number,title\n1,A", "'text' is missing"),
    ],
)
def test_a_bad_header_names_its_cause(content, cause):
    [(row, message)] = sheet_of(content).faults
    assert (row, cause in message) == (1, True)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no row names the columns"),
        ("1,A,B", "no row names the columns"),
        ('number,title,text\n1,A,"never closed\n2,B,C', "row 2: a cell's quotation marks"),
        ('number\ttitle\ttext\n1\tA\t"never closed', "row 2: a cell's quotation marks"),
        ("number,title,text\n" + "1,A,B\n" * (limits.MAX_CARDS + 1), "the limit is 2,000"),
        ("x\n" * (limits.MAX_SHEET_ROWS + 1), "10,000 rows"),
        (b"\xd0\xcf\x11\xe0", "old .xls"),
        (zipped({"content.xml": ""}), "not an xlsx workbook"),
        (zipped({"[Content_Types].xml": "<"}), "workbook is damaged"),
        (zipped({"x": bytes(limits.MAX_WORKBOOK_BYTES + 1)}), "50 MB once unpacked"),
        (workbook([["number", "title", "text"], [1, "A", "=B2"]]), "row 2: the formula in column C"),
        (workbook([["number", "title", "text"], [1, "#NAME?", "B"]]), "row 2: the formula in column B"),
    ],
    ids=range(12),
)
def test_a_file_that_is_no_sheet_names_its_cause(content, cause):
    with pytest.raises(FileError, match=cause):
        sheet_of(content)


@pytest.mark.parametrize("extension", ["xlsx", "csv", "tsv"])
class TestTheTemplate:
    def test_changes_nothing_when_it_comes_back(self, extension):
        case = read_case(BUNDLED / "kipper-king")
        assert tuple(cards_of(write_sheet(case.cards, extension), case)) == case.cards

    def test_of_an_empty_case_is_a_sound_example(self, extension):
        assert [card.number for card in cards_of(write_sheet((), extension))] == [1, 2]

    def test_keeps_text_that_looks_like_a_formula(self, extension):
        texts = ["=1+1", "- a list", "@home", "＝1", "'=x", "'Tis", "#N/A", "_x0041_", "bell\x07s"]
        cards = [Card(number=number, text=text) for number, text in enumerate(texts)]
        content = write_sheet(tuple(cards), extension)
        assert cards_of(content) == cards
        assert extension == "xlsx" or b"'=1+1" in content


def test_text_too_long_for_xlsx_is_refused_rather_than_cut():
    with pytest.raises(FileError, match="use CSV"):
        write_sheet((Card(number=1, text="x" * 40_000),), "xlsx")
