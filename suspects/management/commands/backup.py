import zlib
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from django.apps import apps
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from casefiles.frame.damage import find_damage, how_to_recover, is_damage
from suspects.backups.archive import BackupError, has_rows, read_manifest
from suspects.backups.making import make_backup
from suspects.folder_lock import FolderInUse

# A database with none of a kind that the earlier backup has is most likely the wrong database.
KINDS = {"cases": ["cases.Case"], "games or accounts": ["play.Game", "sleuthsim.Game", "auth.User"]}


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
                require_worthy_successor(path)
            make_backup(path)
        except OSError as error:
            raise CommandError(f"No backup was made at {path}: {error.strerror or error}.") from error
        except FolderInUse as error:
            raise CommandError("No backup was made, as another one has still not finished.") from error
        except DatabaseError as error:
            if is_damage(error):
                raise CommandError(f"No backup was made. {how_to_recover(error)}") from error
            raise CommandError(f"No backup was made, as the database failed: {error}") from error
        self.stdout.write(f"Backed up to {path} ({path.stat().st_size / 1024:,.0f} KB).")


def require_earlier_backup(path: Path) -> None:
    try:
        read_manifest(path)
    except BackupError as error:
        raise CommandError(
            f"{path} exists and is no backup, so it was left alone. Choose another name."
        ) from error


def require_worthy_successor(path: Path) -> None:
    if damage := find_damage():
        raise CommandError(f"{path} was left alone. {how_to_recover(damage)}")
    # An earlier backup that can no longer be read is not worth keeping.
    with suppress(BadZipFile, zlib.error), ZipFile(path) as earlier:
        for kind, labels in KINDS.items():
            models = [apps.get_model(label) for label in labels]
            had_some = any(has_rows(earlier, model) for model in models)
            if had_some and not any(model._base_manager.exists() for model in models):
                raise CommandError(
                    f"{path} holds {kind} and this database has none, so it was left alone. "
                    "Check SUSPECTS_DATA_DIR and DATABASE_URL, or choose another name."
                )
