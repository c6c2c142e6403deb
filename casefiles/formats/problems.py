"""What is wrong with a case, and where."""

from dataclasses import dataclass
from typing import Any

# A place in a case file's data, such as ("cards", 3, "actions", 0).
DataPath = tuple[str | int, ...]


class FileError(Exception):
    """A file that cannot be read at all. The message names the cause."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(f"line {line}: {cause}" if line else cause)
        self.cause = cause
        self.line = line


@dataclass(frozen=True)
class Problem:
    level: str
    code: str
    message: str
    fix: str = ""
    path: DataPath = ()
    line: int | None = None
    card: int | None = None
    document: str | None = None
    link: str | None = None
    question: int | None = None

    @property
    def is_error(self) -> bool:
        return self.level == "error"

    def as_data(self) -> dict[str, Any]:
        places = {"document": self.document, "link": self.link, "question": self.question}
        return {
            "level": self.level,
            "code": self.code,
            "card": self.card,
            **{name: place for name, place in places.items() if place is not None},
            "line": self.line,
            "message": self.message,
            "fix": self.fix,
        }

    def __str__(self) -> str:
        place = f"line {self.line}: " if self.line else ""
        return f"{place}{self.level} [{self.code}] {self.message} {self.fix}".rstrip()
