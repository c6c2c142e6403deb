"""Reading a .docx as it looks with its tracked changes accepted and its comments hidden."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import IO, cast
from xml.etree.ElementTree import Element

import docx
from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.part import XmlPart

from casefiles.formats import limits
from casefiles.formats.archive import Archive
from casefiles.formats.manuscript import outline
from casefiles.formats.manuscript.outline import BREAK, Heading, Illustration, Item, Line, Manuscript
from casefiles.formats.manuscript.runs import Run, as_paragraph, literal, marked, plain
from casefiles.formats.manuscript.stand_ins import is_stand_in
from casefiles.formats.manuscript.word_styles import BARE_TABLE, INNER_HEADING, Styles, W, value_of
from casefiles.formats.problems import FileError

RELATIONSHIP = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
# Deleted, moved away, or a second copy for older programs.
UNSEEN = ("del", "moveFrom", "Fallback", "pPr", "sdtPr", "rt")
CHARACTERS = {"tab": "\t", "ptab": "\t", "cr": "\n", "br": "\n", "noBreakHyphen": "\u2011"}
WINGDINGS = {"F0E0": "→", "F0E8": "→", "F0DF": "←", "F0E7": "←", "F04A": "☺", "F04C": "☹"}
QUOTE_STYLES = {"quote", "intense quote", "quotations", "block quotation", "block text"}
CONTENTS_STYLE = re.compile(r"toc |contents ")
RULE = re.compile(r"\* ?\* ?\*|-{3,}")
ALIGNMENTS = {"center": ":-:", "right": "--:", "end": "--:"}
UNREAD = {"footnoteReference": "a footnote", "endnoteReference": "an endnote", "oMath": "an equation"}
# What parts two paragraphs of one kind, where it is not an empty line.
BETWEEN = {"bullet": [], "list": [], "quote": [Line(">", ">")]}
MARGINS = {RELATIONSHIP_TYPE.HEADER: "header", RELATIONSHIP_TYPE.FOOTER: "footer"}


def read_word(file: IO[bytes]) -> Manuscript:
    archive = Archive(file, limits.MAX_MANUSCRIPT_BYTES, "document")
    if archive.unpacked_size(".xml") > limits.MAX_MANUSCRIPT_XML_BYTES:
        limit = limits.MAX_MANUSCRIPT_XML_BYTES // limits.MEGABYTE
        raise FileError(f"the document's text and formatting are larger than the limit of {limit} MB")
    try:
        reader = _Reader(docx.Document(file))
        items = reader.items()
        notes = [*reader.notes, *_margin_notes(reader.document)]
    # python-docx has no error of its own: damage comes out as whatever its parsers happen to raise.
    except Exception as error:
        cause = re.sub(r"file '.*' is", "it is", str(error))
        raise FileError(f"the document cannot be read ({cause}); save it again as a .docx") from error
    manuscript = outline.outline_of(items, list(dict.fromkeys(notes)))
    manuscript.embedded = reader.embedded
    return manuscript


def _tag(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _seen(parent: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements with these tags, through links, insertions and other wrappers."""
    for child in parent:
        if _tag(child) in tags:
            yield child
        elif (
            _tag(child) not in UNSEEN
            and value_of(child, "sdtPr/docPartObj/docPartGallery") != "Table of Contents"
        ):
            yield from _seen(child, *tags)


def _words_in(holder: Element) -> str:
    lines = ("".join(one.text or "" for one in _seen(line, "t")) for line in _seen(holder, "p"))
    return outline.one_line(" ".join(lines))


def _margin_notes(document: Document) -> Iterator[str]:
    for one in document.part.rels.values():
        words = _words_in(cast(XmlPart, one.target_part).element) if one.reltype in MARGINS else ""
        # A bare page number is no loss.
        if any(map(str.isalpha, words)):
            yield f"The page {MARGINS[one.reltype]} “{words[:60]}” is left out."


def _loss(look: set[str], text: str) -> str:
    """What a card cannot show of a run's look, as the end of a sentence."""
    if look & {"strike", "dstrike"}:
        return "is struck out, and comes in as ordinary text"
    # A raised "th" loses nothing on the line, but 10² would become 102.
    if "vertAlign" in look and any(map(str.isdigit, text)):
        return "is raised or lowered, and comes in on the line"
    return "is underlined, and comes in without the line; use italics or bold" if "u" in look else ""


