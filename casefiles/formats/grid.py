"""The cells of a CSV, TSV or xlsx file, as text. Which it is, is found from the contents."""

import csv
from collections.abc import Callable, Iterable, Iterator
from io import BytesIO, StringIO

from openpyxl.utils import get_column_letter

from casefiles.formats import limits
from casefiles.formats.archive import OLD_OFFICE, is_zip
from casefiles.formats.problems import FileError
from casefiles.formats.table_writer import BYTE_ORDER_MARK, unguarded, write_csv, write_xlsx
from casefiles.formats.text import decode
from casefiles.formats.workbook import SPREADSHEET_ROWS, TOO_MANY_ROWS, read_workbook

# The rows that are not empty, each with its number as a spreadsheet shows it.
Grid = list[tuple[int, list[str]]]
# How much a row looks like the header; 0 if not at all.
HeaderScore = Callable[[list[str]], int]

SEPARATORS = ",;\t|"
OLD_EXCEL = OLD_OFFICE

csv.field_size_limit(max(csv.field_size_limit(), limits.MAX_TEXT_FILE_BYTES))


class NotedGrid(Grid):
    """With notes on what the file shows besides these cells."""

    def __init__(self, rows: Grid, notes: list[str]) -> None:
        super().__init__(rows)
        self.notes = notes


def read_grid(content: bytes, header_score: HeaderScore) -> Grid:
    """`header_score` picks the separator, or the worksheet."""
    if content.startswith(OLD_EXCEL):
        raise FileError("this is an old .xls workbook, or has a password; save it as plain .xlsx or CSV")
    if is_zip(BytesIO(content)):
        rows, notes = read_workbook(content, header_score)
        return NotedGrid(_filled(rows), notes)
    text = decode(content)

    def score(separator: str) -> int:
        lines = text[:100_000].split("\n")
        return max(header_score(next(csv.reader([line], delimiter=separator), [])) for line in lines)

    return _filled(_separated_rows(text, max(SEPARATORS, key=score)))


def _filled(rows: Iterable[list[str]]) -> Grid:
    grid: Grid = []
    for number, cells in enumerate(rows, 1):
        if "".join(cells).strip():
            grid.append((number, cells))
        if len(grid) > limits.MAX_SHEET_ROWS or number > SPREADSHEET_ROWS:
            raise FileError(TOO_MANY_ROWS)
    return grid


def _separated_rows(text: str, separator: str) -> Iterator[list[str]]:
    lines = text.split("\n")
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    while True:
        number, start = number + 1, reader.line_num
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            # Tab-separated files are often written with no quoting at all, and cards often open with speech.
            if separator != "\t" or reader.line_num != start + 1 or "end of data" in str(error):
                raise FileError(
                    f"row {number}: a cell's quotation marks do not pair up; a cell that starts with one "
                    'must end with one, and any inside it must be doubled ("")'
                ) from error
            cells = lines[start].split(separator)
        yield [unguarded(cell).strip() for cell in cells]


def write_separated(rows: list[list[str]], separator: str) -> bytes:
    output = StringIO()
    write_csv(rows, output, separator)
    return (BYTE_ORDER_MARK + output.getvalue()).encode()


def write_workbook(rows: list[list[str]], widths: Iterable[int]) -> bytes:
    by_letter = {get_column_letter(index): width for index, width in enumerate(widths, 1)}
    return write_xlsx(rows, "Cards", by_letter, for_editing=True)
