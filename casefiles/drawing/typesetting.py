"""Fitting a name or a title into a space, without knowing which font the reader has."""

import unicodedata
from textwrap import wrap

from casefiles.drawing.paints import INK, lettering

LINE_HEIGHT = 1.15
# A longer one is broken, as are scripts that use no spaces.
LONGEST_WORD = 20


def width_of(line: str) -> float:
    """In ems, erring on the wide side."""
    wide = (unicodedata.east_asian_width(one) in "WF" or one in "MWmw" for one in line)
    return sum(
        1.05 if is_wide else 0.78 if one.isupper() else 0.58 for one, is_wide in zip(line, wide, strict=True)
    )


def fitted(text: str, width: float, height: float, largest: float) -> tuple[list[str], float]:
    """The lines, and the size of their type."""

    def size(lines: list[str]) -> float:
        return min(largest, width / max(map(width_of, lines)), height / (len(lines) * LINE_HEIGHT))

    breaking = max(map(len, text.split())) > LONGEST_WORD
    lines = max((wrap(text, most, break_long_words=breaking) for most in range(len(text), 0, -1)), key=size)
    return lines, size(lines)


def words_in_box(
    text: str, x: float, y: float, width: float, height: float, largest: float, colour: str = INK
) -> str:
    """Centred on (x, y)."""
    if not text:
        return ""
    lines, size = fitted(text, width, height, largest)
    first = y + size * (0.34 - (len(lines) - 1) * LINE_HEIGHT / 2)
    return "".join(
        lettering(line, x, first + index * size * LINE_HEIGHT, size, colour)
        for index, line in enumerate(lines)
    )
