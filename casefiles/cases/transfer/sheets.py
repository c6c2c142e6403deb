"""What a card sheet would change in a draft, and changing it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from casefiles.cases import models
from casefiles.cases.importing import stored_pictures
from casefiles.cases.picture_store import stored_name
from casefiles.cases.transfer.proposals import Basis, EditedMeanwhile, Proposal
from casefiles.cases.transfer.refusal import FilesRefused
from casefiles.formats.archive import leaves_folder
from casefiles.formats.bundle import PictureSource, find_picture, picture_paths
from casefiles.formats.card_sheet import COLUMNS, Sheet, cell_of, read_sheet
from casefiles.formats.grid import Grid
from casefiles.formats.pictures import Picture
from casefiles.formats.tray import Tray
from casefiles.rules.case import Card, Case, Document

EDITED = "The case was edited while the sheet was being read. Try again."


class CellChange(NamedTuple):
    column: str
    before: str
    after: str


class CardChange(NamedTuple):
    row: int
    card: Card
    is_new: bool
    cells: list[CellChange]


@dataclass(frozen=True)
class Plan:
    changes: list[CardChange]
    unchanged: int
    # The stored file for each picture that the sheet names.
    pictures: dict[str, str]
    notes: list[str]
    # The digest of the draft for which this plan was made.
    basis: str
    proposal: Proposal | None = None

    @property
    def summary(self) -> str:
        added = sum(change.is_new for change in self.changes)
        return f"Cards added: {added}. Changed: {len(self.changes) - added}. Unchanged: {self.unchanged}."


def plan_sheet(draft: models.Case, grid: Grid, beside: PictureSource, tray: Tray | None = None) -> Plan:
    """Changes nothing. Raises FileError or FilesRefused for a sheet that cannot be used."""
    basis = Basis.of(draft)
    content, files = basis.content, basis.pictures
    assert content
    sheet, tray = read_sheet(grid, content.case), Tray() if tray is None else tray
    pictures = _pictures(sheet, basis, beside, tray)
    if sheet.faults:
        raise FilesRefused([f"row {row}: {cause}" for row, cause in sorted(sheet.faults)])
    replaced = {name for name, file in pictures.items() if files.get(name, file) != file}
    changes = []
    for row, card in sheet.cards.items():
        old = content.case.card.get(card.number)
        cells = list(_changed_cells(old or Card(number=card.number), card, replaced))
        if cells or old is None:
            changes.append(CardChange(row, card, old is None, cells))
    if content.case.boxed and changes:
        sheet.notes.append(
            "This case is played from a box. Clear its deck size to play these cards on screen."
        )
    cards = content.case.card | {card.number: card for card in sheet.cards.values()}
    case = replace(content.case, cards=tuple(cards.values()))
    sheet.notes += _shared(case, sheet, replaced)
    proposal = Proposal(basis, case, pictures, tray, tuple(sheet.notes))
    return Plan(changes, len(sheet.cards) - len(changes), pictures, sheet.notes, content.digest, proposal)


def _pictures(sheet: Sheet, basis: Basis, beside: PictureSource, tray: Tray) -> dict[str, str]:
    stored = stored_pictures(basis.draft)

    def find(name: str) -> Picture:
        # The draft's own is clean already, and must not change because cleaning has.
        if (
            name in basis.pictures
            and not leaves_folder(name)
            and beside(name) is None
            and (own := stored(name))
        ):
            return Picture(own, basis.pictures[name].rpartition(".")[2])
        return find_picture(name, beside, stored)

    tray.fill({card.image: partial(find, card.image) for card in sheet.cards.values() if card.image})
    for row, card in sheet.cards.items():
        if card.image in tray.faults:
            sheet.faults.append(
                (row, f"the picture '{card.image}' cannot be used: {tray.faults[card.image]}")
            )
    sheet.notes += [f"The picture {name}: {note}." for name, notes in tray.notes.items() for note in notes]
    return {name: stored_name(content_name) for name, content_name in tray.content_names.items()}


def _shared(case: Case, sheet: Sheet, replaced: set[str]) -> Iterator[str]:
    """A picture is replaced on every page that shows it, whether or not the sheet has a row for it."""
    listed = {card.number for card in sheet.cards.values()}
    for path, page in picture_paths(case):
        if page.image in replaced and not (isinstance(page, Card) and page.number in listed):
            place = f"the {path[0]}".replace("the symbols", "a symbol")
            if isinstance(page, Card | Document):
                place = f"card {page.number}" if isinstance(page, Card) else f"document {page.letter}"
            yield f"The new {page.image} also replaces the picture of {place}, which has that name."


def _changed_cells(old: Card, new: Card, replaced: set[str]) -> Iterator[CellChange]:
    for column in COLUMNS[1:]:
        before, after = cell_of(old, column), cell_of(new, column)
        if column == "image" and after in replaced:
            after += " (a new picture under this name)"
        if before != after:
            yield CellChange(column, before, after)


def apply_plan(draft: models.Case, plan: Plan) -> models.Edition | None:
    """Gives the snapshot that undoes it. Cards keep their rows, and all that names them."""
    basis = Basis.of(draft)
    if not basis.content or basis.content.digest != plan.basis:
        raise FilesRefused([EDITED])
    cards = basis.content.case.card | {change.card.number: change.card for change in plan.changes}
    case = replace(basis.content.case, cards=tuple(cards.values()))
    try:
        return Proposal(
            basis, case, plan.pictures, plan.proposal.arriving if plan.proposal else {}
        ).carry_out()
    except EditedMeanwhile as error:
        raise FilesRefused([EDITED]) from error
