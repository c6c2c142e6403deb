"""A whole case with its pictures, as it passes between files, drafts and editions."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from casefiles.formats.case_export import case_to_data
from casefiles.formats.problems import Problem
from casefiles.rules.case import Case


@dataclass(frozen=True)
class Content:
    case: Case
    # The stored file for each picture's name.
    pictures: Mapping[str, str]

    @cached_property
    def digest(self) -> str:
        return sha256(
            json.dumps([case_to_data(self.case), self.pictures], sort_keys=True).encode()
        ).hexdigest()


class CaseRefused(Exception):
    """Errors stopped an import or a publication, and nothing was changed."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems
