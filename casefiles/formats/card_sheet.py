"""Card sheets: a row for each card, laid over the cards that a case already has."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Any, TypeVar

from openpyxl.utils import get_column_letter

from casefiles.formats import limits
from casefiles.formats.grid import Grid, NotedGrid, read_grid, write_separated, write_workbook
from casefiles.formats.problems import FileError
from casefiles.formats.workbook import Figure, NoValue
from casefiles.rules.case import ACTION_KINDS, COLOURS, Action, Card, Case, Page
from casefiles.rules.stored import plain_path
from casefiles.rules.words import primary_language

AnyPage = TypeVar("AnyPage", bound=Page)

WIDTHS = {"number": 9, "title": 28, "text": 70, "actions": 45, "symbols": 14, "marks": 14, "image": 18}
COLUMNS = tuple(WIDTHS)
NEEDED_BY_NEW_CARDS = ("title", "text")
EXAMPLE = (
    Card(
        number=1,
        title="The study",
        text="A teapot stands on the desk.",
        actions=(Action("examine", 2, "The teapot"),),
    ),
    Card(number=2, title="The teapot", text="It is still warm.", symbols=("tea",), marks=("green",)),
)
# Not three zeros: in 1.000 the point may be a thousands separator.
NUMBER = re.compile(r"'?\+?(\d{1,9})(?:[.,]00?)?")
ACTION = re.compile(r"(?:[-*•]\s*)?(\w+)\s+([^\s:]+)\s*(?::(.*))?")


@dataclass
class Sheet:
    """With any fault, the sheet must not be used."""

    # Each row's card, as it would be after the import.
    cards: dict[int, Card] = field(default_factory=dict)
    faults: list[tuple[int, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def _heading(cell: str) -> str:
    return cell.strip().strip("\ufeff\u200b\"'").strip().casefold()


def _header_score(cells: list[str]) -> int:
    known = set(COLUMNS).intersection(map(_heading, cells))
    return len(known) if len(known) > 1 else 0


def read_cells(content: bytes) -> Grid:
    return read_grid(content, _header_score)


def read_sheet(grid: Grid, case: Case) -> Sheet:
    start = next((index for index, (_, cells) in enumerate(grid) if _header_score(cells)), None)
    if start is None:
        raise FileError(
            "no row names the columns; the cards need a row above them with number, title and text"
        )
    (header_row, header), *rows = grid[start:]
    headings = [_heading(cell) for cell in header]
    rows = [(row, cells) for row, cells in rows if cells != header and _is_for_a_card(headings, cells)]
    if len(rows) > limits.MAX_CARDS:
        raise FileError(f"the sheet has {len(rows):,} cards; the limit is {limits.MAX_CARDS:,}")
    sheet = Sheet(notes=list(grid.notes) if isinstance(grid, NotedGrid) else [])
    sheet.faults = [(header_row, fault) for fault in _header_faults(headings)]
    if sheet.faults:
        return sheet
    if unknown := [cell[:80] for cell in header if cell and _heading(cell) not in COLUMNS]:
        sheet.notes.append(f"These columns are not used: {', '.join(unknown)}.")
    if above := [str(row) for row, cells in grid[:start] if NUMBER.fullmatch(next(filter(None, cells)))]:
        sheet.notes.append(f"Rows above the headings are not read: {', '.join(above[:20])}.")
    for row, cells in rows:
        _check_workbook_cells(sheet, case, row, headings, cells)
        _read_row(sheet, case, row, headings, cells)
    sheet.faults += _faults_across_rows(sheet, case)
    added = [card.number for card in sheet.cards.values() if card.number not in case.card]
    for column in NEEDED_BY_NEW_CARDS if added else ():
        if column not in headings:
            sheet.faults.append(
                (header_row, f"the column '{column}' is missing; new card {added[0]} needs it")
            )
    if len(case.cards) + len(added) > limits.MAX_CARDS:
        raise FileError(f"the case would have more than the limit of {limits.MAX_CARDS:,} cards")
    return sheet


def _header_faults(headings: list[str]) -> Iterator[str]:
    absent = [column for column in COLUMNS if column not in headings]
    if "number" in absent:
        yield "the column 'number' is missing"
    for heading in dict.fromkeys(headings[: limits.MAX_SHEET_COLUMNS]):
        if heading in COLUMNS:
            if headings.count(heading) > 1:
                yield f"the column '{heading}' is there twice"
            continue
        # A slip adds or loses one letter at most: "remarks" is a column of the author's own.
        alike = [column for column in absent if abs(len(column) - len(heading)) <= 1]
        if meant := get_close_matches(heading, alike, n=1, cutoff=0.75):
            yield f"there is no column '{heading}'; did you mean '{meant[0]}'?"


def _is_for_a_card(headings: list[str], cells: list[str]) -> bool:
    """Not if it has something only in the author's own columns, as under a formula filled down."""
    own = {index for index, heading in enumerate(headings) if heading and heading not in COLUMNS}
    return any(cell for index, cell in enumerate(cells) if index not in own)


