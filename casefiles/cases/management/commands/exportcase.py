from argparse import ArgumentParser
from io import BytesIO
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from casefiles.cases.transfer.exporting import draft_as_yaml, write_draft_zip
from casefiles.cases.transfer.slugs import draft_named
from casefiles.formats.problems import FileError


class Command(BaseCommand):
    help = "Write a draft as YAML, or as a zip with its pictures."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument(
            "-o", "--output", type=Path, metavar="FILE", help="ends in .yaml or .zip (default: YAML, printed)"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        draft = draft_named(options["slug"])
        if options["output"] is None:
            self.stdout.write(draft_as_yaml(draft), ending="")
            return
        path = Path(options["output"])
        # Made whole first, so that a failure leaves an earlier export as it was.
        file = BytesIO()
        try:
            if path.suffix.lower() == ".zip":
                write_draft_zip(draft, file)
            elif path.suffix.lower() in (".yaml", ".yml"):
                file.write(draft_as_yaml(draft).encode())
            else:
                raise FileError("its name must end in .yaml, or in .zip to include the pictures")
            path.write_bytes(file.getbuffer())
        except FileError as error:
            raise CommandError(f"Cannot write {path}: {error}.") from error
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
        self.stdout.write(f"Wrote {path}.")
