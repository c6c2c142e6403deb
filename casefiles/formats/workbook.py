"""The cells of an xlsx workbook as its author sees them, and a note for whatever else it shows."""

import datetime
import re
import warnings
from collections.abc import Callable, Iterator
from io import BytesIO
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.datetime import to_excel
from openpyxl.utils.escape import unescape
from xlfmt import format_value  # type: ignore[import-untyped]

from casefiles.formats import limits
from casefiles.formats.archive import Archive
from casefiles.formats.problems import FileError

SPREADSHEET_ROWS = 2**20
WORKSHEETS_TRIED = 20
TOO_MANY_ROWS = f"the sheet has more than the limit of {limits.MAX_SHEET_ROWS:,} rows"
# Excel's own short dates. Each computer shows them its own way, and the file does not say which.
SYSTEM_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd hh:mm"}
# A format in another language than English, whose codes end in 09.
FOREIGN_FORMAT = re.compile(r"\[\$[^\]-]*-(?!en\b|[0-9A-F]*09\])", re.IGNORECASE)
UNREAD_PARTS = {
    r"xl/(comments|threadedComments)": "Comments and notes on cells are not read.",
    r"xl/(media/|charts/)": "Pictures and charts in the workbook are not read. Name a picture under 'image'.",
}
EMPHASIS = re.compile(rb'<rPr>(?:(?!</rPr>).){0,300}?<(?:b|i|strike)(?: val="(?:1|true)")?/>')
EMPHASIS_NOTE = (
    "Italics, bold and striking out inside a cell are not read. Type *stars* round words to stress them."
)


class NoValue(str):
    """A formula that has failed, or was never worked out."""


class Figure(str):
    """A number, date or time as its cell shows it."""

    # A whole number without its format; else as shown.
    plain: str
    # Whether its author's computer may well have shown it otherwise.
    varies: bool


def read_workbook(content: bytes, is_header: Callable[[list[str]], int]) -> tuple[list[list[str]], list[str]]:
    """The rows of the worksheet that has the header, and the notes."""
    archive = Archive(BytesIO(content), limits.MAX_WORKBOOK_BYTES, "workbook")
    if not archive.is_office_file:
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
                notes = [] if (sheet.max_column or 0) <= limits.MAX_SHEET_COLUMNS else [_too_wide()]
                rows = list(_rows(sheet, computed[sheet.title], notes))
                if any(is_header(row) for row in rows if row):
                    notes += [*_other_sheets(sheet, shown), *_unread_parts(archive)]
                    return rows, list(dict.fromkeys(notes))
    except FileError:
        raise
    # openpyxl has no error of its own: damage comes out as whatever its parsers happen to raise.
    except Exception as error:
        raise FileError(f"the workbook is damaged ({error}); open it and save it again") from error
    return [], []


def _too_wide() -> str:
    return f"Columns after the first {limits.MAX_SHEET_COLUMNS} are not read."


def _other_sheets(read: Any, shown: list[Any]) -> Iterator[str]:
    def is_filled(sheet: Any) -> bool:
        sheet.reset_dimensions()
        rows = sheet.iter_rows(max_row=200, max_col=limits.MAX_SHEET_COLUMNS, values_only=True)
        return any(map(any, rows))

    if others := [f"“{sheet.title}”" for sheet in shown if sheet is not read and is_filled(sheet)]:
        yield (
            f"Only the worksheet “{read.title}” was read, and not {', '.join(others)}. "
            "To bring in another, save the workbook with that one open, and import it again."
        )


def _unread_parts(archive: Archive) -> Iterator[str]:
    for name in archive.names():
        yield from (note for pattern, note in UNREAD_PARTS.items() if re.match(pattern, name))
        if re.fullmatch(r"xl/(sharedStrings|(drawings|worksheets)/\w+)\.xml", name):
            part = archive.read(name, limits.MAX_WORKBOOK_BYTES) or b""
            if b"txBody" in part and "drawings" in name:
                yield "Text boxes are not read."
            elif EMPHASIS.search(part):
                yield EMPHASIS_NOTE


def _rows(typed: Any, computed: Any, notes: list[str]) -> Iterator[list[str]]:
    for sheet in (typed, computed):
        sheet.reset_dimensions()
    both = (sheet.iter_rows(max_col=limits.MAX_SHEET_COLUMNS) for sheet in (typed, computed))
    characters = 0
    for number, (formulas, values) in enumerate(zip(*both, strict=True), 1):
        if number > limits.MAX_SHEET_ROWS:
            return _refuse_more(computed)
        # A workbook stores a repeated text once, so its size says little about the text in its cells.
        characters += sum(len(cell.value) for cell in values if isinstance(cell.value, str))
        if characters > limits.MAX_TEXT_FILE_BYTES:
            raise FileError(f"the sheet has more than the limit of {limits.MAX_TEXT_FILE_BYTES:,} characters")
        if any(cell.value is not None and cell.font.strike for cell in values):
            notes.append(f"Row {number} has a cell that is struck out. It is read like any other.")
        cells = [_shown(formula, cell) for formula, cell in zip(formulas, values, strict=True)]
        yield cells if any(cells) else []


def _refuse_more(sheet: Any) -> None:
    """Rows past the limit do no harm if they hold only formatting."""
    rows = sheet.iter_rows(
        min_row=limits.MAX_SHEET_ROWS + 1, max_row=SPREADSHEET_ROWS, max_col=10, values_only=True
    )
    if any(map(any, rows)):
        raise FileError(TOO_MANY_ROWS)


def _shown(formula: Any, cell: Any) -> str:
    value = cell.value
    if cell.data_type == "e" or (formula.data_type == "f" and value is None and cell.data_type == "n"):
        return NoValue(value or formula.value)
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, str):
        return _figure(value, cell.number_format or "General")
    # An escape can spell what no database stores: NUL, or half of a surrogate pair.
    text = unescape(value).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "").strip()


def _figure(value: Any, code: str) -> Figure:
    is_number = isinstance(value, int | float)
    plain = f"{value:.15g}" if is_number else str(value).removesuffix(" 00:00:00")
    varies = code in SYSTEM_DATES or bool(FOREIGN_FORMAT.search(code))
    if code.lower() in ("general", "@"):
        # All its digits: how many of them General shows depends on the column's width.
        text = plain
    else:
        serial = to_excel(value) if isinstance(value, datetime.timedelta) else value
        text = format_value(serial, SYSTEM_DATES.get(code, code)).strip()
        # Such as a date before 1900, which only Excel cannot show.
        if set(text) == {"#"}:
            text, varies = plain, True
    figure = Figure(text)
    figure.plain, figure.varies = plain if is_number else text, varies
    return figure
