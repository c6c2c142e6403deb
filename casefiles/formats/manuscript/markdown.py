"""The manuscript as Markdown. Its texts pass through as typed."""

import binascii
import re
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress

from casefiles.formats.manuscript import outline
from casefiles.formats.manuscript.outline import Heading, Illustration, Item, Line, Manuscript
from casefiles.formats.manuscript.pages import Written, pages_of
from casefiles.formats.manuscript.runs import literal, plain, shown
from casefiles.formats.prose import unwrap
from casefiles.formats.text import decode
from casefiles.rules.case import Case

HEADING = re.compile(r" {0,3}#{1,6}(?:[ \t\xa0]+(.*))?")
UNDERLINED = re.compile(r"(?:\A|(?<=\n\n))(\S.*)\n(?:===+|---+)[ \t]*$", re.MULTILINE)
# Every heading starts a page, so one inside a page's text is written as HTML.
INNER_HEADING = re.compile(r"<h3>(.*)</h3>")
FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n|[ \t-].*\n)+?---\n")
COMMENT = re.compile(r"^<!--(?:(?!<!--).)*?-->[ \t]*\n|<!--(?:(?!<!--).)*?-->", re.DOTALL | re.MULTILINE)
# Google Docs gathers its pictures at the end, and refers to them.
DEFINED_PICTURE = re.compile(r"^\[([^\]\n]+)\]: *<?data:image/[\w+.-]+;base64,([\w+/=]+)>?$", re.MULTILINE)
PICTURE = re.compile(r"!\[([^\]]*)\](?:\[([^\]]+)\]|\((?:<([^>]+)>|([^)]+?))(?: \"[^\"]*\")?\))")


def read_markdown(content: bytes) -> Manuscript:
    text = COMMENT.sub("", FRONT_MATTER.sub("", decode(content))).lstrip("\n")
    embedded = {}
    for name, encoded in DEFINED_PICTURE.findall(text):
        with suppress(binascii.Error):
            embedded[name] = b64decode(encoded)
    text = DEFINED_PICTURE.sub("", text)
    # Elsewhere, dashes under a line are a rule across the card.
    if UNDERLINED.match(text) and not HEADING.fullmatch(text.partition("\n")[0]):
        text = UNDERLINED.sub(r"# \1", text)
    manuscript = outline.outline_of((item for line in text.split("\n") for item in _items(line)), [])
    manuscript.embedded = embedded
    return manuscript


def _items(line: str) -> Iterator[Item]:
    if heading := HEADING.fullmatch(line):
        words = re.sub(r"\s(#+|\{#[^}]*\})$", "", (heading[1] or "").rstrip())
        if words := plain(shown(PICTURE.sub("", words))).strip():
            yield Heading(words)
        yield from _pictures(line)
    elif inner := INNER_HEADING.fullmatch(line):
        yield Line(f"### {inner[1]}", line)
    elif re.match(r"\s*(\\\[\\\[|[*_]+(\\?\[\\?\[|\w+ ?\d*[*_]*:))", line):
        # As a word processor exports a lead or a question: with backslashes, or in bold.
        yield Line(line, plain(shown(line)))
    elif outline.LEADS.fullmatch(line.strip()) or (
        outline.NAMED_PICTURE.fullmatch(line.strip()) and line.count("![") == 1
    ):
        yield Line(line, line)
    else:
        yield from _pictures(line)
        rest = PICTURE.sub("", line)
        yield Line(rest, rest)


def _pictures(line: str) -> Iterator[Illustration]:
    for found in PICTURE.finditer(line):
        yield Illustration(found[2] or found[3] or found[4], found[1])


def write_markdown(case: Case) -> str:
    blocks = (
        block for index, page in enumerate(pages_of(case)) for block in _blocks(page, index == 0, case.format)
    )
    return "\n\n".join(filter(None, blocks)) + "\n"


def _blocks(written: Written, is_title: bool, format: int) -> Iterator[str]:
    def text(typed: str) -> str:
        return _inert(unwrap(typed) if format == 1 else typed)

    heading = re.sub(r"(?<=\s)(#+|\{#[^}]*\})$", r"\\\1", literal(written.heading))
    yield f"{'#' if is_title else '##'} {_without_comments(heading)}"
    yield _without_comments(written.picture_line) if written.page.image else ""
    yield text(written.page.text)
    yield _without_comments("\n".join(map(str, written.leads)))
    for question in written.questions:
        yield f"Q: {_continued(_inert(question.text))}\nA: {_continued(text(question.answer))}".rstrip()


def _inert(text: str) -> str:
    """Without anything that a manuscript would take for its own structure."""

    def inert(line: str) -> str:
        if heading := HEADING.fullmatch(line):
            return f"<h3>{heading[1] or ''}</h3>"
        return line.replace("[[", "&#91;[", 1) if outline.LEADS.fullmatch(line.strip()) else line

    return _without_comments("\n".join(map(inert, text.split("\n")))).replace("![", r"!\[")


def _without_comments(text: str) -> str:
    return text.replace("<!--", r"<\!--")


def _continued(text: str) -> str:
    def inert(line: str) -> str:
        words = "".join(item.plain.strip() for item in _items(line) if isinstance(item, Line))
        return outline.INERT + line if outline.QUESTION.match(words) or outline.ANSWER.match(words) else line

    first, *rest = text.split("\n")
    return "\n".join([first, *map(inert, rest)])
