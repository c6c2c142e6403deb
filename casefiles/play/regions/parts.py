import secrets
from functools import lru_cache
from typing import Any, NamedTuple

from django.template.loader import get_template
from django.utils import translation

# Stands for the seat's token in rendered parts, so that all seats and all games can share them.
ANY_SEAT = secrets.token_hex(16)


class Part(NamedTuple):
    template: str
    values: tuple[tuple[str, Any], ...]


# Each region's parts by their elements' ids, in order. Parts that stay never change their order.
Region = dict[str, Part]
Regions = dict[str, Region]


@lru_cache(maxsize=16_384)
def part(template: str, **values: Any) -> Part:
    """Equal parts are one object, so that a thousand games hold them once and compare them at a glance."""
    return Part(template, tuple(values.items()))


@lru_cache(maxsize=8_192)
def render_part(element_id: str, one: Part, language: str) -> str:
    with translation.override(language):
        context = {"id": element_id, "seat": ANY_SEAT, "interface_language": language, **dict(one.values)}
        return get_template(f"play/parts/{one.template}.html").render(context).strip()
