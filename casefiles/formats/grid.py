"""The cells of a CSV, TSV or xlsx file, as text. Which it is, is found from the contents."""

import csv
import datetime
import warnings
from collections.abc import Callable, Iterable, Iterator
from io import BytesIO, StringIO
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils import get_column_letter
from openpyxl.utils.escape import unescape

from casefiles.formats import limits
from casefiles.formats.archive import Archive, is_zip
from casefiles.formats.problems import FileError
from casefiles.formats.table_writer import BYTE_ORDER_MARK, unguarded, write_csv, write_xlsx
from casefiles.formats.text import decode

# The rows that are not empty, each with its number as a spreadsheet shows it.
Grid = list[tuple[int, list[str]]]
# How much a row looks like the header; 0 if not at all.
HeaderScore = Callable[[list[str]], int]

SEPARATORS = ",;\t|"
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
SPREADSHEET_ROWS = 2**20
WORKSHEETS_TRIED = 20
TOO_MANY_ROWS = f"the sheet has more than the limit of {limits.MAX_SHEET_ROWS:,} rows"

csv.field_size_limit(max(csv.field_size_limit(), limits.MAX_TEXT_FILE_BYTES))


def read_grid(content: bytes, header_score: HeaderScore) -> Grid:
    """`header_score` picks the separator, or the worksheet."""
    if content.startswith(OLD_EXCEL):
        raise FileError("this is an old .xls workbook, or has a password; save it as plain .xlsx or CSV")
    if is_zip(BytesIO(content)):
        return _read_workbook(content, header_score)
    text = decode(content)

    def score(separator: str) -> int:
        lines = text[:100_000].split("\n")
        return max(header_score(next(csv.reader([line], delimiter=separator), [])) for line in lines)

    return _filled(_separated_rows(text, max(SEPARATORS, key=score)))


def _filled(rows: Iterable[list[str]]) -> Grid:
    grid: Grid = []
    for number, cells in enumerate(rows, 1):
        if "".join(cells).strip():
            grid.append((number, [cell.strip() for cell in cells]))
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
        yield [unguarded(cell) for cell in cells]


def _read_workbook(content: bytes, header_score: HeaderScore) -> Grid:
    names = Archive(BytesIO(content), limits.MAX_WORKBOOK_BYTES, "workbook").names()
    if "[Content_Types].xml" not in names:
        raise FileError("this is not an xlsx workbook; save the sheet as .xlsx or CSV")
    try:
        with warnings.catch_warnings(action="ignore"):
            typed, computed = (
                load_workbook(BytesIO(content), read_only=True, data_only=values, keep_links=False)
                for values in (False, True)
            )
            shown = [sheet for sheet in typed.worksheets if sheet.sheet_state == "visible"]
            # The sheet that was open when the workbook was saved is the one its author has in mind.
            for sheet in sorted(shown, key=lambda sheet: sheet is not typed.active)[:WORKSHEETS_TRIED]:
                rows = list(_worksheet_rows(sheet, computed[sheet.title]))
                if any(header_score([text or "" for text in row]) for row in rows if row):
                    return _filled(_without_faults(rows))
    except FileError:
        raise
    # openpyxl has no error of its own: damage comes out as whatever its parsers happen to raise.
    except Exception as error:
        raise FileError(f"the workbook is damaged ({error}); open it and save it again") from error
    return []


def _worksheet_rows(typed: Any, computed: Any) -> Iterator[list[str | None]]:
    """None stands for a formula that has no value, or has failed."""
    for sheet in (typed, computed):
        sheet.reset_dimensions()
    both = (sheet.iter_rows(max_col=limits.MAX_SHEET_COLUMNS) for sheet in (typed, computed))
    characters = 0
    for number, (formulas, values) in enumerate(zip(*both, strict=True)):
        if number >= limits.MAX_SHEET_ROWS:
            return _refuse_more(computed)
        # A workbook stores a repeated text once, so its size says little about the text in its cells.
        characters += sum(len(cell.value) for cell in values if isinstance(cell.value, str))
        if characters > limits.MAX_TEXT_FILE_BYTES:
            raise FileError(f"the sheet has more than the limit of {limits.MAX_TEXT_FILE_BYTES:,} characters")
        cells = [
            None
            if cell.data_type == "e"
            or (formula.data_type == "f" and cell.value is None and cell.data_type == "n")
            else _as_text(cell.value)
            for formula, cell in zip(formulas, values, strict=True)
        ]
        yield cells if any(cell != "" for cell in cells) else []


def _refuse_more(sheet: Any) -> None:
    """Rows past the limit do no harm if they hold only formatting."""
    rows = sheet.iter_rows(
        min_row=limits.MAX_SHEET_ROWS + 1, max_row=SPREADSHEET_ROWS, max_col=10, values_only=True
    )
    if any(map(any, rows)):
        raise FileError(TOO_MANY_ROWS)


def _without_faults(rows: list[list[str | None]]) -> Iterator[list[str]]:
    for number, row in enumerate(rows, 1):
        if None in row:
            raise FileError(
                f"row {number}: the formula in column {get_column_letter(row.index(None) + 1)} has no value; "
                "if it is meant as text, type an apostrophe before it"
            )
        yield [cell or "" for cell in row]


def _as_text(value: Any) -> str:
    """What was typed, as far as a spreadsheet's guess at its type lets us tell."""
    match value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case float() if value.is_integer():
            return str(int(value))
        case datetime.datetime():
            return value.isoformat(" ", "minutes").removesuffix(" 00:00")
        case datetime.time():
            return value.isoformat("seconds" if value.second else "minutes")
    # An escape can spell what no database stores: NUL, or half of a surrogate pair.
    text = unescape(str(value)).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")


def write_separated(rows: list[list[str]], separator: str) -> bytes:
    output = StringIO()
    write_csv(rows, output, separator)
    return (BYTE_ORDER_MARK + output.getvalue()).encode()


def write_workbook(rows: list[list[str]], widths: Iterable[int]) -> bytes:
    by_letter = {get_column_letter(index): width for index, width in enumerate(widths, 1)}
    return write_xlsx(rows, "Cards", by_letter, for_editing=True)
