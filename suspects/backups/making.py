"""Making a backup, while games go on."""

import os
import tempfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.core.files.storage import default_storage
from django.utils import timezone

from casefiles.cases import picture_store
from suspects.backups.archive import PICTURE_NAME
from suspects.backups.rows import write_rows


def make_backup(path: Path) -> None:
    # Written aside and moved in, so that a failure spoils no earlier backup. Only its owner can read it.
    handle, draft = tempfile.mkstemp(dir=path.parent, suffix=".part")
    try:
        with os.fdopen(handle, "wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED) as archive:
                write_rows(archive)
                # After the rows: pictures are never removed, so each one that a row names is there.
                for name in _picture_names():
                    archive.writestr(name, picture_store.read_picture(name))
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _picture_names() -> list[str]:
    try:
        _, files = default_storage.listdir(picture_store.FOLDER)
    except FileNotFoundError:
        return []
    return sorted(filter(PICTURE_NAME.fullmatch, (f"{picture_store.FOLDER}/{file}" for file in files)))


def make_safety_copy(occasion: str) -> Path:
    """A backup in the data folder. To the microsecond, so that it cannot replace one being restored."""
    folder = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    path = folder / f"{occasion}-{timezone.now():%Y%m%d-%H%M%S-%f}.zip"
    make_backup(path)
    return path
