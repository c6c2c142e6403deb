"""Files that wait in the data folder while their pictures are cleaned and their author looks them over."""

import json
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from secrets import token_hex

from django.conf import settings
from django.core.files.storage import FileSystemStorage
from django.core.files.uploadedfile import UploadedFile

from casefiles.frame.steady_writing import remove_steadily

KEPT_SECONDS = 24 * 3_600
ABOUT = "about.json"


def uploads_folder() -> Path:
    folder = Path(settings.MEDIA_ROOT) / "uploads"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


@dataclass
class Upload:
    # The name of the route that it was sent to.
    route: str
    user_id: int | None
    case_id: int | None
    # What else the form held.
    options: dict[str, str] = field(default_factory=dict)
    # Each file's field and name.
    names: list[tuple[str, str]] = field(default_factory=list)
    is_used: bool = False
    key: str = field(default_factory=lambda: token_hex(16))

    @classmethod
    def find(cls, key: str, user_id: int | None) -> "Upload | None":
        upload = cls._read(key) if re.fullmatch("[0-9a-f]{32}", key) else None
        return upload if upload and upload.user_id == user_id else None

    @classmethod
    def _read(cls, key: str) -> "Upload | None":
        with suppress(OSError, ValueError):
            return cls(**json.loads((uploads_folder() / key / ABOUT).read_bytes()))
        return None

    @property
    def folder(self) -> Path:
        return uploads_folder() / self.key

    @property
    def work(self) -> Path:
        """The files as they were sent, and the cleaned pictures."""
        return self.folder / "work"

    def receive(self, files: Mapping[str, list[UploadedFile]]) -> None:
        """It takes the place of the author's last upload to that page."""
        self._remove_earlier()
        self.work.mkdir(parents=True)
        for name, sent in files.items():
            for file in sent:
                FileSystemStorage(self.work).save(str(len(self.names)), file)
                self.names.append((name, file.name or ""))
        self._save()

    @contextmanager
    def opened(self, wanted: str) -> Iterator[list[UploadedFile]]:
        with ExitStack() as stack:
            yield [
                UploadedFile(stack.enter_context((self.work / str(index)).open("rb")), name)
                for index, (field_name, name) in enumerate(self.names)
                if field_name == wanted
            ]

    def use_up(self) -> None:
        """Its record stays, so that a second click can be told that the first has worked."""
        self.is_used = True
        self._save()
        remove_steadily(self.work)

    def discard(self) -> None:
        remove_steadily(self.folder)

    def _save(self) -> None:
        (self.folder / ABOUT).write_text(json.dumps(asdict(self)), encoding="ascii")

    def _remove_earlier(self) -> None:
        for folder in uploads_folder().iterdir():
            other = self._read(folder.name)
            place = other and not other.is_used and (other.route, other.user_id, other.case_id)
            if place == (self.route, self.user_id, self.case_id):
                remove_steadily(folder)


def remove_abandoned_uploads() -> None:
    for folder in uploads_folder().iterdir():
        with suppress(OSError):
            if folder.stat().st_mtime < time.time() - KEPT_SECONDS:
                remove_steadily(folder)
