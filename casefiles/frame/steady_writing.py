"""A move is flushed to the disk behind whatever else is waiting, so an upload must leave no backlog there."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import IO

from django.core.files.uploadedfile import UploadedFile
from django.core.files.uploadhandler import TemporaryFileUploadHandler

STEP_BYTES = 4_000_000


def _flush(file: IO[bytes]) -> None:
    file.flush()
    os.fsync(file.fileno())


def write_steadily(file: IO[bytes], piece: bytes) -> None:
    file.write(piece)
    if file.tell() % STEP_BYTES < len(piece):
        _flush(file)


def shrink_steadily(file: IO[bytes]) -> None:
    """Freeing a large file in one go keeps the disk as busy as writing it."""
    for size in reversed(range(STEP_BYTES, file.seek(0, os.SEEK_END), STEP_BYTES)):
        file.truncate(size)
        _flush(file)


def flush_file(path: str) -> None:
    with Path(path).open("r+b") as file:
        _flush(file)


def remove_steadily(folder: Path) -> None:
    """A file at a time, for the same reason. What cannot be removed is left."""
    with suppress(OSError):
        # Out of reach first, so that nobody reads a file that is half gone.
        folder = folder.rename(folder.with_suffix(".going"))
        for path in filter(Path.is_file, list(folder.rglob("*"))):
            with path.open("r+b") as file:
                shrink_steadily(file)
                file.truncate(0)
                _flush(file)
    shutil.rmtree(folder, ignore_errors=True)


class SteadyUploadHandler(TemporaryFileUploadHandler):
    def receive_data_chunk(self, raw_data: bytes, start: int) -> None:
        write_steadily(self.file, raw_data)

    def file_complete(self, file_size: int) -> UploadedFile | None:
        _flush(self.file)
        return super().file_complete(file_size)
