"""Text files as people's editors really save them."""

from math import inf
from pathlib import Path

from charset_normalizer import from_bytes

from casefiles.formats.limits import MAX_TEXT_FILE_BYTES, MEGABYTE
from casefiles.formats.problems import FileError

# With ASCII on the list, the library takes UTF-8 that looks sound without trying the others.
ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def read_file(path: Path, limit: int = MAX_TEXT_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise FileError(f"cannot read {path}: {error.strerror}") from error
    if len(content) > limit:
        raise FileError(f"{path.name} is larger than the limit of {limit // MEGABYTE} MB")
    return content


def decode(content: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends, as text with plain newlines."""
    if len(content) > MAX_TEXT_FILE_BYTES:
        raise FileError(f"the file is larger than the limit of {MAX_TEXT_FILE_BYTES // MEGABYTE} MB")
    # No threshold: a cipher or a table may look like noise, and is text all the same.
    # Many short samples: in a long one, a few Chinese letters make sound UTF-8 look like noise.
    match = from_bytes(
        content, steps=16, chunk_size=32, cp_isolation=ENCODINGS, threshold=inf, preemptive_behaviour=False
    ).best()
    if match is None:
        raise FileError("this is not readable text; save the file as UTF-8")
    text = str(match).replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    if "\0" in text:
        raise FileError("this is not a text file", text.count("\n", 0, text.index("\0")) + 1)
    return text
