from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from casefiles.cases.faces import direction
from casefiles.play.regions.sheets import sheet_id

register = template.Library()
register.filter(sheet_id)


@register.simple_tag
def written_in(language: str) -> SafeString:
    """The attributes of an element that holds a case's own words."""
    return format_html('lang="{}" dir="{}"', language, direction(language))
