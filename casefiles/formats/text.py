"""Text files as people's editors really save them."""

import codecs
from pathlib import Path

from casefiles.formats.limits import MAX_TEXT_FILE_BYTES, MEGABYTE
from casefiles.formats.problems import FileError


def read_file(path: Path, limit: int = MAX_TEXT_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise FileError(f"cannot read {path}: {error.strerror}") from error
    if len(content) > limit:
        raise FileError(f"{path.name} is larger than the limit of {limit // MEGABYTE} MB")
    return content


def _encoding(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    start = content[:200]
    if start.count(0) > len(start) // 4:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    return "utf-8-sig"


def decode(content: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with any line ends, as text with plain newlines."""
    if len(content) > MAX_TEXT_FILE_BYTES:
        raise FileError(f"the file is larger than the limit of {MAX_TEXT_FILE_BYTES // MEGABYTE} MB")
    encoding = _encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        # Sound UTF-8 beside a bad byte means damage; read as Windows-1252 it would be garbled silently.
        legacy = encoding == "utf-8-sig" and content.decode(encoding, "ignore").isascii()
        text = content.decode("cp1252", "replace")
        if not legacy or "\ufffd" in text:
            line = content.count(b"\n", 0, error.start) + 1
            raise FileError("this is not readable text; save the file as UTF-8", line) from error
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    if "\0" in text:
        raise FileError("this is not a text file", text.count("\n", 0, text.index("\0")) + 1)
    return text
