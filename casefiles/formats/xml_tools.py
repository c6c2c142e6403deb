"""What the readers and writers of SVG, Word and Excel files share."""

import re
from xml.etree.ElementTree import Element

SVG = "http://www.w3.org/2000/svg"
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def fit_for_xml(text: str) -> str:
    return _NOT_IN_XML.sub("", text)


def name_of(element: Element) -> str:
    """An element that is not SVG's keeps its namespace."""
    return element.tag.removeprefix(f"{{{SVG}}}")
