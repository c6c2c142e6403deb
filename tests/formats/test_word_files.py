"""What word processors put in a .docx, beyond the words."""

from io import BytesIO

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from casefiles.formats.manuscript.outline import Illustration, Lead
from casefiles.formats.manuscript.stand_ins import stand_in
from casefiles.formats.manuscript.word_reader import read_word
from casefiles.formats.problems import FileError
from casefiles.formats.prose import to_html
from tests.support.files import plain_photo, workbook, zipped


def run(text, *marks):
    settings = "".join(f"<w:{mark}/>" for mark in marks)
    return f'<w:r><w:rPr>{settings}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*parts, settings=""):
    return f"<w:p><w:pPr>{settings}</w:pPr>{''.join(parts)}</w:p>"


def styled(style, text):
    return paragraph(run(text), settings=f'<w:pStyle w:val="{style}"/>')


def table(*rows):
    cells = ("".join(f"<w:tc>{cell}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def read(*blocks, picture=None, **margins):
    document = docx.Document()
    for name, text in margins.items():
        getattr(document.sections[0], name).add_paragraph(text)
    document.add_heading("T", 0)
    document.add_heading("Hall", 3)
    for block in parse_xml(f"<w:body {nsdecls('w')}>{''.join(blocks)}</w:body>"):
        document.element.body.sectPr.addprevious(block)
    if picture:
        document.add_picture(BytesIO(picture))._inline.docPr.set("descr", "A hall")
    document.save(file := BytesIO())
    return read_word(file)


@pytest.mark.parametrize(
    ("blocks", "html"),
    [
        (
            paragraph(run("A "), run("pat", "i"), run("ched ", "i"), run("heel")),
            "<p>A <em>patched</em> heel</p>",
        ),
        (paragraph(run("un"), run("believ", "b"), run("able")), "<p>un<strong>believ</strong>able</p>"),
        (paragraph(run("a", 'rStyle w:val="Emphasis"'), run(" b", 'i w:val="0"')), "<p><em>a</em> b</p>"),
        (paragraph(run("*a* 4*7*2 _b_ &lt;i&gt;")), "<p>*a* 4*7*2 _b_ &lt;i&gt;</p>"),
        (
            paragraph(run("# of guests"), "<w:r><w:br/></w:r>", run("&gt; 4")),
            "<p># of guests<br />&gt; 4</p>",
        ),
        (paragraph(f"<w:del>{run('9')}</w:del><w:ins>{run('10')}</w:ins>", run("?", "vanish")), "<p>10</p>"),
        (
            paragraph(run("One "), settings="<w:rPr><w:del/></w:rPr>") + paragraph(run("line")),
            "<p>One line</p>",
        ),
        (
            paragraph(f"<w:hyperlink>{run('Here', 'u')}</w:hyperlink><w:r><w:commentReference/></w:r>"),
            "<p>Here</p>",
        ),
        (styled("ListBullet", "a") + styled("ListBullet", "b"), "<p>- a<br />- b</p>"),
        (styled("ListNumber", "a") + styled("ListNumber", "b"), "<ol><li>a</li><li>b</li></ol>"),
        (styled("Quote", "a") + styled("Quote", "b"), "<blockquote><p>a</p><p>b</p></blockquote>"),
        (
            table([paragraph(run("Tide", "b"))], [paragraph(run("a|b")) + paragraph(run("c", "i"))]),
            "<table><thead><tr><th>Tide</th></tr></thead>"
            "<tbody><tr><td>a|b<br /><em>c</em></td></tr></tbody></table>",
        ),
    ],
    ids=range(12),
)
def test_a_page_looks_as_it_did_in_word(blocks, html):
    manuscript = read(blocks)
    assert (to_html(manuscript.sections[0].text, 2).replace("\n", ""), manuscript.notes) == (html, [])


def test_a_lead_may_be_in_pieces_with_words_own_arrow():
    arrow = '<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>'
    [section] = read(paragraph(run("[[Go: "), run("Up ", "i"), arrow, run(" 7]]"))).sections
    assert (section.leads, section.text) == ([Lead("go", "Up", "7")], "")


def test_a_heading_that_word_numbers_has_that_number():
    numbered = '<w:pStyle w:val="ListNumber"/><w:outlineLvl w:val="1"/>'
    sections = read(*(paragraph(run(title), settings=numbered) for title in ("Yard", "Solution"))).sections
    assert [section.key for section in sections] == [None, 1, "solution"]


@pytest.mark.parametrize(
    ("inside", "note"),
    [
        ("<w:r><w:footnoteReference/></w:r>", "a footnote is left out"),
        (f"<w:r><w:pict><w:txbxContent>{paragraph(run('Boxed'))}</w:txbxContent></w:pict></w:r>", "“Boxed”"),
        (run("Gone", "strike"), "“Gone” is struck out"),
        (run("Gone", "dstrike"), "“Gone” is struck out"),
        (run("10") + run("2", 'vertAlign w:val="superscript"'), "“2” is raised or lowered"),
        (
            run("Not ", 'u w:val="single"') + run("once", "u") + run("!", 'u w:val="none"'),
            "“Not once” is under",
        ),
        (run("Then [[go on]]"), "A lead stands on a line of its own"),
    ],
    ids=range(7),
)
def test_what_does_not_come_through_is_named_with_its_heading(inside, note):
    [found] = read(paragraph(inside)).notes
    assert note in found and "“Hall”" in found


def test_page_headers_and_footers_are_named_unless_they_only_count_pages():
    assert read(header="Second draft", footer="Burn this", first_page_footer="- 1 -").notes == [
        "The page header “Second draft” is left out.",
        "The page footer “Burn this” is left out.",
    ]


def test_a_picture_comes_through_but_not_the_stand_in_for_a_drawing():
    manuscript = read(picture=plain_photo())
    assert manuscript.embedded[manuscript.sections[0].picture.source] == plain_photo()
    assert read(picture=stand_in("hall.svg", 1)).sections[0].picture == Illustration("", "A hall")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (workbook([[1]]), "not a Word file"),
        (zipped({"[Content_Types].xml": "<"}), "cannot be read"),
        (zipped({"word/document.xml": bytes(31 * 2**20)}), "limit of 30 MB"),
    ],
    ids=range(3),
)
def test_a_file_that_word_did_not_make_names_its_cause(content, cause):
    with pytest.raises(FileError, match=cause):
        read_word(BytesIO(content))
