"""The house palette, and the few kinds of shape from which every picture is built."""

from math import cos, sin, tau
from xml.sax.saxutils import escape

from casefiles.drawing.catalogue import Part
from casefiles.formats.xml_tools import SVG

INK, CREAM, SAND, GOLD = "#1c2328", "#f3e9d2", "#dcc9a0", "#c0923f"
SLATE, SAGE, OXBLOOD = "#3d5059", "#9db4ae", "#862f2b"
FIXED = {"ink": INK, "cream": CREAM, "sand": SAND, "gold": GOLD, "slate": SLATE, "sage": SAGE, "red": OXBLOOD}
STYLES = {
    "solid": 'fill="{colour}" stroke="' + INK + '" stroke-width="1.6"',
    "flat": 'fill="{colour}"',
    "wash": 'fill="{colour}" opacity=".24"',
    "line": 'fill="none" stroke="{colour}" stroke-width="{width}"',
    "faint": 'fill="none" stroke="{colour}" stroke-width="{width}" opacity=".55"',
    "beads": 'fill="none" stroke="{colour}" stroke-width="{width}" stroke-dasharray="0 9"',
}
FONT = "Georgia, 'DejaVu Serif', serif"


def shape(paint: str, path: str, colouring: Part | None = None) -> str:
    """A paint is STYLE-COLOUR or STYLE-COLOUR-WIDTH. The author chooses `main` and `trim`."""
    style, colour, *width = paint.split("-")
    colours = {**FIXED, "main": colouring.colour, "trim": colouring.trim} if colouring else FIXED
    attributes = STYLES[style].format(colour=colours[colour], width=width[0] if width else 1.6)
    return f'<path d="{path}" {attributes}/>'


def painted(part: Part, colouring: Part | None = None) -> str:
    lines = (line.split(maxsplit=1) for line in part.shapes.strip().splitlines())
    return "".join(shape(paint, path, colouring) for paint, path in lines)


def moved(transform: str, *shapes: str) -> str:
    return f'<g transform="{transform}">{"".join(shapes)}</g>'


def clipped(name: str, path: str, *shapes: str) -> str:
    outline = f'<clipPath id="{name}"><path d="{path}"/></clipPath>'
    return f'{outline}<g clip-path="url(#{name})">{"".join(shapes)}</g>'


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    arc = f"a{across:g} {down or across:g} 0 1 0"
    return f"M{x - across:g} {y:g}{arc} {2 * across:g} 0{arc} {-2 * across:g} 0Z"


def lettering(text: str, x: float, y: float, size: float, colour: str = INK) -> str:
    style = f'font-family="{FONT}" font-size="{size:.1f}" text-anchor="middle" fill="{colour}"'
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{escape(text)}</text>'


def sunburst(colouring: Part, x: int = 300, y: int = 200) -> str:
    ends = [
        f"{x + 700 * cos(tau * step / 56):.0f} {y + 700 * sin(tau * step / 56):.0f}" for step in range(56)
    ]
    rays = "".join(f"M{x} {y}L{one}L{other}Z" for one, other in zip(ends[::2], ends[1::2], strict=True))
    return (
        shape("flat-main", "M0 0H600V400H0Z", colouring) + f'<path d="{rays}" fill="{CREAM}" opacity=".1"/>'
    )


def canvas(*shapes: str, width: int = 600, height: int = 400) -> str:
    joins = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<svg xmlns="{SVG}" viewBox="0 0 {width} {height}" {joins}>{"".join(shapes)}</svg>'
