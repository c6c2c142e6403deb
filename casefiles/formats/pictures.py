"""Pictures as we keep them: upright, of a sensible size, and without metadata or script."""

import codecs
from dataclasses import dataclass, field
from hashlib import sha256

from casefiles.formats.limits import MAX_PICTURE_BYTES, MEGABYTE
from casefiles.formats.problems import FileError
from casefiles.formats.rasters import clean_raster
from casefiles.formats.svg import clean_svg

CONTENT_TYPES = {"svg": "image/svg+xml", "jpg": "image/jpeg", "png": "image/png", "webp": "image/webp"}
# For a file input. Browsers that cannot show HEIC know no type for it.
ACCEPT = "image/*,.heic,.heif,.avif,.svg"


@dataclass(frozen=True)
class Picture:
    content: bytes
    extension: str
    # What the cleaning took that its author would miss, each a phrase to follow the file's name.
    notes: tuple[str, ...] = field(default=(), compare=False)

    @property
    def content_name(self) -> str:
        return f"{sha256(self.content).hexdigest()}.{self.extension}"


def clean_picture(content: bytes) -> Picture:
    """The kind is found from the contents. Cleaning a clean picture changes no byte."""
    _check_size(content)
    notes: list[str] = []
    start = content[:200].removeprefix(codecs.BOM_UTF8).lstrip()
    if start.startswith((b"<", codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        cleaned, extension = clean_svg(content, notes), "svg"
    else:
        cleaned, extension = clean_raster(content, notes)
    _check_size(cleaned)
    return Picture(cleaned, extension, tuple(dict.fromkeys(notes)))


def _check_size(content: bytes) -> None:
    if len(content) > MAX_PICTURE_BYTES:
        raise FileError(f"the picture is larger than the limit of {MAX_PICTURE_BYTES // MEGABYTE} MB")
