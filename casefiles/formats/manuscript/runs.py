"""Between a line's stretches of plain, bold and italic type, and the Markdown that shows just that."""

import re
from collections.abc import Iterator
from itertools import groupby, product
from typing import NamedTuple
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from casefiles.formats.prose import to_html
from casefiles.formats.xml_tools import fit_for_xml
from casefiles.rules.case import LATEST_FORMAT

MARKUP = re.compile(r"[\\*_`\[<&]")
# What would start a heading, a quotation, a list, a rule or a link's definition.
BLOCK_START = re.compile(r"#{1,6}(\s|$)|>|[+*](\s|$)|~~~|```|[-_* ]{3,}$|\[.*\]:|\|?[ :]*-+[ :]*\|")


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False


def rendered(text: str, format: int = LATEST_FORMAT) -> Element:
    """The blocks that players would see."""
    return fromstring(f"<div>{fit_for_xml(to_html(text, format))}</div>")


def runs_in(element: Element, bold: bool = False, italic: bool = False) -> Iterator[Run]:
    """A line break is a newline. Other newlines in HTML are spaces."""
    bold, italic = bold or element.tag == "strong", italic or element.tag == "em"
    yield Run((element.text or "").replace("\n", " "), bold, italic)
    for child in element:
        tail = child.tail or ""
        if child.tag == "br":
            yield Run("\n", bold, italic)
            tail = tail.removeprefix("\n")
        yield from runs_in(child, bold, italic)
        yield Run(tail.replace("\n", " "), bold, italic)


def plain(runs: list[Run]) -> str:
    return "".join(run.text for run in runs)


def shown(line: str) -> list[Run]:
    """The stop in front keeps the line from starting a block."""
    runs = list(runs_in(rendered(f". {line}")[0]))
    return [runs[0]._replace(text=runs[0].text[2:]), *runs[1:]]


def marked(runs: list[Run]) -> str | None:
    """One line, with no more backslashes than it needs. None if Markdown cannot spell its emphasis."""
    text = plain(runs)
    if not MARKUP.search(text) and not any(run.bold or run.italic for run in runs):
        return text
    spellings = (_spelled(runs, *way) for way in product((False, True), "*_"))
    return next((line for line in spellings if _letters(shown(line)) == _letters(runs)), None)


def literal(text: str) -> str:
    return marked([Run(text)]) or MARKUP.sub(r"\\\g<0>", text)


def as_paragraph(line: str) -> str:
    return f"\\{line}" if BLOCK_START.match(line) else line


def _letters(runs: list[Run]) -> list[tuple[str, bool, bool]]:
    return [(letter, bold, italic) for text, bold, italic in runs for letter in "".join(text.split())]


def _spelled(runs: list[Run], escaped: bool, italic_mark: str) -> str:
    """Marks hug their words, since Markdown allows no space inside them."""
    pieces: list[tuple[str, str]] = []
    for (bold, italic), group in groupby(filter(lambda run: run.text, runs), lambda run: run[1:]):
        text = plain(list(group))
        text = MARKUP.sub(r"\\\g<0>", text) if escaped else text
        before, words, after = text.partition(text.strip()) if text.strip() else (text, "", "")
        pieces += [(before, ""), (words, "**" * bold + italic_mark * italic), (after, "")]
    pieces = [piece for piece in pieces if piece[0]]
    line = ""
    for index, (text, marks) in enumerate(pieces):
        # Stars between two letters are shown as typed, so the letter outside is written by its number.
        if not marks and index + 1 < len(pieces) and pieces[index + 1][1] and text[-1].isalnum():
            text = f"{text[:-1]}&#{ord(text[-1])};"
        if not marks and index and pieces[index - 1][1] and text[0].isalnum():
            text = f"&#{ord(text[0])};{text[1:]}"
        line += marks + text + marks[::-1]
    return line
