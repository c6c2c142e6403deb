from django import template

from casefiles.frame.limits import MAX_NAME_LENGTH, MAX_STICKY_LENGTH

register = template.Library()


@register.simple_tag
def get_board_limits() -> dict[str, int]:
    return {"name": MAX_NAME_LENGTH, "note": MAX_STICKY_LENGTH}
