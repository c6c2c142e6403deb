"""Reducing an SVG to its drawing: no script, no outside reference, no title, comment or layer name."""

import binascii
import codecs
import re
from base64 import b64decode, b64encode
from urllib.parse import unquote
from xml.etree import ElementTree

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from casefiles.formats.limits import MAX_PICTURE_BYTES
from casefiles.formats.problems import FileError
from casefiles.formats.rasters import clean_raster
from casefiles.formats.svg_labels import reset_labels
from casefiles.formats.svg_names import forget_names
from casefiles.formats.svg_recipe import ATTRIBUTE, with_recipe_if_true
from casefiles.formats.xml_tools import SVG, name_of

XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
MAX_DEPTH = 100
ELEMENTS = re.compile(
    r"svg|g|defs|symbol|use|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath|image|style|"
    r"linearGradient|radialGradient|stop|pattern|clipPath|mask|marker|filter|switch|fe(?!Image)[A-Z]\w+"
)
# Only those that draw. Editors keep their own source and layer names in others.
ATTRIBUTES = re.compile(
    r"id|class|style|type|media|lang|version|role|[xyz][12]?|[cdfr][xy]|f?r|d|width|height|points|pathLength|"
    r"viewBox|preserveAspectRatio|transform(-origin)?|offset|opacity|display|visibility|overflow|isolation|"
    r"(fill|stroke|font|text|stop|flood|clip|color|mask|marker|filter)(-[a-z-]+)?|"
    r"(letter|word)-spacing|(dominant|alignment)-baseline|baseline-shift|direction|unicode-bidi|writing-mode|"
    r"(shape|image)-rendering|paint-order|vector-effect|lighting-color|mix-blend-mode|white-space|"
    r"[a-z]\w+Units|(gradient|pattern)Transform|spreadMethod|marker(Width|Height)|ref[XY]|orient|rotate|"
    r"textLength|lengthAdjust|startOffset|method|spacing|side|required(Extensions|Features)|systemLanguage|"
    r"in2?|result|mode|operator|k[1-4]|values|tableValues|slope|intercept|amplitude|exponent|stdDeviation|"
    r"edgeMode|order|kernel(Matrix|UnitLength)|divisor|bias|target[XY]|preserveAlpha|radius|(surfaceS|s)cale|"
    r"[xy]ChannelSelector|baseFrequency|numOctaves|seed|stitchTiles|(diffuse|specular)Constant|"
    r"specularExponent|azimuth|elevation|pointsAt[XYZ]|limitingConeAngle"
)
OUTSIDE_STYLE = re.compile(r"@import|\\|image-set|url\((?!\s*['\"]?\s*#)", re.IGNORECASE)
# Whatever type it claims: Photoshop writes img/png.
EMBEDDED = re.compile(r"\s*data:[^,]{0,100};base64,(.*)", re.DOTALL)
NEVER_DRAWN = ("title", "desc", "metadata", "view", "foreignObject", "flowRoot")
SCRIPT, FONT = "its scripts were left out", "its own fonts were left out, so its lettering may look different"
OUTSIDE = "styles that need another file were left out"

ElementTree.register_namespace("", SVG)


class _Parser(DefusedXMLParser):
    """Illustrator abbreviates namespaces and styles as entities. Those pass, if they cannot blow up."""

    def __init__(self, content: bytes) -> None:
        super().__init__(target=ElementTree.TreeBuilder())
        self.longest = MAX_PICTURE_BYTES // (content.count(b"&") + 1)

    def defused_entity_decl(self, name: str, is_parameter: bool, value: str | None, *rest: object) -> None:
        if (
            is_parameter
            or not value
            or len(value) > self.longest
            or not re.fullmatch("[^&<:]*:[^&<]*", value)
        ):
            super().defused_entity_decl(name, is_parameter, value, *rest)


def clean_svg(content: bytes, notes: list[str] | None = None) -> bytes:
    """What a viewer would miss is added to `notes`."""
    notes = [] if notes is None else notes
    try:
        root = ElementTree.fromstring(content.removeprefix(codecs.BOM_UTF8).lstrip(), _Parser(content))
    except DefusedXmlException as error:
        raise FileError("the SVG declares entities; save it as plain SVG") from error
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise FileError(f"the SVG is damaged: {error}") from error
    if name_of(root) != "svg":
        raise FileError("this is XML, but not an SVG picture")
    _check_depth(root)
    recipe = root.get(ATTRIBUTE, "")
    reset_labels(root, notes)
    _clean(root, notes)
    forget_names(root, notes)
    drawing = ElementTree.tostring(root, encoding="unicode").replace("\r", "\n").encode()
    return with_recipe_if_true(drawing, recipe)


