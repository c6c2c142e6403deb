"""A case with its pictures: a lone YAML file, a folder, or a zip of one."""

import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import IO

from casefiles.formats import limits
from casefiles.formats.case_export import write_yaml
from casefiles.formats.case_yaml import Reading, read_yaml, unreadable
from casefiles.formats.pictures import Picture, clean_picture
from casefiles.formats.problems import DataPath, FileError, Problem
from casefiles.formats.text import read_file
from casefiles.rules.case import COVER, INTRODUCTION, SOLUTION, Card, Case, Page

CASE_FILES = ("case.yaml", "case.yml")
ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    RuntimeError,
    NotImplementedError,
    ValueError,
    OSError,
)

# Gives the bytes of the picture with that name, or None if there is none.
PictureSource = Callable[[str], bytes | None]


@dataclass
class Bundle:
    reading: Reading
    pictures: dict[str, Picture] = field(default_factory=dict)


def page_paths(case: Case) -> Iterator[tuple[DataPath, Page]]:
    yield (COVER,), case.cover
    yield (INTRODUCTION,), case.introduction
    yield from ((("documents", index), page) for index, page in enumerate(case.documents))
    yield from ((("cards", index), page) for index, page in enumerate(case.cards))
    yield (SOLUTION,), case.solution


def read_path(path: Path) -> Bundle:
    """Never raises for a bad file: what is wrong is in the reading's problems."""
    try:
        if path.is_dir():
            path = next((path / name for name in CASE_FILES if (path / name).exists()), path / CASE_FILES[0])
        if path.is_file():
            with path.open("rb") as file:
                return read_stream(file, _folder_source(path.parent))
        return _with_pictures(read_yaml(read_file(path)), _folder_source(path.parent))
    except OSError as error:
        return Bundle(unreadable(FileError(f"cannot read {path}: {error.strerror}")))
    except FileError as error:
        return Bundle(unreadable(error))


def read_stream(file: IO[bytes], beside: PictureSource = lambda name: None) -> Bundle:
    """A zip, or YAML whose pictures come from `beside`; told apart by their contents."""
    is_zip = file.read(4) in (b"PK\x03\x04", b"PK\x05\x06")
    file.seek(0)
    if not is_zip:
        return _with_pictures(read_yaml(file.read(limits.MAX_TEXT_FILE_BYTES + 1)), beside)
    try:
        return _read_zip(file)
    except FileError as error:
        return Bundle(unreadable(error))


def write_zip(case: Case, pictures: Mapping[str, bytes], file: IO[bytes]) -> None:
    """The same case always gives the same bytes."""
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in [(CASE_FILES[0], write_yaml(case).encode()), *sorted(pictures.items())]:
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)


def leaves_folder(name: str) -> bool:
    path = PurePosixPath(name.replace("\\", "/"))
    return path.is_absolute() or ".." in path.parts or name[1:2] == ":"


def _comparable(name: str) -> str:
    """Windows and macOS ignore case in file names, and macOS decomposes their accents."""
    return unicodedata.normalize("NFC", name.replace("\\", "/")).casefold()


def _folder_source(folder: Path) -> PictureSource:
    def read(name: str) -> bytes | None:
        path = folder / name
        try:
            if not path.is_file() and path.parent.is_dir():
                alike = (
                    one for one in path.parent.iterdir() if _comparable(one.name) == _comparable(path.name)
                )
                path = next(alike, path)
            if not path.is_file():
                return None
        except OSError:
            return None
        if not path.resolve().is_relative_to(folder.resolve()):
            raise FileError("it is a link to a file outside the case's folder")
        return read_file(path, limits.MAX_PICTURE_BYTES)

    return read


def _read_zip(file: IO[bytes]) -> Bundle:
    too_large = f"the zip is larger than the limit of {limits.MAX_ZIP_BYTES // limits.MEGABYTE} MB"
    if file.seek(0, 2) > limits.MAX_ZIP_BYTES:
        raise FileError(too_large)
    try:
        archive = zipfile.ZipFile(file)
    except ZIP_FAULTS as error:
        raise FileError(f"the zip is damaged: {error}") from error
    listed = archive.infolist()
    if len(listed) > limits.MAX_ZIP_ENTRIES:
        raise FileError(f"the zip has more than the limit of {limits.MAX_ZIP_ENTRIES:,} entries")
    if sum(entry.file_size for entry in listed) > limits.MAX_ZIP_BYTES:
        raise FileError(f"{too_large} once unpacked")
    if escaping := next((entry.filename for entry in listed if leaves_folder(entry.filename)), None):
        raise FileError(f"the zip's entry '{escaping}' leaves its folder")
    entries = {_comparable(_entry_name(entry)): entry for entry in listed}

    def read(name: str, limit: int) -> bytes | None:
        entry = entries.get(_comparable(name))
        if entry is None:
            return None
        if entry.file_size > limit:
            raise FileError(f"{name} is larger than the limit of {limit // limits.MEGABYTE} MB")
        try:
            with archive.open(entry) as member:
                return member.read(limit)
        except ZIP_FAULTS as error:
            raise FileError(f"the zip's entry {name} cannot be unpacked: {error}") from error

    found = [name for name in entries if name.rpartition("/")[2] in CASE_FILES]
    if len(found) != 1:
        raise FileError(f"the zip must hold one case.yaml, and holds {len(found)}")
    folder = "".join(found[0].rpartition("/")[:2])
    reading = read_yaml(read(found[0], limits.MAX_TEXT_FILE_BYTES) or b"")
    return _with_pictures(reading, lambda name: read(folder + name, limits.MAX_PICTURE_BYTES))


def _entry_name(entry: zipfile.ZipInfo) -> str:
    """Some tools write UTF-8 names without saying so."""
    try:
        return entry.filename if entry.flag_bits & 0x800 else entry.filename.encode("cp437").decode()
    except UnicodeError:
        return entry.filename


def _with_pictures(reading: Reading, source: PictureSource) -> Bundle:
    bundle = Bundle(reading)
    for path, page in page_paths(reading.case) if reading.case else ():
        if not page.image or page.image in bundle.pictures:
            continue
        try:
            if leaves_folder(page.image):
                raise FileError("it lies outside the case's folder")
            content = source(page.image)
            if content is None:
                raise FileError("it is missing")
            bundle.pictures[page.image] = clean_picture(content)
        except FileError as error:
            problem = Problem(
                "error",
                "invalid",
                f"The picture '{page.image}' cannot be used: {error.cause}.",
                "Put a readable picture of that name beside case.yaml, or remove 'image'.",
                (*path, "image"),
                card=page.number if isinstance(page, Card) else None,
            )
            reading.problems.append(reading.locate(problem))
    return bundle
