from argparse import ArgumentParser
from pathlib import Path
from secrets import token_hex
from shutil import copymode
from typing import Any

from django.core.management import BaseCommand, CommandError

from casefiles.cases.models import Case
from casefiles.cases.transfer.exporting import WRITERS, draft_as_yaml
from casefiles.cases.transfer.slugs import draft_named
from casefiles.formats.problems import FileError


class Command(BaseCommand):
    help = "Write a draft as YAML, as a zip with its pictures, or as a manuscript."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument(
            "-o",
            "--output",
            type=Path,
            metavar="FILE",
            help="ends in .yaml, .zip, .docx or .md (default: YAML, printed)",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        draft = draft_named(options["slug"])
        if options["output"] is None:
            self.stdout.write(draft_as_yaml(draft), ending="")
            return
        path = Path(options["output"])
        try:
            _write(draft, path)
        except FileError as error:
            raise CommandError(f"Cannot write {path}: {error}.") from error
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
        self.stdout.write(f"Wrote {path}.")


def _write(draft: Case, path: Path) -> None:
    """Made whole first, so that a failure leaves an earlier export as it was."""
    write = WRITERS.get(path.suffix[1:].lower().replace("yml", "yaml"))
    if write is None:
        raise FileError("its name must end in .yaml, in .zip to include the pictures, or in .docx or .md")
    path = path.resolve()
    part = path.with_name(f".{token_hex(8)}.part")
    try:
        with part.open("xb") as file:
            write(draft, file)
        if path.is_file():
            copymode(path, part)
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)
