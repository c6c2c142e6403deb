from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from casefiles.frame.damage import database_file, find_damage
from suspects.backups.archive import BackupError, read_manifest
from suspects.backups.making import make_safety_copy
from suspects.backups.restoring import holds_data, restore_backup
from suspects.database import explaining_failure, prepare_database, set_aside
from suspects.folder_lock import FolderInUse, folder_lock


class Command(BaseCommand):
    help = "Fill the database and the pictures from a backup, all or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--overwrite", action="store_true", help="replace what the database holds")

    def handle(self, *args: Any, **options: Any) -> None:
        path = Path(options["file"])
        try:
            read_manifest(path)
            with folder_lock(alone=True):
                if (file := database_file()) and (damage := find_damage()):
                    self.replace_damaged(file, damage, path, options["overwrite"])
                else:
                    self.replace_sound(path, options["overwrite"])
        except FolderInUse as error:
            raise CommandError(
                "Nothing was restored. Suspects is running on this data: stop it first."
            ) from error
        except (BackupError, DatabaseError, OSError) as error:
            raise CommandError(f"Nothing was restored. {error}") from error
        self.stdout.write(f"Restored {path}.")

    def replace_sound(self, backup: Path, overwrite: bool) -> None:
        with explaining_failure("prepare the database"):
            prepare_database()
        if holds_data():
            self.make_way(overwrite)
        restore_backup(backup)

    def replace_damaged(self, file: Path, damage: str, backup: Path, overwrite: bool) -> None:
        if not overwrite:
            raise BackupError(f"The database is damaged: {damage}. --overwrite sets it aside.")
        with set_aside(file) as folder:
            self.replace_sound(backup, overwrite)
        self.stdout.write(f"The damaged database is kept in {folder}.")

    def make_way(self, overwrite: bool) -> None:
        if not overwrite:
            raise BackupError(
                "The database already holds cases, games or accounts. --overwrite replaces them."
            )
        self.stdout.write(f"What was here is kept in {make_safety_copy('before-restore')}.")
