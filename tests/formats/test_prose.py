import re
import runpy
from html import unescape
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it.ruler import Ruler

from casefiles.formats import prose
from casefiles.formats.prose import to_html, unwrap
from tests.support.cases import read_case


def shown(text, format):
    """The lines that a reader sees."""
    html = re.sub(r"(?<!>)\n", " ", to_html(text, format))
    return [line for line in unescape(re.sub(r"<[^>]+>", "", html)).replace("\xa0", " ").split("\n") if line]


@pytest.mark.parametrize(
    "text",
    [
        "Dear Edith,\nMeet me at nine.\nYours,\nC. V.",
        "- Où étiez-vous ?\n- Au jardin.",
        "Tea is cold\n    Every cup\n  # all told",
        "    I was in the garden.",
        "Signed V**s, naming Mrs D**n and Mr É***é. The safe opens to 4*7*2.",
        "Lady B____ met Lord C____ at ___ o'clock; see my_old_file.",
        "<script>alert(1)</script>",
    ],
)
def test_format_2_shows_these_as_typed(text):
    assert shown(text, 2) == shown(text.replace("\n", "\r\n"), 2) == text.split("\n")


@pytest.mark.parametrize("format", [1, 2])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "lines",
    [
        ["1927. Bought.", "1931. Insured.", "1933."],
        ["007. Bond", "008. Bill"],
        ["3. Go", "2. Set"],
        ["1) a", "2) b"],
    ],
)
def test_list_numbers_are_as_typed(format, between, lines):
    assert [line.strip() for line in shown(between.join(lines), format)] == lines
    assert "<li" not in to_html(between.join(lines), format)


def test_format_1_is_commonmark():
    assert to_html("a\nb 4*7*2\n\n- c\n\n2. d\n3. e", 1).replace("\n", " ") == (
        '<p>a b 4<em>7</em>2</p> <ul> <li>c</li> </ul> <ol start="2"> <li>d</li> <li>e</li> </ol> '
    )


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("*Mr V**s* is **here**", "<p><em>Mr V**s</em> is <strong>here</strong></p>"),
        ("  I was, *truly*", "<p>\xa0\xa0I was, <em>truly</em></p>"),
        ("He signed\n---\nand left", "<p>He signed</p><hr /><p>and left</p>"),
        ("> - Who?\n> - Me.", "<blockquote><p>- Who?<br />- Me.</p></blockquote>"),
        ("```\n  a\n- b\n```", "<pre><code>  a- b</code></pre>"),
        ("| | |\n|-|-|\n|a<br>b|\\||", "<table><tbody><tr><td>a<br />b</td><td>|</td></tr></tbody></table>"),
    ],
)
def test_format_2_keeps_the_rest_of_markdown(text, html):
    assert to_html(text, 2).replace("\n", "") == html


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("One\ntwo.\n\n  Three\n  four.\n", "One two.\n\nThree four.\n"),
        ("Yours,  \nC.\\\nV.", "Yours,\nC.\nV."),
        ("> a\n> b  \nc", "> a b\n> c"),
        ("1. a\n   b\n2. c", "1. a b\n2. c"),
        ("- Who\n  is it?\n- Me.", "- Who is it?\n- Me."),
        ("Title\n---\ntext", "# Title\ntext"),
        ("|a|\n|-|\n|b|\n\n```\nx\ny\n```", "|a|\n|-|\n|b|\n\n```\nx\ny\n```"),
    ],
)
def test_unwrapping(before, after):
    assert unwrap(before) == after


def test_a_converted_case_looks_the_same():
    case = read_case(Path(__file__).parents[1] / "data" / "formats-1" / "case")
    assert any(unwrap(page.text) != page.text for page in case.pages.values())
    for page in case.pages.values():
        assert to_html(unwrap(page.text), 2).split() == to_html(page.text, 1).split()


@given(st.text("ab1.)-*>|`#=\\ \n", max_size=40))
def test_no_letter_is_lost(text):
    letters = re.findall("[ab]", text)
    assert re.findall("[ab]", unwrap(text)) == letters
    if not {"`", "|"} & set(text):
        assert re.findall("[ab]", "".join(shown(text, 2))) == letters


@pytest.mark.parametrize("format", [1, 2])
def test_the_first_text_after_a_start_finds_the_rules_ready_for_threads_to_share(format, monkeypatch):
    just_imported = runpy.run_path(prose.__file__)
    monkeypatch.setattr(Ruler, "__compile__", lambda _ruler: pytest.fail("compiled while in use"))
    assert just_imported["to_html"]("*Tea* is cold", format) == "<p><em>Tea</em> is cold</p>\n"
