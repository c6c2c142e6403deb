"""Cleaned pictures that wait on disk, so that an import needs memory for only one, and can be resumed."""

import json
import os
import shutil
import weakref
from collections.abc import Callable, Iterator, Mapping
from hashlib import sha256
from math import inf
from pathlib import Path
from secrets import token_hex
from tempfile import mkdtemp
from time import monotonic
from typing import NamedTuple

from casefiles.formats.pictures import Picture
from casefiles.formats.problems import FileError

# Left to itself, the disk writes many photos at once, and the tables' moves wait behind them.
FLUSHED_FROM_BYTES = 50_000


class Unfinished(Exception):
    """The time was up. A tray on the same folder goes on from here."""

    def __init__(self, done: int, total: int) -> None:
        super().__init__(f"{done} of {total} pictures")
        self.done, self.total = done, total


class _Outcome(NamedTuple):
    content_name: str = ""
    notes: tuple[str, ...] = ()
    fault: str = ""


class Tray(Mapping[str, Picture]):
    def __init__(self, folder: Path | None = None, seconds: float = inf) -> None:
        """Without a folder, it has one of its own for as long as it lives."""
        if folder is None:
            folder = Path(mkdtemp(prefix="suspects-"))
            weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        self.folder, self.deadline = folder, monotonic() + seconds
        self.content_names: dict[str, str] = {}
        self.faults: dict[str, str] = {}
        self.notes: dict[str, tuple[str, ...]] = {}

    def fill(self, finders: Mapping[str, Callable[[], Picture]]) -> None:
        """Each name gets its picture or its fault. However late it is, one more is done."""
        has_worked = False
        for done, (name, find) in enumerate(finders.items()):
            record = self.folder / f"{sha256(ascii(name).encode()).hexdigest()}.json"
            if not record.exists():
                if has_worked and monotonic() > self.deadline:
                    raise Unfinished(done, len(finders))
                self._write(record, json.dumps(self._outcome(find)).encode())
                has_worked = True
            outcome = _Outcome(*json.loads(record.read_bytes()))
            if outcome.fault:
                self.faults[name] = outcome.fault
            else:
                self.content_names[name], self.notes[name] = outcome.content_name, tuple(outcome.notes)

    def _outcome(self, find: Callable[[], Picture]) -> _Outcome:
        try:
            picture = find()
        except FileError as error:
            return _Outcome(fault=error.cause)
        name = picture.content_name
        self._write(self.folder / name, picture.content)
        return _Outcome(name, picture.notes)

    def _write(self, path: Path, content: bytes) -> None:
        """Whole or not at all, since a reloaded page may be at the same work."""
        part = self.folder / f"{token_hex(8)}.part"
        with part.open("wb") as file:
            file.write(content)
            if len(content) > FLUSHED_FROM_BYTES:
                file.flush()
                os.fsync(file.fileno())
        part.replace(path)

    def __getitem__(self, name: str) -> Picture:
        path = self.folder / self.content_names[name]
        return Picture(path.read_bytes(), path.suffix[1:], self.notes[name])

    def __contains__(self, name: object) -> bool:
        return name in self.content_names

    def __iter__(self) -> Iterator[str]:
        return iter(self.content_names)

    def __len__(self) -> int:
        return len(self.content_names)
