"""A draft as the file that `importcase` takes back."""

from typing import IO

from casefiles.cases.draft_reader import read_draft
from casefiles.cases.models import Case
from casefiles.cases.picture_store import read_picture
from casefiles.formats.bundle import write_zip
from casefiles.formats.case_export import write_yaml
from casefiles.formats.problems import FileError


def draft_as_yaml(draft: Case) -> str:
    return write_yaml(read_draft(draft).case)


def write_draft_zip(draft: Case, file: IO[bytes]) -> None:
    content = read_draft(draft)
    pictures = {}
    for name, stored in content.pictures.items():
        try:
            pictures[name] = read_picture(stored)
        except FileNotFoundError as error:
            raise FileError(f"the picture '{name}' is gone from the data folder; upload it again") from error
    write_zip(content.case, pictures, file)
