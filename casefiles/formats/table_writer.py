"""Writing rows as CSV, TSV or xlsx, so that no spreadsheet runs what somebody typed."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from io import BytesIO
from typing import TYPE_CHECKING

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font

from casefiles.formats.problems import FileError
from casefiles.formats.xml_tools import fit_for_xml

if TYPE_CHECKING:
    from _typeshed import SupportsWrite

Cell = str | int | datetime | None

# Without it, Excel reads UTF-8 as the local code page.
BYTE_ORDER_MARK = "\ufeff"
XLSX_CELL_LENGTH = 32_767
# Apostrophes in front count too, so that taking one off on reading always gives back what was typed.
FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@＝＋－＠])")
NEEDS_XLSX_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def looks_like_formula(cell: Cell) -> bool:
    return isinstance(cell, str) and FORMULA.match(cell) is not None


def unguarded(cell: str) -> str:
    """A CSV cell without the apostrophe that `write_csv` put before it."""
    return cell[1:] if cell[:1] == "'" and looks_like_formula(cell) else cell


def write_csv(table: Iterable[Sequence[Cell]], file: "SupportsWrite[str]", separator: str = ",") -> None:
    guarded = ([f"'{cell}" if looks_like_formula(cell) else cell for cell in row] for row in table)
    csv.writer(file, delimiter=separator).writerows(guarded)


def write_xlsx(
    table: Iterable[Sequence[Cell]], title: str, widths: Mapping[str, int], for_editing: bool = False
) -> bytes:
    """The first row is the headings, and `widths` is by column letter.

    A sheet `for_editing` comes back in. It keeps every character, and its columns are formatted as text, so
    that a spreadsheet leaves `10:30` and `007` alone.
    """
    rows = [[_in_xml(value, number, for_editing) for value in row] for number, row in enumerate(table, 1)]
    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet(title)
    sheet.freeze_panes = "A2"
    wrapped, bold = Alignment(wrap_text=True, vertical="top"), Font(bold=True)
    for letter, width in widths.items():
        column = sheet.column_dimensions[letter]
        column.width = width
        if for_editing:
            column.number_format, column.alignment = "@", wrapped

    def typed(value: Cell, is_heading: bool) -> object:
        if not isinstance(value, str):
            return value
        cell = WriteOnlyCell(sheet, value or None)
        cell.data_type = "s"
        if looks_like_formula(value):
            # So that it stays text even when somebody edits the cell.
            cell.quotePrefix = True
        if for_editing:
            cell.number_format, cell.alignment = "@", wrapped
        if is_heading:
            cell.font = bold
        return cell

    for index, row in enumerate(rows):
        sheet.append([typed(value, index == 0) for value in row])
    file = BytesIO()
    workbook.save(file)
    return file.getvalue()


def _in_xml(value: Cell, row: int, for_editing: bool) -> Cell:
    if not isinstance(value, str):
        return value
    if not for_editing:
        return fit_for_xml(value)
    escaped = NEEDS_XLSX_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", value)
    if len(escaped) > XLSX_CELL_LENGTH:
        raise FileError(f"row {row} has more text than an xlsx cell can hold; use CSV")
    return escaped
