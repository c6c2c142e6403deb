"""Writing a case as a .docx. Its texts look as players see them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from io import BytesIO
from typing import IO
from xml.etree.ElementTree import Element
from xml.sax.saxutils import escape, quoteattr

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.image.exceptions import InvalidImageStreamError, UnexpectedEndOfFileError, UnrecognizedImageError
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shape import InlineShape
from docx.shared import Cm, Emu, Pt, RGBColor
from docx.text.paragraph import Paragraph

from casefiles.formats import limits
from casefiles.formats.manuscript import outline
from casefiles.formats.manuscript.pages import Written, pages_of
from casefiles.formats.manuscript.runs import Run, rendered, runs_in
from casefiles.formats.manuscript.stand_ins import stand_in
from casefiles.formats.manuscript.word_styles import BARE_TABLE, INNER_HEADING
from casefiles.formats.xml_tools import fit_for_xml
from casefiles.rules.case import LATEST_FORMAT, Case

LEAD = "Lead"
TEXT = '<w:t xml:space="preserve">'
PICTURE_SIDE = Cm(7)
ALIGNMENTS = {"align-center": WD_ALIGN_PARAGRAPH.CENTER, "align-right": WD_ALIGN_PARAGRAPH.RIGHT}
BLOCKS = ("p", "h3", "blockquote", "ol", "ul", "div", "table", "pre", "hr")
VIEW_BOX = re.compile(rb'viewBox="[^ "]+ [^ "]+ ([1-9]\d*)[.\d]* ([1-9]\d*)')
SVG_EXTENSION = """
<a:extLst xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main">
  <a:ext uri="{{96DAC541-7B7A-43D3-8B79-37D633B846F1}}">
    <svgBlip xmlns="http://schemas.microsoft.com/office/drawing/2016/SVG/main"
      xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" r:embed="{key}"/>
  </a:ext>
