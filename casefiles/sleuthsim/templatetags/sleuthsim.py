from django import template

from ..rules.content import CARDS
from ..rules.prose import finding, words
from ..screen import faces

register = template.Library()

register.filter("face", faces.face)
register.filter("die", faces.die)
register.filter("words", lambda card: CARDS[card])
register.filter("named", words.named)
register.filter("demand", finding.demand)
register.filter("who", words.thing)


@register.filter
def checked_if(option: object, chosen: object) -> str:
    return "checked" if option == chosen else ""