def _check_workbook_cells(sheet: Sheet, case: Case, row: int, headings: list[str], cells: list[str]) -> None:
    for index, (heading, cell) in enumerate(zip(headings, cells, strict=False), 1):
        if heading in COLUMNS and isinstance(cell, NoValue):
            raise FileError(
                f"row {row}: the formula in column {get_column_letter(index)} has no value; "
                "if it is meant as text, type an apostrophe before it"
            )
        # A workbook does not record its author's names for months, or decimal mark.
        in_english = primary_language(case.language) == "en"
        is_figure = heading in COLUMNS[1:] and not cell.isdecimal()
        if is_figure and isinstance(cell, Figure) and (cell.varies or not in_english):
            sheet.notes.append(
                f"Row {row}: the {heading} is read as “{cell}”. If your spreadsheet shows it otherwise, "
                "type it again with an apostrophe before it."
            )


def _read_row(sheet: Sheet, case: Case, row: int, headings: list[str], cells: list[str]) -> None:
    typed = dict(zip(headings, cells, strict=False))
    before = len(sheet.faults)
    for index, cell in enumerate(cells):
        if cell and (index >= len(headings) or not headings[index]):
            cause = f"'{cell[:80]}' is under no heading; in CSV, quote a cell that holds the separator"
            sheet.faults.append((row, cause))
            break
    try:
        number = _number(typed.get("number", ""))
    except ValueError as error:
        sheet.faults.append((row, str(error)))
        return
    if cut := [column for column in NEEDED_BY_NEW_CARDS if column in headings and column not in typed]:
        sheet.faults.append((row, f"the row ends before its '{cut[0]}'"))
    card = case.card.get(number, Card(number=number))
    # A cell that shifted would only be reported again under the wrong column.
    for column in COLUMNS[1:] if len(sheet.faults) == before else ():
        # An untouched cell keeps what a sheet cannot spell, such as a comma inside a symbol's name.
        if column in headings and (cell := typed.get(column, "")) != cell_of(card, column):
            try:
                card = replace(card, **{column: READERS[column](unicodedata.normalize("NFC", str(cell)))})
            except ValueError as error:
                sheet.faults.append((row, f"in '{column}', {error}"))
    sheet.cards[row] = with_hotspots(card, case.card.get(number))


def with_hotspots(card: AnyPage, old: Page | None) -> AnyPage:
    """Neither a sheet nor a manuscript holds an action's place on the picture, so each keeps its own."""
    if old is None or card.actions is old.actions:
        return card
    spare = list(old.actions)
    actions = []
    for action in card.actions:
        if earlier := next((one for one in spare if one.target == action.target), None):
            spare.remove(earlier)
        actions.append(replace(action, at=earlier.at if earlier else None))
    return replace(card, actions=tuple(actions))


