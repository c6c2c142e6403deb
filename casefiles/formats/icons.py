"""The icons that a case may give its symbols: all of Lucide, from its sprite."""

import re
from functools import cache
from importlib.resources import files

ALIAS = re.compile(r'<use href="#([^"]+)" />')


@cache
def lucide_icons() -> dict[str, str]:
    """The SVG shapes of each icon, on a grid of 24, by name."""
    sprite = (files(__package__) / "lucide" / "sprite.svg").read_text(encoding="utf-8")
    icons = dict(re.findall(r'<symbol id="([^"]+)"[^>]*>(.*?)</symbol>', re.sub(r"\s*\n\s*", "", sprite)))
    # An icon's former name only points into the sprite, which no page or picture has.
    return {name: ALIAS.sub(lambda found: icons[found[1]], shapes) for name, shapes in icons.items()}
