import re
from functools import cache

from django import template
from django.conf import settings
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    """A Lucide icon from static/vendor/lucide/, inline so that it takes the text's colour."""
    source = (settings.ASSETS_DIR / "static" / "vendor" / "lucide" / f"{name}.svg").read_text(
        encoding="utf-8"
    )
    shapes = re.sub(r"\s*\n\s*", "", source[source.index(">", source.index("<svg")) + 1 :])
    return mark_safe(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{shapes}')
