"""The recipe that a picture maker leaves in its SVG, so that the picture can be reopened.

It is sealed to the drawing. Once that has been changed in another program, the recipe might tell what the
picture no longer shows, so the cleaner lets it go.
"""

import re
from hashlib import sha256
from urllib.parse import quote, unquote

ATTRIBUTE = "data-recipe"
SEALED = re.compile(rb'<svg data-recipe="[0-9a-f]{16}:([^"]*)"')


def with_recipe(drawing: bytes, recipe: str) -> bytes:
    """`drawing` is a clean SVG that has none."""
    return drawing.replace(b"<svg", f'<svg {ATTRIBUTE}="{_seal(drawing, recipe)}"'.encode(), 1)


def with_recipe_if_true(drawing: bytes, sealed: str) -> bytes:
    recipe = unquote(sealed.partition(":")[2])
    return with_recipe(drawing, recipe) if sealed and sealed == _seal(drawing, recipe) else drawing


def recipe_in(picture: bytes) -> str:
    found = SEALED.match(picture)
    return unquote(found[1]) if found else ""


def _seal(drawing: bytes, recipe: str) -> str:
    return f"{sha256(drawing + recipe.encode()).hexdigest()[:16]}:{quote(recipe, safe=':,{}[]')}"
