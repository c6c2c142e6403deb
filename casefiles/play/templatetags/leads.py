from django import template
from django.utils.safestring import SafeString, mark_safe

from casefiles.play.regions.cards import Hand
from casefiles.play.regions.parts import part, render_part
from casefiles.rules.visible import Lead

register = template.Library()


@register.simple_tag(takes_context=True)
def lead_button(context: template.Context, lead: Lead, hand: Hand, lead_only: bool = False) -> SafeString:
    """Rendered once for all the lists that it is in, which change more often than it does."""
    one = part("lead", lead=lead, hand=hand, lead_only=lead_only)
    return mark_safe(render_part("", one, context["interface_language"]))
