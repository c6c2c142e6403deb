from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from suspects.backups.archive import BackupError, read_manifest
from suspects.backups.making import make_backup


class Command(BaseCommand):
    help = "Write the database and the pictures to one file. Games can go on meanwhile."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a new file, or an earlier backup to replace")

    def handle(self, *args: Any, **options: Any) -> None:
        path = Path(options["file"])
        if path.is_dir():
            raise CommandError(f"{path} is a folder. Name a file, such as {path / 'suspects.zip'}.")
        try:
            if path.exists() and not (path.is_file() and path.stat().st_size == 0):
                require_earlier_backup(path)
            make_backup(path)
        except OSError as error:
            raise CommandError(f"No backup was made at {path}: {error.strerror or error}.") from error
        except DatabaseError as error:
            raise CommandError(f"No backup was made, as the database failed: {error}") from error
        self.stdout.write(f"Backed up to {path} ({path.stat().st_size / 1024:,.0f} KB).")


def require_earlier_backup(path: Path) -> None:
    try:
        read_manifest(path)
    except BackupError as error:
        raise CommandError(
            f"{path} exists and is no backup, so it was left alone. Choose another name."
        ) from error
