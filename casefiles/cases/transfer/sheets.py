"""What a card sheet would change in a draft, and changing it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db import transaction

from casefiles.cases import models
from casefiles.cases.draft_reader import read_draft
from casefiles.cases.draft_writer import write_actions
from casefiles.cases.importing import stored_pictures
from casefiles.cases.picture_store import store_picture
from casefiles.cases.transfer.refusal import FilesRefused
from casefiles.formats.bundle import PictureSource, find_picture
from casefiles.formats.card_sheet import COLUMNS, Sheet, cell_of, read_sheet
from casefiles.formats.grid import Grid
from casefiles.formats.problems import FileError
from casefiles.rules.case import Card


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

    @property
    def summary(self) -> str:
        added = sum(change.is_new for change in self.changes)
        return f"Cards added: {added}. Changed: {len(self.changes) - added}. Unchanged: {self.unchanged}."


def plan_sheet(draft: models.Case, grid: Grid, beside: PictureSource) -> Plan:
    """Changes no row. Raises FileError or FilesRefused for a sheet that cannot be used."""
    content = read_draft(draft)
    sheet = read_sheet(grid, content.case)
    pictures = _pictures(sheet, beside, stored_pictures(draft))
    if sheet.faults:
        raise FilesRefused([f"row {row}: {cause}" for row, cause in sorted(sheet.faults)])
    files = dict(draft.pictures.values_list("name", "file"))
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
    return Plan(changes, len(sheet.cards) - len(changes), pictures, sheet.notes, content.digest)


def _pictures(sheet: Sheet, *sources: PictureSource) -> dict[str, str]:
    files: dict[str, str] = {}
    for row, card in sheet.cards.items():
        if card.image and card.image not in files:
            try:
                picture = find_picture(card.image, *sources)
            except FileError as error:
                sheet.faults.append((row, f"the picture '{card.image}' cannot be used: {error.cause}"))
            else:
                files[card.image] = "" if sheet.faults else store_picture(picture)
    return files


def _changed_cells(old: Card, new: Card, replaced: set[str]) -> Iterator[CellChange]:
    for column in COLUMNS[1:]:
        before, after = cell_of(old, column), cell_of(new, column)
        if column == "image" and after in replaced:
            after += " (a new picture under this name)"
        if before != after:
            yield CellChange(column, before, after)


@transaction.atomic
def apply_plan(draft: models.Case, plan: Plan) -> None:
    """Cards are changed in place, so that the locks, links and evidence that name them stay right."""
    if read_draft(models.Case.objects.select_for_update().get(pk=draft.pk)).digest != plan.basis:
        raise FilesRefused(["The case was edited while the sheet was being read. Try again."])
    pictures = {
        name: draft.pictures.update_or_create(name=name, defaults={"file": file})[0]
        for name, file in plan.pictures.items()
    }
    cards: dict[Any, models.Card] = {card.number: card for card in draft.cards.all()}
    documents: dict[Any, models.Document] = {one.letter: one for one in draft.documents.all()}
    for card in (change.card for change in plan.changes):
        row = cards.setdefault(card.number, models.Card(case=draft, number=card.number))
        row.title, row.text, row.picture = card.title, card.text, pictures.get(card.image)
        row.symbols, row.marks = list(card.symbols), list(card.marks)
        row.save()
    relinked = [one.card for one in plan.changes if any(cell.column == "actions" for cell in one.cells)]
    draft.actions.filter(card__number__in=[card.number for card in relinked]).delete()
    write_actions(draft, {card.number: card for card in relinked}, cards, documents)
