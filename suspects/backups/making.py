"""Making a backup, while games go on."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.core.files.storage import default_storage
from django.utils import timezone

from casefiles.cases import picture_store
from suspects.backups.archive import PICTURE_NAME
from suspects.backups.rows import write_rows
from suspects.folder_lock import FolderInUse, folder_lock

LOCK = "backup-lock"
# Names the draft being written, wherever that is, so that it can be found after a kill.
NOTE = "backup-draft"
WAIT_SECONDS = 3600


def make_backup(path: Path) -> None:
    """Written aside and moved in, so that a failure spoils no earlier backup. Only its owner can read it."""
    with folder_lock(alone=True, name=LOCK, wait=WAIT_SECONDS):
        _remove_drafts()
        handle, draft = tempfile.mkstemp(dir=path.parent, suffix=".part")
        try:
            # A full data folder must not prevent a backup to another disk.
            with suppress(OSError):
                (settings.DATA_DIR / NOTE).write_bytes(os.fsencode(draft))
            with os.fdopen(handle, "wb") as file:
                _write_backup(file)
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
            (settings.DATA_DIR / NOTE).unlink(missing_ok=True)


def _write_backup(file: BinaryIO) -> None:
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        write_rows(archive)
        # After the rows: pictures are never removed, so each one that a row names is there.
        for name in _picture_names():
            archive.writestr(name, picture_store.read_picture(name))
    file.flush()
    os.fsync(file.fileno())


def remove_abandoned_drafts() -> None:
    """What killed backups left. While a backup runs this does nothing, since that one has seen to it."""
    with suppress(FolderInUse), folder_lock(alone=True, name=LOCK):
        _remove_drafts()


def _remove_drafts() -> None:
    for draft in settings.DATA_DIR.glob("backups/tmp*.part"):
        draft.unlink()
    # There may be no note, or it may name a disk that has gone.
    with suppress(OSError):
        noted = Path(os.fsdecode((settings.DATA_DIR / NOTE).read_bytes()))
        if noted.suffix == ".part":
            noted.unlink(missing_ok=True)
        (settings.DATA_DIR / NOTE).unlink()


def _picture_names() -> list[str]:
    try:
        _, files = default_storage.listdir(picture_store.FOLDER)
    except FileNotFoundError:
        return []
    return sorted(filter(PICTURE_NAME.fullmatch, (f"{picture_store.FOLDER}/{file}" for file in files)))


def safety_folder() -> Path:
    folder = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    return folder


def make_safety_copy(occasion: str) -> Path:
    """A backup in the data folder. To the microsecond, so that it cannot replace one being restored."""
    path = safety_folder() / f"{occasion}-{timezone.now():%Y%m%d-%H%M%S-%f}.zip"
    make_backup(path)
    return path
