"""Telling a manuscript's two forms from each other, and from other files."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path, PurePath
from typing import IO, NamedTuple

from casefiles.formats import limits
from casefiles.formats.archive import OLD_OFFICE, Archive, is_zip
from casefiles.formats.manuscript.markdown import read_markdown, write_markdown
from casefiles.formats.manuscript.outline import Manuscript
from casefiles.formats.manuscript.word_reader import read_word
from casefiles.formats.manuscript.word_writer import write_word
from casefiles.formats.problems import FileError
from casefiles.rules.case import Case

MARKDOWN_SUFFIXES = (".md", ".markdown")
OTHER_DOCUMENTS = (".doc", ".odt", ".rtf", ".pages", ".pdf", ".gdoc")


class Form(NamedTuple):
    read: Callable[[IO[bytes]], Manuscript]
    # Without its pictures.
    write: Callable[[Case], bytes]

    def exported(self, case: Case) -> Manuscript:
        return self.read(BytesIO(self.write(case)))


def _word_without_pictures(case: Case) -> bytes:
    write_word(case, {}, file := BytesIO())
    return file.getvalue()


WORD = Form(read_word, _word_without_pictures)
MARKDOWN = Form(
    lambda file: read_markdown(file.read(limits.MAX_TEXT_FILE_BYTES + 1)),
    lambda case: write_markdown(case).encode(),
)


def form_of(name: str, file: IO[bytes]) -> Form | None:
    """None for a file that is no manuscript. Markdown is known only by its name."""
    suffix = PurePath(name.lower().removesuffix(".txt")).suffix
    is_packed, start = is_zip(file), file.read(len(OLD_OFFICE))
    is_word = is_packed and Archive(file).is_office_file
    file.seek(0)
    if is_word:
        return WORD
    if start == OLD_OFFICE:
        raise FileError("this is an old .doc document, or has a password; save it as a plain .docx")
    if suffix in (*OTHER_DOCUMENTS, ".docx"):
        raise FileError("this is not a Word document as we read them; save or download it as .docx")
    return MARKDOWN if suffix in MARKDOWN_SUFFIXES and not is_packed else None


def manuscript_at(path: Path) -> tuple[Manuscript, Form] | None:
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            form = form_of(path.name, file)
            return (form.read(file), form) if form else None
    except OSError as error:
        raise FileError(f"cannot read {path}: {error.strerror}") from error
