"""Small phrases that the rest of the prose is built from."""

from collections.abc import Iterable, Sequence

from ..cards import Action, Tarot
from ..chance import Die
from ..content import CARDS
from ..hexes import Area, Direction, Place


def thing(card: Tarot) -> str:
    """Who or what a card is in this house: 'Mrs Oakapple', 'a candle end'."""
    return CARDS[card].house


def the_thing(card: Tarot) -> str:
    article, _, rest = thing(card).partition(" ")
    return f"the {rest}" if article in ("a", "an") else thing(card)


def named(card: Tarot | Action) -> str:
    """'the Five of Cups', 'The Moon', 'the Jack of Clubs'."""
    if isinstance(card, Action):
        return f"the {card.name}"
    return CARDS[card].name if card.is_major else f"the {CARDS[card].name}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: Iterable[str]) -> str:
    *most, last = items
    return f"{', '.join(most)} and {last}" if most else last


def counted(count: int, noun: str) -> str:
    words = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
    return f"{words[count] if count < len(words) else count} {noun}{'' if count == 1 else 's'}"


def rolled(dice: Sequence[Die]) -> str:
    """'d6: 4', or '2d6: 4 + 3 = 7'."""
    if len(dice) == 1:
        return f"d{dice[0].sides}: {dice[0].value}"
    values = [die.value for die in dice]
    return f"{len(dice)}d{dice[0].sides}: {' + '.join(map(str, values))} = {sum(values)}"


def one_of(lines: Sequence[str], salt: int) -> str:
    """Varies the wording without touching the game's chance."""
    return lines[salt % len(lines)]


def clock(moves: int) -> str:
    hour, half = divmod(16 + moves, 2)
    return f"{(hour - 1) % 12 + 1}.{half * 30:02} {'am' if hour < 12 else 'pm'}"


def trust_words(trust: int) -> str:
    return f"{abs(trust)} {'trust' if trust > 0 else 'mistrust'}" if trust else "neither trust nor mistrust"


def stairway(place: Place, way: Direction) -> str:
    """Outdoors, a vertical entrance is a ladder or a tunnel (S15)."""
    if Area.GROUNDS not in (place.area, place.towards(way).area):
        return "staircase"
    return "ladder" if way is Direction.CEILING else "tunnel"


def entrance(place: Place, way: Direction) -> str:
    if way.is_vertical:
        return f"{stairway(place, way)} to the {place.towards(way).area.label.lower()}"
    return f"{'gate' if place.area is Area.GROUNDS else 'door'} to the {way.label}"
