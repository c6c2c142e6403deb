from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from casefiles.cases.transfer.refusal import FilesRefused
from casefiles.cases.transfer.sheets import apply_plan, plan_sheet
from casefiles.cases.transfer.slugs import draft_named, undo_hint
from casefiles.formats.bundle import folder_source
from casefiles.formats.card_sheet import read_cells
from casefiles.formats.problems import FileError
from casefiles.formats.text import read_file


class Command(BaseCommand):
    help = "Add or update a draft's cards from a CSV, TSV or xlsx sheet, all or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("sheet", type=Path, help="its pictures are looked for beside it")
        parser.add_argument("--dry-run", action="store_true", help="only say what would change")

    def handle(self, *args: Any, **options: Any) -> None:
        draft, path = draft_named(options["slug"]), Path(options["sheet"])
        try:
            plan = plan_sheet(draft, read_cells(read_file(path)), folder_source(path.parent))
            snapshot = None if options["dry_run"] else apply_plan(draft, plan)
        except (FileError, FilesRefused, OSError) as error:
            raise CommandError(f"Nothing was imported from {path}.\n{error}") from error
        for note in plan.notes:
            self.stderr.write(note)
        if snapshot:
            self.stderr.write(undo_hint(draft, snapshot))
        for change in plan.changes:
            what = "new" if change.is_new else ", ".join(cell.column for cell in change.cells)
            self.stdout.write(f"Card {change.card.number}: {what}")
        self.stdout.write(f"{plan.summary}{' Nothing was saved.' if options['dry_run'] else ''}")
