from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from casefiles.cases.content import CaseRefused
from casefiles.cases.importing import import_bundle
from casefiles.checker.report import check_reading
from casefiles.formats.bundle import read_path


class Command(BaseCommand):
    help = "Create or replace the draft with a case file's slug, all or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, help="a YAML file, a folder with case.yaml, or a zip")
        parser.add_argument("--publish", action="store_true", help="also put it on the shelf")

    def handle(self, *args: Any, **options: Any) -> None:
        bundle = read_path(Path(options["path"]))
        try:
            draft = import_bundle(bundle, options["publish"])
        except CaseRefused as refused:
            raise CommandError(f"Nothing was imported.\n{refused}") from refused
        for problem in check_reading(bundle.reading, time_limit=None).problems:
            self.stderr.write(str(problem))
        outcome = f"published {draft.published}" if options["publish"] else "kept it as a draft"
        self.stdout.write(f"Imported {draft.slug} and {outcome}.")
