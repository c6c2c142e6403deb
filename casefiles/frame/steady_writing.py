"""A move is flushed to the disk behind whatever else is waiting, so an upload must leave no backlog there."""

import os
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


class SteadyUploadHandler(TemporaryFileUploadHandler):
    def receive_data_chunk(self, raw_data: bytes, start: int) -> None:
        write_steadily(self.file, raw_data)

    def file_complete(self, file_size: int) -> UploadedFile | None:
        _flush(self.file)
        return super().file_complete(file_size)
