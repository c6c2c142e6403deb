"""A case with its pictures: a lone YAML file, a folder, or a zip of one."""

import zipfile
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import IO

from casefiles.formats import limits
from casefiles.formats.archive import Archive, comparable, is_zip, leaves_folder
from casefiles.formats.case_export import write_yaml
from casefiles.formats.case_yaml import Reading, read_yaml, unreadable
from casefiles.formats.pictures import Picture, clean_picture
from casefiles.formats.problems import DataPath, FileError, Problem
from casefiles.formats.text import read_file
from casefiles.formats.tray import Tray
from casefiles.rules.case import COVER, INTRODUCTION, SOLUTION, Card, Case, Page, Symbol

CASE_FILES = ("case.yaml", "case.yml")
UNIX = 3

# Gives the bytes of the picture with that name, or None if there is none.
PictureSource = Callable[[str], bytes | None]
# Given a case's slug, where to look for the pictures that did not come with it.
Spares = Callable[[str], PictureSource]


def no_pictures(name: str) -> None:
    return None


@dataclass
class Bundle:
    reading: Reading
    pictures: Mapping[str, Picture] = field(default_factory=dict)


def page_paths(case: Case) -> Iterator[tuple[DataPath, Page]]:
    yield (COVER,), case.cover
    yield (INTRODUCTION,), case.introduction
    yield from ((("documents", index), page) for index, page in enumerate(case.documents))
    yield from ((("cards", index), page) for index, page in enumerate(case.cards))
    yield (SOLUTION,), case.solution
    yield from (((SOLUTION, "scenes", index), page) for index, page in enumerate(case.scenes))


def picture_paths(case: Case) -> Iterator[tuple[DataPath, Page | Symbol]]:
    """Every page and symbol that has a picture."""
    yield from ((path, page) for path, page in page_paths(case) if page.image)
    yield from ((("symbols", symbol.name), symbol) for symbol in case.symbols if symbol.image)


def read_path(path: Path, spares: Spares | None = None) -> Bundle:
    """Never raises for a bad file: what is wrong is in the reading's problems."""
    try:
        if path.is_dir():
            path = next((path / name for name in CASE_FILES if (path / name).exists()), path / CASE_FILES[0])
        if path.is_file():
            with path.open("rb") as file:
                return read_stream(file, folder_source(path.parent), spares)
        return _with_pictures(read_yaml(read_file(path)), folder_source(path.parent), spares)
    except OSError as error:
        return Bundle(unreadable(FileError(f"cannot read {path}: {error.strerror}")))
    except FileError as error:
        return Bundle(unreadable(error))


def read_stream(
    file: IO[bytes],
    beside: PictureSource = no_pictures,
    spares: Spares | None = None,
    tray: Tray | None = None,
) -> Bundle:
    """A zip, or YAML whose pictures come from `beside`; told apart by their contents."""
    if not is_zip(file):
        return _with_pictures(read_yaml(file.read(limits.MAX_TEXT_FILE_BYTES + 1)), beside, spares, tray)
    try:
        return _read_zip(Archive(file), spares, tray)
    except FileError as error:
        return Bundle(unreadable(error))


def write_zip(case: Case, pictures: Mapping[str, bytes], file: IO[bytes]) -> None:
    """The same case always gives the same bytes. Pictures are not packed, so no zip of ours grows much."""
    for name in pictures:
        if leaves_folder(name) or comparable(name).rpartition("/")[2] in CASE_FILES:
            raise FileError(f"a zip cannot hold a picture named '{name}'; rename the picture")
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(_entry(CASE_FILES[0]), write_yaml(case), zipfile.ZIP_DEFLATED)
        for name in sorted(pictures):
            archive.writestr(_entry(name), pictures[name])


def _entry(name: str) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name)
    entry.create_system, entry.external_attr = UNIX, 0o644 << 16
    return entry


def folder_source(folder: Path) -> PictureSource:
    def read(name: str) -> bytes | None:
        path = folder / name
        try:
            if not path.is_file() and path.parent.is_dir():
                alike = (
                    one for one in path.parent.iterdir() if comparable(one.name) == comparable(path.name)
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


def find_picture(name: str, *sources: PictureSource) -> Picture:
    """Cleaned, from the first source that has it."""
    if leaves_folder(name):
        raise FileError("it lies outside the case's folder")
    for source in sources:
        if (content := source(name)) is not None:
            return clean_picture(content)
    raise FileError("it is missing")


def _read_zip(archive: Archive, spares: Spares | None, tray: Tray | None) -> Bundle:
    found = [name for name in archive.names() if comparable(name).rpartition("/")[2] in CASE_FILES]
    if len(found) != 1:
        raise FileError(f"the zip must hold one case.yaml, and holds {len(found)}")
    folder = "".join(found[0].rpartition("/")[:2])
    reading = read_yaml(archive.read(found[0], limits.MAX_TEXT_FILE_BYTES) or b"")
    return _with_pictures(
        reading, lambda name: archive.read(folder + name, limits.MAX_PICTURE_BYTES), spares, tray
    )


def _with_pictures(
    reading: Reading, source: PictureSource, spares: Spares | None, tray: Tray | None = None
) -> Bundle:
    if reading.case is None:
        return Bundle(reading)
    spare = spares(reading.case.slug) if spares else no_pictures
    paths = list(picture_paths(reading.case))
    tray = Tray() if tray is None else tray
    tray.fill({page.image: partial(find_picture, page.image, source, spare) for _, page in paths})
    for path, page in paths:
        if page.image in tray.faults:
            problem = Problem(
                "error",
                "invalid",
                f"The picture '{page.image}' cannot be used: {tray.faults[page.image]}.",
                "Put a readable picture of that name beside case.yaml, or remove 'image'.",
                (*path, "image"),
                card=page.number if isinstance(page, Card) else None,
            )
            reading.problems.append(reading.locate(problem))
    return Bundle(reading, tray)
