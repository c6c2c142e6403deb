"""Reducing an SVG to its drawing: no script, no outside reference, no title or comment."""

import codecs
import re
from xml.etree import ElementTree

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from casefiles.formats.problems import FileError

SVG = "http://www.w3.org/2000/svg"
XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
MAX_DEPTH = 100
ELEMENTS = re.compile(
    r"svg|g|defs|symbol|use|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath|image|style|"
    r"linearGradient|radialGradient|stop|pattern|clipPath|mask|marker|filter|switch|fe(?!Image)[A-Z]\w+"
)
LOCAL_REFERENCE = re.compile(r"#|data:image/(png|jpeg|gif|webp);base64,")
OUTSIDE_STYLE = re.compile(r"@import|\\|image-set|url\((?!\s*['\"]?\s*#)", re.IGNORECASE)

ElementTree.register_namespace("", SVG)


def clean_svg(content: bytes) -> bytes:
    try:
        root = fromstring(content.removeprefix(codecs.BOM_UTF8).lstrip())
    except DefusedXmlException as error:
        raise FileError("the SVG declares entities; save it as plain SVG") from error
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise FileError(f"the SVG is damaged: {error}") from error
    if _name(root) != "svg":
        raise FileError("this is XML, but not an SVG picture")
    _clean(root, 0)
    return ElementTree.tostring(root, encoding="unicode").replace("\r", "\n").encode()


def _name(element: ElementTree.Element) -> str:
    return element.tag.removeprefix(f"{{{SVG}}}")


def _clean(element: ElementTree.Element, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise FileError(f"the SVG is nested more than {MAX_DEPTH} deep")
    name = "g" if _name(element) == "a" else _name(element)
    element.tag = f"{{{SVG}}}{name}"
    attributes = {"href" if key == XLINK_HREF else key: value for key, value in element.attrib.items()}
    element.attrib = {key: value for key, value in attributes.items() if _is_drawing(key, value)}
    if name == "style":
        css = re.sub(r"/\*.*?(\*/|$)", "", "".join(element.itertext()), flags=re.DOTALL)
        # Rule by rule, so that an embedded font does not cost the drawing its colours.
        rules = re.split(r"(?<=})", re.sub(r"@import[^;]*;", "", css))
        element.text = "".join(rule for rule in rules if not OUTSIDE_STYLE.search(rule))
    kept: list[ElementTree.Element] = []
    for child in element if name != "style" else ():
        if _name(child) == "a" or ELEMENTS.fullmatch(_name(child)):
            _clean(child, depth + 1)
            kept.append(child)
        elif not (child.tail or "").strip():
            continue
        # The words that follow a dropped element belong to the drawing.
        elif kept:
            kept[-1].tail = f"{kept[-1].tail or ''}{child.tail}"
        else:
            element.text = f"{element.text or ''}{child.tail}"
    element[:] = kept


def _is_drawing(key: str, value: str) -> bool:
    if key == "href":
        return bool(LOCAL_REFERENCE.match(value))
    # Editors keep layer names, which may spoil, in attributes of their own.
    foreign = key.startswith("{") and key != XML_SPACE
    return not (foreign or key.lower().startswith(("on", "data-", "aria-")) or OUTSIDE_STYLE.search(value))
