"""How a case's texts are read: CommonMark in format 1, and closer to what was typed in format 2."""

import re
from collections.abc import Iterator
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

_FENCE_OR_LINE_START = re.compile(
    r"^(?P<fence>```+(?=[^`\n]*$)|~~~+)(?s:.*?)(?:\n(?P=fence)|\Z)"
    r"|^(?P<quotes>(?:> ?)*+)(?P<start>[ \t]+(?=\S)|-(?=[ \t]|$))",
    re.MULTILINE,
)
_STARS_IN_A_WORD = re.compile(r"(?<=[^\W_])\*+(?=[^\W_])")
# Not where a table's rows, a list's items or a quotation's paragraphs meet.
_LINE_BREAK = re.compile(r"(?<=[^\s|>\\]) *\n(?![> ]*$|\||[-*+] |\d{1,2}\. )", re.MULTILINE)
_LONGEST_ORDINARY_LIST = 99


def _stars_in_a_word(state: StateInline, silent: bool) -> bool:
    stars = _STARS_IN_A_WORD.match(state.src, state.pos, state.posMax)
    if stars:
        state.pending += "" if silent else stars[0]
        state.pos = stars.end()
    return bool(stars)


def _reader(*, breaks: bool) -> MarkdownIt:
    # Images are off: a page's picture goes through a view that asks who may see it, and nothing else loads.
    return MarkdownIt("commonmark", {"html": False, "breaks": breaks}).enable("table").disable("image")


_FORMAT_1 = _reader(breaks=False)
_FORMAT_2 = _reader(breaks=True).disable("lheading")
_FORMAT_2.inline.ruler.before("emphasis", "stars_in_a_word", _stars_in_a_word)
# A reader compiles its rules on first use, and a second thread would read with half of them.
_FORMAT_1.parse("ready")
_FORMAT_2.parse("ready")


def to_html(text: str, format: int, direction: str = "ltr") -> str:
    reader = _FORMAT_1 if format == 1 else _FORMAT_2
    tokens = reader.parse(text) if format == 1 else _parse_format_2(text)
    _keep_list_numbers(tokens)
    for token in tokens:
        # The content security policy allows no style attribute, which is how tables align.
        if style := token.attrs.pop("style", None):
            token.attrs["class"] = str(style).replace("text-align:", "align-")
        # An author's headings go below the page's own title.
        if token.type in ("heading_open", "heading_close"):
            token.tag = "h3"
        if direction == "rtl" and token.level == 0 and token.nesting == 1:
            token.attrs["dir"] = direction
    return str(reader.renderer.render(tokens, reader.options, {}))


def _parse_format_2(text: str) -> list[Token]:
    def as_typed(found: re.Match[str]) -> str:
        if found["fence"]:
            return found[0]
        return found["quotes"] + found["start"].expandtabs(4).replace(" ", "&nbsp;").replace("-", r"\-")

    tokens = _FORMAT_2.parse(_FENCE_OR_LINE_START.sub(as_typed, _with_plain_line_ends(text)))
    for opening, cell in pairwise(tokens):
        # A row is one line, so a cell spells its line breaks out.
        if opening.type in ("th_open", "td_open") and "<br>" in cell.content:
            cell.children = _FORMAT_2.parseInline(cell.content.replace("<br>", "\n"))[0].children
    for start, end in reversed(list(_blocks(tokens, "thead"))):
        # Markdown demands a row of headings; a table that has none leaves it empty.
        if not any(token.content for token in tokens[start:end]):
            del tokens[start : end + 1]
    return tokens


def _with_plain_line_ends(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)


def _blocks(tokens: list[Token], kind: str) -> Iterator[tuple[int, int]]:
    """Where each block of this kind opens and closes."""
    opened = []
    for position, token in enumerate(tokens):
        if token.type == f"{kind}_open":
            opened.append(position)
        elif token.type == f"{kind}_close":
            yield opened.pop(), position


def _keep_list_numbers(tokens: list[Token]) -> None:
    """A browser numbers a list itself, so one that it would number otherwise becomes lines of text."""
    for start, end in _blocks(tokens, "ordered_list"):
        edges = [at for at in range(start, end + 1) if tokens[at].level <= tokens[start].level + 1]
        items = [at for at in edges if tokens[at].type == "list_item_open"]
        typed = [tokens[at].info + tokens[at].markup for at in items]
        first = int(tokens[items[0]].info)
        if first <= _LONGEST_ORDINARY_LIST and typed == [f"{first + step}." for step in range(len(items))]:
            continue
        for at in edges:
            tokens[at].tag = "div"
        tokens[start].attrs = {"class": "typed-list"}
        for at, number in zip(items, typed, strict=True):
            label = Token("text", "", 0, content=f"{number} ")
            if tokens[at + 1].type == "paragraph_open":
                tokens[at + 2].children = [label, *(tokens[at + 2].children or [])]
            else:
                tokens[at].meta["label"] = label
    for at in reversed(range(len(tokens))):
        if "label" in tokens[at].meta:
            tokens.insert(at + 1, tokens[at].meta["label"])


def in_format(text: str, format: int) -> str:
    """A format 2 text, spelled so that it reads the same in a case of that format."""
    if format != 1:
        return text
    return _STARS_IN_A_WORD.sub(lambda stars: r"\*" * len(stars[0]), _LINE_BREAK.sub("  \n", text))


def unwrap(text: str) -> str:
    """A format 1 text for format 2: each paragraph on one line, but for the breaks that it asked for."""
    lines = _with_plain_line_ends(text).split("\n")
    tokens = _FORMAT_1.parse(text)
    for opening, inline in reversed(list(pairwise(tokens))):
        underlined = opening.type == "heading_open" and opening.markup in ("-", "=")
        if not opening.map or not (underlined or opening.type == "paragraph_open"):
            continue
        start, end = opening.map
        first_line = inline.content.split("\n")[0].strip()
        margin = lines[start].rstrip().removesuffix(first_line).lstrip()
        quotes = "> " * margin.count(">")
        joined = (quotes if margin.strip("> ") == "" else margin) + "# " * underlined
        lines[start:end] = [joined + _join_lines(inline.content, quotes)]
    return "\n".join(lines)


def _join_lines(paragraph: str, quotes: str) -> str:
    runs = re.split(r"(?: {2,}|(?<!\\)\\)\n", paragraph)
    return f"\n{quotes}".join(re.sub(r"[ \t]*\n[ \t]*", " ", run).strip(" \t") for run in runs)
