"""Labels that editors write in ways we cannot keep, set again as plain SVG text."""

import re
from textwrap import wrap
from xml.etree.ElementTree import Element, SubElement

from casefiles.formats.xml_tools import SVG, name_of

XHTML = "{http://www.w3.org/1999/xhtml}"
BLOCKS = ("br", "div", "p", "li", "tr", "h1", "h2", "h3")
# Both as parts of the font's size.
LETTER_WIDTH, LINE_HEIGHT = 0.5, 1.2
RESET = "its labels were set again as plain text, so check where their lines break"


def reset_labels(root: Element, notes: list[str]) -> None:
    for parent in list(root.iter()):
        for index, child in reversed(list(enumerate(parent))):
            if name_of(child) == "flowRoot":
                label = _flowed(child)
            elif name_of(child) == "foreignObject":
                label = _from_html(child, parent[index + 1 :] if name_of(parent) == "switch" else [])
            else:
                continue
            if label is not None:
                # A switch shows only its first child, so what follows would be a second copy.
                parent[index : None if name_of(parent) == "switch" else index + 1] = [label]
                notes.append(RESET)


def _flowed(flow: Element) -> Element | None:
    """Inkscape's flowed text, which no browser draws."""
    paragraphs = [one for one in flow.iter() if name_of(one) == "flowPara"]
    frame = next((one for one in flow.iter() if name_of(one) == "rect"), None)
    lines = ["".join(one.itertext()) for one in paragraphs]
    if frame is None or not "".join(lines).strip():
        return None
    style = ";".join(filter(None, (flow.get("style"), paragraphs[0].get("style"))))
    label = Element(f"{{{SVG}}}text", flow.attrib | {"style": style})
    size = _number(_declared(style, "font-size") or flow.get("font-size")) or 16
    width = _number(frame.get("width"))
    across = {"middle": 0.5, "end": 1}.get(_declared(style, "text-anchor"), 0)
    x, y = _number(frame.get("x")) + width * across, _number(frame.get("y")) + size
    return _set(label, _wrapped(lines, width, size), x, y, size)


def _from_html(holder: Element, stand_ins: list[Element]) -> Element | None:
    """draw.io writes a label as HTML, followed by a stand-in that it cuts short."""
    words = "".join(_words(one) for one in holder if one.tag.startswith(XHTML))
    lines = [line.strip() for line in words.split("\n") if line.strip()]
    stand_in = next(iter(stand_ins), None)
    if not lines or (stand_in is not None and name_of(stand_in) != "text"):
        return None
    style = ";".join(one.get("style", "") for one in holder.iter())
    width = _number(_declared(style, "width"))
    if stand_in is None:
        size = _number(_declared(style, "font-size")) or 12
        width = width or _number(holder.get("width"))
        x = _number(holder.get("x")) + _number(_declared(style, "margin-left")) + width / 2
        down = _number(_declared(style, "padding-top")) or _number(holder.get("height")) / 2
        y = _number(holder.get("y")) + down + size / 3
        attributes = {"font-size": f"{size:g}", "font-family": "sans-serif", "text-anchor": "middle"}
    else:
        size, attributes = _number(stand_in.get("font-size")) or 12, stand_in.attrib
        x, y = _number(stand_in.get("x")), _number(stand_in.get("y"))
    if _declared(style, "white-space") != "nowrap":
        lines = _wrapped(lines, width, size)
    align = _declared(style, "align-items")
    above = 0 if "start" in align else 1 if "end" in align else 0.5
    top = y - (len(lines) - 1) * size * LINE_HEIGHT * above
    return _set(Element(f"{{{SVG}}}text", attributes), lines, x, top, size)


def _words(element: Element) -> str:
    name = element.tag.removeprefix(XHTML)
    if name in ("script", "style"):
        return ""
    inside = _spaced(element.text) + "".join(_words(child) + _spaced(child.tail) for child in element)
    return f"\n{inside}\n" if name in BLOCKS else inside


def _spaced(text: str | None) -> str:
    return re.sub(r"\s+", " ", text or "")


def _wrapped(lines: list[str], width: float, size: float) -> list[str]:
    letters = int(width / (size * LETTER_WIDTH))
    if letters < 2:
        return lines
    return [part for line in lines for part in wrap(line, letters, break_long_words=False) or [""]]


def _set(label: Element, lines: list[str], x: float, y: float, size: float) -> Element:
    for index, line in enumerate(lines):
        place = {"x": f"{x:g}", "y": f"{y + index * size * LINE_HEIGHT:g}"}
        span = SubElement(label, f"{{{SVG}}}tspan", place)
        span.text, span.tail = line, " " if index < len(lines) - 1 else None
    return label


def _declared(style: str, name: str) -> str:
    values = re.findall(rf"(?:^|;)\s*{name}\s*:([^;]*)", style)
    return values[-1].strip() if values else ""


def _number(length: str | None) -> float:
    """0 for one that is absent or relative."""
    found = re.fullmatch(r"(-?\d{1,9}(?:\.\d{1,9})?)\d*(?:px)?", (length or "").strip())
    return float(found[1]) if found else 0
