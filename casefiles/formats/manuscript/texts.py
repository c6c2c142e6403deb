"""A manuscript's texts read as format 2 does, whatever the format of the case that they go into."""

import re

# Not where a table's rows, a list's items or a quotation's paragraphs meet.
LINE_BREAK = re.compile(r"(?<=[^\s|>\\]) *\n(?![> ]*$|\||[-*+] |\d{1,2}\. )", re.MULTILINE)
STARS_IN_A_WORD = re.compile(r"(?<=[^\W_])\*+(?=[^\W_])")


def in_format(text: str, format: int) -> str:
    if format != 1:
        return text
    return STARS_IN_A_WORD.sub(lambda stars: r"\*" * len(stars[0]), LINE_BREAK.sub("  \n", text))
