"""Zips that come from outside: measured before anything is unpacked, and never unpacked to disk."""

import lzma
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath
from typing import IO

from casefiles.formats import limits
from casefiles.formats.problems import FileError
from casefiles.rules.stored import plain_path

ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    struct.error,
    EOFError,
    RuntimeError,
    ValueError,
    OverflowError,
    OSError,
)
# Python unpacks the other methods without regard to the size that an entry declares.
BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
# How a .doc or an .xls starts, and any Office file that has a password.
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
ENCRYPTED, UTF8_NAME = 0x1, 0x800
# Windows writes names in its country's code page, and does not say which.
CODE_PAGES = [
    f"cp{number}" for number in (850, 852, 857, 866, 737, 775, 862, 720, 874, 932, 936, 949, 950, 1252)
]


def is_zip(file: IO[bytes]) -> bool:
    start = file.read(4)
    file.seek(0)
    return start in (b"PK\x03\x04", b"PK\x05\x06")


def leaves_folder(name: str) -> bool:
    path = PurePosixPath(name.replace("\\", "/"))
    return path.is_absolute() or ".." in path.parts or name[1:2] == ":"


def comparable(name: str) -> str:
    """Windows and macOS ignore case in file names, and macOS decomposes their accents."""
    return unicodedata.normalize("NFC", name.replace("\\", "/")).casefold()


def is_clutter(name: str) -> bool:
    """What file managers leave in a folder."""
    parts = PurePosixPath(comparable(name)).parts
    return not parts or "__macosx" in parts or parts[-1].startswith((".", "thumbs.db", "desktop.ini"))


class Archive:
    def __init__(self, file: IO[bytes], limit: int | None = None, noun: str = "zip") -> None:
        limit = limit or limits.MAX_ZIP_BYTES
        if (size := file.seek(0, 2)) > limit:
            raise FileError(_too_large(noun, limit))
        limit = min(limit, size + limits.MAX_ZIP_GROWTH)
        try:
            self.zip = zipfile.ZipFile(file)
        except ZIP_FAULTS as error:
            raise FileError(f"the {noun} is damaged or cut short: {error}") from error
        listed = self.zip.infolist()
        if len(listed) > limits.MAX_ZIP_ENTRIES:
            raise FileError(f"the {noun} has more than the limit of {limits.MAX_ZIP_ENTRIES:,} entries")
        if sum(entry.file_size for entry in listed) > limit:
            raise FileError(f"{_too_large(noun, limit)} once unpacked")
        for entry in listed:
            if leaves_folder(entry.filename):
                raise FileError(f"the {noun}'s entry '{entry.filename}' leaves its folder")
            if entry.flag_bits & ENCRYPTED:
                raise FileError(f"the {noun} has a password; save it without one")
            if entry.compress_type not in BOUNDED_METHODS:
                raise FileError(f"the {noun} is packed in an unusual way; make it again with Deflate")
        self.entries = {_name(entry): entry for entry in listed if not _name(entry).endswith("/")}
        self.alike = {comparable(name): entry for name, entry in self.entries.items()}
        for name, entry in self.entries.items():
            if not (name.isascii() or entry.flag_bits & UTF8_NAME) and name == plain_path(entry.filename):
                for spelling in _spellings(name):
                    self.alike.setdefault(comparable(spelling), entry)

    @property
    def is_office_file(self) -> bool:
        return "[Content_Types].xml" in self.entries

    def unpacked_size(self, suffix: str) -> int:
        return sum(entry.file_size for name, entry in self.entries.items() if name.lower().endswith(suffix))

    def names(self) -> list[str]:
        return [name for name in self.entries if not is_clutter(name)]

    def read(self, name: str, limit: int) -> bytes | None:
        entry = self.entries.get(name) or self.alike.get(comparable(name))
        if entry is None:
            return None
        if entry.file_size > limit:
            raise FileError(f"{name} is larger than the limit of {limit // limits.MEGABYTE} MB")
        try:
            with self.zip.open(entry) as member:
                return member.read(limit + 1)
        except ZIP_FAULTS as error:
            raise FileError(f"the zip's entry {name} cannot be unpacked: {error}") from error


def _too_large(noun: str, limit: int) -> str:
    return f"the {noun} is larger than the limit of {limit // limits.MEGABYTE:,} MB"


def _spellings(name: str) -> Iterator[str]:
    """What a name may have been. A case names its pictures rightly, but not the folder that it is in."""
    parts = name.split("/")
    for depth in range(min(len(parts), 4)):
        for code_page in CODE_PAGES:
            with suppress(UnicodeError):
                yield "/".join([*parts[:depth], "/".join(parts[depth:]).encode("cp437").decode(code_page)])


def _name(entry: zipfile.ZipInfo) -> str:
    name = plain_path(entry.filename)
    try:
        # Some tools write UTF-8 names without saying so.
        return name if entry.flag_bits & UTF8_NAME else name.encode("cp437").decode()
    except UnicodeError:
        return name
