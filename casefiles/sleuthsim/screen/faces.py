"""Cards and dice as inline SVG. The shapes that they share are in templates/sleuthsim/art/symbols.svg."""

from functools import cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from ..rules.cards import Action, Tarot
from ..rules.chance import Die
from ..rules.content import CARDS

# Each major's numeral and Lucide emblem.
MAJOR_ART = (
    ("0", "footprints"),
    ("I", "wand-sparkles"),
    ("II", "book-open"),
    ("III", "wheat"),
    ("IV", "crown"),
    ("V", "church"),
    ("VI", "heart"),
    ("VII", "car-front"),
    ("VIII", "paw-print"),
    ("IX", "flame"),
    ("X", "ship-wheel"),
    ("XI", "scale"),
    ("XII", "anchor"),
    ("XIII", "skull"),
    ("XIV", "flask-conical"),
    ("XV", "venetian-mask"),
    ("XVI", "castle"),
    ("XVII", "star"),
    ("XVIII", "moon"),
    ("XIX", "sun"),
    ("XX", "bell-ring"),
    ("XXI", "globe"),
)
# How many pips stand in each row, top to bottom.
PIP_ROWS = ("1", "11", "12", "22", "212", "222", "232", "323", "333", "2332")
DIE_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # cells of a 3 × 3 grid


def _pips(rank: int, centre: tuple[int, int], width: int, height: int) -> list[dict[str, int]]:
    rows = [int(count) for count in PIP_ROWS[rank - 1]]
    across, down = width // max(rows), height // len(rows)
    size = min(across, down) - 1
    return [
        {
            "x": round(centre[0] + (column - (count - 1) / 2) * across - size / 2),
            "y": round(centre[1] + (row - (len(rows) - 1) / 2) * down - size / 2),
            "size": size,
        }
        for row, count in enumerate(rows)
        for column in range(count)
    ]


def _drawn(template: str, **context: object) -> SafeString:
    return mark_safe(" ".join(render_to_string(f"sleuthsim/art/{template}.svg", context).split()))


def face(card: Tarot | Action | None, otherwise: str = "blank") -> SafeString:
    """With no card it draws a blank, or with "back" the back of one."""
    if card is None:
        return _drawn(otherwise)
    return _tarot(card) if isinstance(card, Tarot) else _action(card)


@cache
def _tarot(card: Tarot) -> SafeString:
    text = CARDS[card]
    if card.is_major:
        numeral, emblem = MAJOR_ART[card.rank]
        return _drawn("major", text=text, numeral=numeral, emblem=emblem, field=card.rank % 4)
    if card.is_person:
        return _drawn("minor", text=text, card=card, court=text.name.split()[0].lower())
    return _drawn("minor", text=text, card=card, pips=_pips(card.rank, (60, 105), 90, 116))


@cache
def _action(card: Action) -> SafeString:
    index = {1: "A", 11: "J", 12: "Q", 13: "K"}.get(card.rank, str(card.rank))
    court = {11: "page", 12: "queen", 13: "king"}.get(card.rank)
    pips = [] if court else _pips(card.rank, (57, 88), 60, 80)
    return _drawn(
        "action", card=card, index=index, court=court, pips=pips, suit=card.suit.playing_name.lower()
    )


@cache
def die(rolled: Die) -> SafeString:
    cells = map(int, DIE_PIPS[rolled.value]) if rolled.sides == 6 else ()
    return _drawn("die", die=rolled, pips=[(11 + cell % 3 * 9, 11 + cell // 3 * 9) for cell in cells])
