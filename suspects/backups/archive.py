"""The backup file's layout.

manifest.json              the format, the time, and the migrations that had been applied
tables/APP.MODEL.jsonl     a line of column names, then a line for each row
pictures/NAME              as in the picture storage
"""

import json
import re
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from django.db.models import Model
from django.utils import timezone

from casefiles.cases import picture_store

FORMAT = 1
MANIFEST = "manifest.json"
PICTURE_NAME = re.compile(rf"{picture_store.FOLDER}/[\w-]+\.\w+", re.ASCII)

Migration = tuple[str, str]


class BackupError(Exception):
    """The message is for whoever ran the command."""


def table_name(model: type[Model]) -> str:
    return f"tables/{model._meta.label_lower}.jsonl"


def has_rows(archive: ZipFile, model: type[Model]) -> bool:
    if table_name(model) not in archive.namelist():
        return False
    with archive.open(table_name(model)) as table:
        return bool(table.readline() and table.readline())


def write_manifest(archive: ZipFile, migrations: list[Migration]) -> None:
    manifest = {"suspects_backup": FORMAT, "made_at": timezone.now().isoformat(), "migrations": migrations}
    archive.writestr(MANIFEST, json.dumps(manifest))


def read_manifest(path: Path) -> dict[str, Any]:
    try:
        with ZipFile(path) as archive:
            manifest = json.loads(archive.read(MANIFEST))
        if manifest["suspects_backup"] > FORMAT:
            raise BackupError(f"{path} was made by a newer version of Suspects. Upgrade, and try again.")
        return {**manifest, "migrations": [(app, name) for app, name in manifest["migrations"]]}
    except (BadZipFile, KeyError, TypeError, ValueError) as error:
        raise BackupError(f"{path} is not a Suspects backup, or not a whole one.") from error