def _check_depth(root: ElementTree.Element) -> None:
    level = [root]
    for _ in range(MAX_DEPTH + 1):
        level = [child for element in level for child in element]
    if level:
        raise FileError(f"the SVG is nested more than {MAX_DEPTH} deep")


def _clean(element: ElementTree.Element, notes: list[str]) -> None:
    name = "g" if name_of(element) == "a" else name_of(element)
    element.tag = f"{{{SVG}}}{name}"
    element.attrib = _drawing_attributes(name, element.attrib, notes)
    if name == "style":
        element.text, element[:] = _style_sheet("".join(element.itertext()), notes), []
    if name == "switch" and len(element) and name_of(element[0]) == "g" and not len(element[0]):
        # draw.io's notice for viewers that cannot show its labels.
        element[:] = []
    kept: list[ElementTree.Element] = []
    for child in element:
        if name_of(child) == "a" and name in ("text", "tspan", "textPath"):
            child.tag = "tspan"
        if name_of(child) == "a" or ELEMENTS.fullmatch(name_of(child)):
            _clean(child, notes)
            kept.append(child)
            continue
        if loss := _loss(child, has_stand_in=name == "switch" and child is not element[-1]):
            notes.append(loss)
        if not (child.tail or "").strip():
            continue
        # The words that follow a dropped element belong to the drawing.
        if kept:
            kept[-1].tail = f"{kept[-1].tail or ''}{child.tail}"
        else:
            element.text = f"{element.text or ''}{child.tail}"
    element[:] = kept


def _loss(element: ElementTree.Element, has_stand_in: bool) -> str | None:
    name, words = name_of(element), " ".join("".join(element.itertext()).split())
    if name.endswith("script"):
        return SCRIPT
    if name.startswith(("animate", "set")):
        return "its animation was left out"
    if name.startswith("font"):
        return FONT
    if name in ("foreignObject", "flowRoot") and not has_stand_in:
        if words:
            return f"the words “{words[:80]}” were left out; turn them into plain text or outlines"
        if name == "foreignObject" and len(element):
            return "a web page inside it was left out"
    if name in NEVER_DRAWN or name.startswith("{"):
        return None
    return f"its “{name[:40]}” parts were left out"


def _drawing_attributes(name: str, attributes: dict[str, str], notes: list[str]) -> dict[str, str]:
    kept = {}
    for key, value in attributes.items():
        if key in ("href", XLINK_HREF):
            if reference := _reference(name, value, notes):
                kept["href"] = reference
        elif key == XML_SPACE or ATTRIBUTES.fullmatch(key):
            if not OUTSIDE_STYLE.search(value):
                kept[key] = value
                continue
            notes.append(OUTSIDE)
            # Only plain declarations, since a piece of the dropped one may lie between two semicolons.
            plain = [one for one in value.split(";") if re.fullmatch(r"[\s\w-]+:[\s\w#.,%-]+", one)]
            if key == "style" and not OUTSIDE_STYLE.search(";".join(plain)):
                kept[key] = ";".join(plain)
        elif key.lower().startswith("on"):
            notes.append(SCRIPT)
    return kept


def _reference(name: str, value: str, notes: list[str]) -> str | None:
    if value.startswith("#"):
        return value
    if name == "image" and (embedded := EMBEDDED.fullmatch(value)):
        try:
            content, extension = clean_raster(b64decode(unquote(embedded[1]) + "=="), notes)
        except (FileError, binascii.Error, ValueError):
            notes.append("a picture inside it was left out, since it is no readable photo or scan")
            return None
        return f"data:image/{extension.replace('jpg', 'jpeg')};base64,{b64encode(content).decode()}"
    if name != "g":
        notes.append(f"“{value[-60:]}” is not in the file itself and was left out; embed it, and save again")
    return None


def _style_sheet(css: str, notes: list[str]) -> str:
    css = re.sub(r"/\*.*?(\*/|$)", "", css, flags=re.DOTALL)
    if "@font-face" in css:
        notes.append(FONT)
    css, imports = re.subn(r"@import[^;]*;", "", css)
    # Rule by rule, so that an embedded font does not cost the drawing its colours.
    rules = re.split(r"(?<=})", css)
    if imports or any(OUTSIDE_STYLE.search(rule) and "@font-face" not in rule for rule in rules):
        notes.append(OUTSIDE)
    return "".join(rule for rule in rules if not OUTSIDE_STYLE.search(rule))