def _lines(runs: list[Run]) -> list[list[Run]]:
    lines: list[list[Run]] = [[]]
    for run in runs:
        first, *rest = run.text.split("\n")
        lines[-1].append(run._replace(text=first))
        lines += [[run._replace(text=text)] for text in rest]
    return lines


class _Reader:
    def __init__(self, document: Document) -> None:
        self.document, self.styles = document, Styles(document)
        self.notes: list[str] = []
        self.embedded: dict[str, bytes] = {}
        self.heading = ""
        # Met in the block that is being read.
        self.pictures: list[Illustration] = []
        self.remarks: list[str] = []

    def items(self) -> list[Item]:
        items: list[Item] = []
        carried: list[Run] = []
        previous = ""
        for block in _seen(self.document.element.body, "p", "tbl"):
            if _tag(block) == "tbl":
                previous = "table"
                items += [BREAK, *self._table(block)]
            elif value_of(block, "pPr/rPr/del") or value_of(block, "pPr/rPr/moveFrom"):
                # Its paragraph mark is deleted, so what is left of it joins the next.
                carried += self._runs(block)
                continue
            else:
                kind, found = self._paragraph(block, carried + self._runs(block))
                if kind == "title" and not any(isinstance(item, Heading) for item in items[:1]):
                    items = [*found, *items]
                else:
                    items += BETWEEN.get(kind, [BREAK]) if kind == previous else [BREAK]
                    items += found
                previous, carried = kind, []
            items += self.pictures
            self.notes += [f"Under “{self.heading}”, {remark}." for remark in self.remarks]
            self.pictures, self.remarks = [], []
        return items

    def _paragraph(self, paragraph: Element, runs: list[Run]) -> tuple[str, list[Item]]:
        """Its kind, and what it holds."""
        names = self.styles.names(value_of(paragraph, "pPr/pStyle"))
        label, words = self.styles.next_label(paragraph), plain(runs).strip()
        if not words or any(map(CONTENTS_STYLE.match, names)):
            return "", []
        is_title = "title" in names and "subtitle" not in names
        # A line typed under a heading often keeps its style.
        is_lead = self.heading and words.startswith("[[")
        if (is_title or self.styles.is_heading(paragraph)) and not is_lead:
            is_numbered = (
                self.heading and re.fullmatch(r"\d+\.", label) and outline.section_under(words).key is None
            )
            self.heading = outline.one_line(f"{label} {words}" if is_numbered else words)
            return "title" if is_title else "heading", [Heading(self.heading)]
        if RULE.fullmatch(words):
            return "rule", [Line("* * *", words)]
        if INNER_HEADING.lower() in names:
            return "text", [Line(f"### {literal(outline.one_line(words))}", f"### {words}")]
        lines = [self._line(line) for line in _lines(runs)]
        # A tab at the start is how many people indent a paragraph.
        lines[0] = Line(*(text.lstrip("\t") for text in lines[0]))
        if label:
            lines[0] = Line(f"{literal(label)} {lines[0].marked}", f"{label} {lines[0].plain}")
        if QUOTE_STYLES.intersection(names):
            return "quote", [line._replace(marked=f"> {line.marked}".rstrip()) for line in lines]
        return {"": "text", "-": "bullet"}.get(label, "list"), [*lines]

    def _line(self, runs: list[Run]) -> Line:
        text = self._marked(runs).rstrip()
        indent = len(text) - len(text.lstrip(" \xa0"))
        return Line(" " * indent + text[indent:] if indent else as_paragraph(text), plain(runs))

    def _marked(self, runs: list[Run]) -> str:
        if (text := marked(runs)) is None:
            self.remarks.append(f"the italics and bold in “{plain(runs)[:60]}” could not be kept")
        return literal(plain(runs)) if text is None else text

    def _runs(self, paragraph: Element) -> list[Run]:
        style_id = value_of(paragraph, "pPr/pStyle")
        # A quotation's or a heading's own look is no emphasis.
        if self.styles.is_heading(paragraph) or QUOTE_STYLES.intersection(self.styles.names(style_id)):
            style_id = None
        in_links = {run for link in _seen(paragraph, "hyperlink") for run in _seen(link, "r")}
        runs, losses = [], []
        for run in _seen(paragraph, "r", "oMath"):
            look = self.styles.look_of(run, style_id)
            parts = [run] if _tag(run) == "oMath" else run
            text = "" if "vanish" in look else "".join(map(self._text, parts))
            if text:
                runs.append(Run(text, "b" in look, "i" in look))
                # Word underlines every link by itself.
                losses.append((_loss(look - {"u"} if run in in_links else look, text), text))
        # Word cuts a phrase into runs wherever it was edited.
        for loss, group in groupby(losses, key=lambda pair: pair[0]):
            if loss and (words := "".join(text for _, text in group).strip()):
                self.remarks.append(f"“{words[:60]}” {loss}")
        return runs

    def _text(self, part: Element) -> str:
        tag = _tag(part)
        if tag == "t":
            return (part.text or "").replace("\n", " ")
        if tag == "sym":
            code = part.get(f"{W}char", "").upper()
            if code not in WINGDINGS:
                self.remarks.append("a character of a symbol font is left out")
            return WINGDINGS.get(code, "")
        if tag in UNREAD:
            self.remarks.append(f"{UNREAD[tag]} is left out")
        elif tag in ("drawing", "pict", "object", "AlternateContent"):
            self._drawing(part)
        return "" if part.get(f"{W}type") in ("page", "column") else CHARACTERS.get(tag, "")

    def _drawing(self, drawing: Element) -> None:
        def first(tag: str) -> Element | None:
            return next(_seen(drawing, tag), None)

        if (box := first("txbxContent")) is not None:
            words = _words_in(box)[:60]
            self.remarks.append(f"the text box “{words}” is left out; move its words into the page")
        found = (first(tag) for tag in ("svgBlip", "blip", "imagedata"))
        picture = next((one for one in found if one is not None), None)
        key = (
            ""
            if picture is None
            else picture.get(f"{RELATIONSHIP}embed") or picture.get(f"{RELATIONSHIP}id", "")
        )
        if (part := self.document.part.related_parts.get(key)) is None:
            if box is None:
                self.remarks.append("a shape, a chart or a linked picture is left out")
            return
        if (crop := first("srcRect")) is not None and any(edge != "0" for edge in crop.attrib.values()):
            self.remarks.append("the picture is cropped in the document, but comes in whole")
        details = first("docPr")
        alt = "" if details is None else details.get("descr") or details.get("title", "")
        source = "" if is_stand_in(part.blob) else str(part.partname)
        if source:
            self.embedded[source] = part.blob
        self.pictures.append(Illustration(source, alt))

    def _table(self, table: Element) -> list[Line]:
        rows = [list(_seen(row, "tc")) for row in _seen(table, "tr") if not value_of(row, "trPr/del")]
        is_bare = BARE_TABLE.lower() in self.styles.names(value_of(table, "tblPr/tblStyle"))
        texts = [
            [text for cell in row for text in self._cell(cell, is_heading=index == 0 and not is_bare)]
            for index, row in enumerate(rows)
        ]
        if not (width := max(map(len, texts), default=0)):
            return []
        rule = [ALIGNMENTS.get(value_of(cell, "p/pPr/jc") or "", "---") for cell in rows[-1]]
        heading, *body = [[], *texts] if is_bare else texts
        padded = ([*row, *[""] * width][:width] for row in (heading, [*rule, *["---"] * width], *body))
        return [Line(text, text) for text in (f"| {' | '.join(row)} |" for row in padded)]

    def _cell(self, cell: Element, is_heading: bool) -> list[str]:
        """With an empty one for each further column that it spans."""
        lines = [line for one in _seen(cell, "p") for line in _lines(self._runs(one)) if plain(line).strip()]
        if is_heading:
            lines = [[run._replace(bold=False) for run in line] for line in lines]
        text = "<br>".join(self._marked(line).strip() for line in lines).replace("|", r"\|")
        return [text, *[""] * (min(int(value_of(cell, "tcPr/gridSpan") or 1), 63) - 1)]
