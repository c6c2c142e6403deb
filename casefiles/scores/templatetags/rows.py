"""A board of hundreds of rows is asked for every two seconds, and few of its rows have changed."""

from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache

from django import template
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

register = template.Library()


@register.simple_tag
def each_row(name: str, rows: Iterable[Mapping[str, Hashable]], **options: Hashable) -> SafeString:
    """The template for each `row` in turn. One that has been drawn lately is not drawn again."""
    shared = (name, tuple(options.items()), get_language())
    return mark_safe("".join(_render(tuple(row.items()), *shared) for row in rows))


Values = tuple[tuple[str, Hashable], ...]


@lru_cache(maxsize=4_000)
def _render(row: Values, name: str, options: Values, language: str) -> str:
    # Localising plain counts would take longer than all the rest.
    context = template.Context({"row": dict(row), **dict(options)}, use_l10n=False)
    return template.Engine.get_default().get_template(name).render(context)
