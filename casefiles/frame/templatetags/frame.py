import re
from functools import cache

from django import template
from django.conf import settings
from django.utils.safestring import SafeString, mark_safe

from casefiles.frame.addresses import reach_of

register = template.Library()
register.filter("reach", reach_of)


@register.filter
def as_clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    """A Lucide icon from static/vendor/lucide/, inline so that it takes the text's colour."""
    source = (settings.ASSETS_DIR / "static" / "vendor" / "lucide" / f"{name}.svg").read_text(
        encoding="utf-8"
    )
    shapes = re.sub(r"\s*\n\s*", "", source[source.index(">", source.index("<svg")) + 1 :])
    return mark_safe(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{shapes}')
