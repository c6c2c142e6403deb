"""What a Word document's styles and numbering say about a paragraph or a run."""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
BODY_LEVEL = "9"
LOOKS = ("b", "i", "u", "vanish", "strike", "dstrike", "vertAlign")
OFF = (None, "0", "false", "off", "none", "baseline")
ROMAN = (("x", 10), ("ix", 9), ("v", 5), ("iv", 4), ("i", 1))
# Our own styles, for what Word has no other way to say.
INNER_HEADING, BARE_TABLE = "Subheading in a page", "Table without headings"


def value_of(element: Element | None, path: str) -> str | None:
    """None if it is absent. A switch with no value is on."""
    for step in path.split("/"):
        element = None if element is None else next((one for one in element if one.tag == W + step), None)
    return None if element is None else element.get(f"{W}val", "1")


class Styles:
    def __init__(self, document: Document) -> None:
        self.by_id = {one.get(f"{W}styleId"): one for one in document.styles.element.findall(f"{W}style")}
        parts: list[Any] = [
            one.target_part
            for one in document.part.rels.values()
            if one.reltype == RELATIONSHIP_TYPE.NUMBERING
        ]
        self.numbering: Element = parts[0].element if parts else Element("numbering")
        self.lists = {one.get(f"{W}numId"): one for one in self.numbering.findall(f"{W}num")}
        self.shapes = {one.get(f"{W}abstractNumId"): one for one in self.numbering.findall(f"{W}abstractNum")}
        self.counts: dict[tuple[str | None, str], int] = {}

    def chain(self, style_id: str | None) -> Iterator[Element]:
        """A style and those that it is based on."""
        seen = set()
        while style_id in self.by_id and style_id not in seen:
            seen.add(style_id)
            yield self.by_id[style_id]
            style_id = value_of(self.by_id[style_id], "basedOn")

    def names(self, style_id: str | None) -> list[str]:
        """In lower case. Word stores its own styles' names in English, whatever it shows."""
        return [(value_of(style, "name") or "").lower() for style in self.chain(style_id)]

    def setting(self, element: Element, path: str, *style_ids: str | None) -> str | None:
        holders = [element, *(style for one in style_ids for style in self.chain(one))]
        return next((value for holder in holders if (value := value_of(holder, path)) is not None), None)

    def look_of(self, run: Element, paragraph_style: str | None) -> set[str]:
        """Those of LOOKS that are on for a run."""
        style_ids = value_of(run, "rPr/rStyle"), paragraph_style
        return {name for name in LOOKS if self.setting(run, f"rPr/{name}", *style_ids) not in OFF}

    def is_heading(self, paragraph: Element) -> bool:
        style_id = value_of(paragraph, "pPr/pStyle")
        names = self.names(style_id)
        if "subtitle" in names[:1]:
            return False
        level = self.setting(paragraph, "pPr/outlineLvl", style_id)
        return level != BODY_LEVEL and (level is not None or any(one.startswith("heading ") for one in names))

    def next_label(self, paragraph: Element) -> str:
        """The number or bullet that Word shows before a paragraph, and keeps out of its text."""
        style_id = value_of(paragraph, "pPr/pStyle")
        listed = self.lists.get(self.setting(paragraph, "pPr/numPr/numId", style_id))
        depth = self.setting(paragraph, "pPr/numPr/ilvl", style_id) or "0"
        shape_id = value_of(listed, "abstractNumId")
        level = _at_depth(self.shapes.get(shape_id), "lvl", depth)
        if listed is None or level is None or (kind := value_of(level, "numFmt")) == "none":
            return ""
        if kind == "bullet":
            return "-"
        self.counts = {key: n for key, n in self.counts.items() if key[0] != shape_id or key[1] <= depth}
        # Lists of one shape count on from each other, unless one says where it starts.
        restart = _at_depth(listed, "lvlOverride", depth)
        if restart is not None and (start := value_of(restart, "startOverride")):
            listed.remove(restart)
            self.counts[shape_id, depth] = int(start) - 1
        count = self.counts.get((shape_id, depth), int(value_of(level, "start") or 1) - 1) + 1
        self.counts[shape_id, depth] = count
        label = value_of(level, "lvlText") or ""
        for outer in range(9):
            number = self.counts.get((shape_id, str(outer)), 1)
            label = label.replace(f"%{outer + 1}", _spelled(number, kind if str(outer) == depth else None))
        return label


def _at_depth(holder: Element | None, tag: str, depth: str) -> Element | None:
    candidates = [] if holder is None else holder.findall(W + tag)
    return next((one for one in candidates if one.get(f"{W}ilvl") == depth), None)


def _spelled(number: int, kind: str | None) -> str:
    text = str(number)
    if kind in ("lowerLetter", "upperLetter") and 0 < number <= 26:
        text = chr(ord("a") + number - 1)
    elif kind in ("lowerRoman", "upperRoman") and 0 < number < 40:
        text = ""
        for letters, worth in ROMAN:
            times, number = divmod(number, worth)
            text += letters * times
    return text.upper() if (kind or "").startswith("upper") else text