def _faults_across_rows(sheet: Sheet, case: Case) -> Iterator[tuple[int, str]]:
    first_row: dict[Any, int] = {}
    for row, card in sheet.cards.items():
        if first_row.setdefault(card.number, row) != row:
            yield row, f"card {card.number} is already on row {first_row[card.number]}"
    for row, card in sheet.cards.items():
        for target in dict.fromkeys(action.target for action in card.actions):
            if target in case.pages or target in first_row:
                continue
            if isinstance(target, str):
                yield (
                    row,
                    f"an action opens document {target}, which does not exist; add it to the case first",
                )
            else:
                cause = f"an action points to card {target}, which is neither in the case nor in this sheet"
                yield row, f"{cause}; correct the number, or add a row for it (its text can wait)"


def _number(cell: str) -> int:
    found = NUMBER.fullmatch(cell.plain if isinstance(cell, Figure) else cell)
    if found is None or int(found[1]) > limits.MAX_NUMBER:
        wrong = f"'{cell[:80]}' is not a card number" if cell else "the card number is missing"
        raise ValueError(f"{wrong}; write a whole number from 0 to {limits.MAX_NUMBER}")
    return int(found[1])


def _within(limit: int, text: str) -> str:
    if len(text) > limit:
        raise ValueError(f"'{text[:30]}…' has {len(text):,} characters; the limit is {limit:,}")
    return text


def _name(text: str) -> str:
    return _within(limits.MAX_NAME, text)


def _listed(cell: str) -> list[str]:
    return [item.strip() for item in re.split(r"[,;\n]", cell) if item.strip()]


def _marks(cell: str) -> tuple[str, ...]:
    marks = tuple(_listed(cell.lower()))
    if wrong := [mark for mark in marks if mark not in COLOURS]:
        raise ValueError(f"'{wrong[0][:80]}' is not a colour; the colours are {', '.join(COLOURS)}")
    return marks


def _action(line: str) -> Action:
    found = ACTION.fullmatch(line)
    if found is None or (kind := found[1].lower()) not in ACTION_KINDS:
        kinds = ", ".join(ACTION_KINDS)
        raise ValueError(f"'{line[:80]}' should read like 'examine 12: the teapot'; the kinds are {kinds}")
    label = _within(limits.MAX_LABEL, (found[3] or "").strip())
    if kind != "open":
        return Action(kind, _number(found[2]), label)
    if not re.fullmatch("[A-Za-z]", found[2]):
        raise ValueError(f"'{line[:80]}' should name a document by its letter, as in 'open A: the plan'")
    return Action(kind, found[2].upper(), label)


READERS: dict[str, Callable[[str], Any]] = {
    "title": lambda cell: _within(limits.MAX_NAME, re.sub(r"\s*[\t\n]\s*", " ", cell)),
    "text": lambda cell: _within(limits.MAX_TEXT, cell),
    "actions": lambda cell: tuple(_action(line.strip()) for line in cell.split("\n") if line.strip()),
    "symbols": lambda cell: tuple(map(_name, _listed(cell))),
    "marks": _marks,
    "image": lambda cell: plain_path(_name(cell)),
}


def cell_of(card: Card, column: str) -> str:
    value = getattr(card, column)
    if column == "actions":
        lines = (f"{one.kind} {one.target}: {' '.join(one.label.split())}" for one in value)
        return "\n".join(line.removesuffix(": ") for line in lines)
    return ", ".join(value) if isinstance(value, tuple) else str(value)


def write_sheet(cards: tuple[Card, ...], extension: str) -> bytes:
    """As xlsx, csv or tsv. With no cards yet, two examples show the way."""
    rows = [list(COLUMNS), *([cell_of(card, column) for column in COLUMNS] for card in cards or EXAMPLE)]
    if extension == "xlsx":
        return write_workbook(rows, WIDTHS.values())
    return write_separated(rows, "\t" if extension == "tsv" else ",")
