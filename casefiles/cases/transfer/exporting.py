"""A draft as the files that `importcase` takes back."""

from collections.abc import Callable, Iterator, Mapping
from typing import IO

from casefiles.cases.draft_reader import read_draft
from casefiles.cases.models import Case
from casefiles.cases.picture_store import read_picture
from casefiles.formats.bundle import write_zip
from casefiles.formats.case_export import write_yaml
from casefiles.formats.manuscript.markdown import write_markdown
from casefiles.formats.manuscript.word_writer import write_word
from casefiles.formats.problems import FileError


class StoredPictures(Mapping[str, bytes]):
    """Each is read when its turn comes, so that an export needs memory for only one."""

    def __init__(self, files: Mapping[str, str]) -> None:
        self.files = files

    def __getitem__(self, name: str) -> bytes:
        try:
            return read_picture(self.files[name])
        except FileNotFoundError as error:
            raise FileError(f"the picture '{name}' is gone from the data folder; upload it again") from error

    def __iter__(self) -> Iterator[str]:
        return iter(self.files)

    def __len__(self) -> int:
        return len(self.files)


def draft_as_yaml(draft: Case) -> str:
    return write_yaml(read_draft(draft).case)


def write_draft_zip(draft: Case, file: IO[bytes]) -> None:
    content = read_draft(draft)
    write_zip(content.case, StoredPictures(content.pictures), file)


def write_draft_word(draft: Case, file: IO[bytes]) -> None:
    content = read_draft(draft)
    write_word(content.case, StoredPictures(content.pictures), file)


WRITERS: dict[str, Callable[[Case, IO[bytes]], object]] = {
    "yaml": lambda draft, file: file.write(draft_as_yaml(draft).encode()),
    "md": lambda draft, file: file.write(write_markdown(read_draft(draft).case).encode()),
    "zip": write_draft_zip,
    "docx": write_draft_word,
}