</a:extLst>"""


def write_word(case: Case, pictures: Mapping[str, bytes], file: IO[bytes]) -> None:
    """A picture that is not given, that Word cannot hold, or that there is no room for, is only named."""
    _Writer(case, pictures).write(pages_of(case), file)


def word_of_pages(pages: Iterable[Written]) -> bytes:
    _Writer(Case(slug="", title="", format=LATEST_FORMAT), {}).write(pages, file := BytesIO())
    return file.getvalue()


class _Writer:
    def __init__(self, case: Case, pictures: Mapping[str, bytes]) -> None:
        self.document = docx.Document()
        self.format, self.pictures = case.format, pictures
        self.room = limits.MAX_MANUSCRIPT_BYTES - limits.MAX_MANUSCRIPT_XML_BYTES
        details = self.document.core_properties
        details.title, details.author = fit_for_xml(case.title), fit_for_xml(case.author)
        details.comments = ""
        styles = self.document.styles
        styles["Normal"].element.get_or_add_rPr().append(
            parse_xml(f"<w:lang {nsdecls('w')} w:val={quoteattr(case.language)}/>")
        )
        styles["Quote"].font.italic, styles["Quote"].paragraph_format.left_indent = False, Cm(1)
        styles.add_style(BARE_TABLE, WD_STYLE_TYPE.TABLE).base_style = styles["Table Grid"]
        styles.add_style(INNER_HEADING, WD_STYLE_TYPE.PARAGRAPH).font.bold = True
        lead = styles.add_style(LEAD, WD_STYLE_TYPE.PARAGRAPH)
        lead.font.color.rgb, lead.paragraph_format.space_after = RGBColor(0x7A, 0x2E, 0x1D), Pt(2)
        # Looked up once: python-docx searches every style each time that one is named.
        self.style_ids = {style.name: style.style_id for style in styles}
        self.end = self.document.add_paragraph()

    def write(self, pages: Iterable[Written], file: IO[bytes]) -> None:
        for index, page in enumerate(pages):
            self._page(page, "Heading 1" if index else "Title")
        self.document.save(file)

    def _page(self, written: Written, heading_style: str) -> None:
        self._paragraph([Run(written.heading)], heading_style)
        if written.page.image and not self._picture(written.page.image, written.page.alt):
            self._paragraph([Run(written.picture_line)], LEAD)
        self._blocks(rendered(written.page.text, self.format))
        for lead in written.leads:
            self._paragraph([Run(str(lead))], LEAD)
        for question in written.questions:
            self._paragraph([Run("Q: ", bold=True), *_inert([Run(question.text)], asking=True)])
            answer = rendered(question.answer, self.format)
            label = self._paragraph([Run("A: ", bold=True)])
            if len(answer) and answer[0].tag == "p":
                _fill(label, _inert(list(runs_in(answer[0])), asking=True))
                del answer[0]
            self._blocks(answer, asking=True)

    def _paragraph(self, runs: list[Run], style: str = "") -> Paragraph:
        paragraph = self.end.insert_paragraph_before()
        if style:
            paragraph._p.style = self.style_ids[style]
        _fill(paragraph, runs)
        return paragraph

    def _blocks(self, parent: Element, style: str = "", asking: bool = False) -> None:
        for block in parent:
            if block.tag == "blockquote":
                self._blocks(block, "Quote", asking)
            elif block.tag == "table":
                self._table(block)
            elif block.tag == "hr":
                self._paragraph([Run("* * *")])
            else:
                runs = _inert(list(_block_runs(block))[:-1], asking)
                self._paragraph(runs, INNER_HEADING if block.tag == "h3" else style)

    def _table(self, html: Element) -> None:
        rows = list(html.iter("tr"))
        if not rows:
            return
        table = self.document.add_table(len(rows), len(rows[0]))
        table.style = BARE_TABLE if html.find("thead") is None else "Table Grid"
        self.end._p.addprevious(table._tbl)
        for row, cells in zip(table.rows, rows, strict=True):
            for cell, content in zip(row.cells, cells, strict=True):
                _fill(cell.paragraphs[0], list(runs_in(content, bold=content.tag == "th")))
                cell.paragraphs[0].alignment = ALIGNMENTS.get(content.get("class", ""))
        # Word joins two tables that touch.
        self._paragraph([])

    def _picture(self, name: str, alt: str) -> bool:
        content = self.pictures.get(name)
        if content is None or len(content) > self.room:
            return False
        self.room -= len(content)
        is_svg = content.startswith(b"<")
        shown = stand_in(name, _height_to_width(content)) if is_svg else content
        with suppress(InvalidImageStreamError, UnexpectedEndOfFileError, UnrecognizedImageError):
            shape = self._paragraph([]).add_run().add_picture(BytesIO(shown), width=PICTURE_SIDE)
            if shape.height > PICTURE_SIDE:
                shape.width, shape.height = Emu(PICTURE_SIDE * shape.width // shape.height), PICTURE_SIDE
            shape._inline.docPr.set("descr", fit_for_xml(outline.one_line(alt)))
            if is_svg:
                self._attach_svg(shape, content)
            return True
        return False

    def _attach_svg(self, shape: InlineShape, content: bytes) -> None:
        main = self.document.part
        part = Part(
            PackURI(f"/word/media/drawing{len(main.rels)}.svg"), "image/svg+xml", content, main.package
        )
        extension = parse_xml(SVG_EXTENSION.format(key=main.relate_to(part, RELATIONSHIP_TYPE.IMAGE)))
        shape._inline.graphic.graphicData.pic.blipFill.blip.append(extension)


def _height_to_width(svg: bytes) -> float:
    box = VIEW_BOX.search(svg[:1_000])
    return min(max(int(box[2]) / int(box[1]), 0.25), 4) if box else 0.75


def _fill(paragraph: Paragraph, runs: list[Run]) -> None:
    """All in one piece of XML, since `add_run` takes seconds over a long case."""

    def as_xml(run: Run) -> str:
        text = escape(fit_for_xml(run.text))
        for character, tag in (("\n", "br"), ("\t", "tab")):
            text = text.replace(character, f"</w:t><w:{tag}/>{TEXT}")
        return f"<w:r><w:rPr>{'<w:b/>' * run.bold}{'<w:i/>' * run.italic}</w:rPr>{TEXT}{text}</w:t></w:r>"

    paragraph._p.extend(
        parse_xml(f"<w:p {nsdecls('w')}>{''.join(as_xml(run) for run in runs if run.text)}</w:p>")
    )


def _block_runs(block: Element) -> Iterator[Run]:
    """Lists become lines with their numbers typed. The last run is a line break."""
    if block.tag == "pre":
        yield from (Run("".join(block.itertext()).rstrip("\n")), Run("\n"))
        return
    inner = [child for child in block if child.tag in (*BLOCKS, "li")]
    own = Element(block.tag)
    own.text, own[:] = block.text, [child for child in block if child not in inner]
    if (runs := list(runs_in(own))) and "".join(run.text for run in runs).strip():
        yield from (*runs, Run("\n"))
    for number, child in enumerate(inner, int(block.get("start", 1))):
        if child.tag == "li":
            yield Run(f"{number}. " if block.tag == "ol" else "- ")
        yield from list(_block_runs(child)) or [Run("\n")]


def _inert(runs: list[Run], asking: bool) -> list[Run]:
    marks = [outline.LEADS, outline.NAMED_PICTURE, *([outline.QUESTION, outline.ANSWER] if asking else [])]
    lines = "".join(run.text for run in runs).split("\n")
    if not any(mark.match(line.strip()) for line in lines for mark in marks):
        return runs
    return [
        Run(outline.INERT),
        *(run._replace(text=run.text.replace("\n", f"\n{outline.INERT}")) for run in runs),
    ]
