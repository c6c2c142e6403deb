"""A portrait at random, as unlike the case's other portraits as can be."""

from collections.abc import Sequence
from random import Random

from casefiles.drawing.portrait import Portrait, choices

SITTERS = ("anyone", "woman", "man")
TRIES = 40
# How often a part is left off, so that nobody wears everything at once.
PLAIN = {"hat": 0.35, "whiskers": 0.35, "eyewear": 0.65, "earring": 0.4, "ornament": 0.55, "smoke": 0.8}
HAIR_BY_AGE = {
    "young": ("black", "brown", "auburn", "fair"),
    "middle": ("black", "brown", "auburn", "fair", "grey"),
    "old": ("grey", "white"),
}
WORN_WITH = {
    "pearls": ("gown", "jersey", "blouse"),
    "medal": ("uniform", "suit", "evening"),
    "monocle": ("suit", "evening", "uniform", "overcoat"),
    "top": ("suit", "evening", "overcoat"),
    "band": ("gown", "fur"),
    "maid": ("apron", "blouse", "lace"),
    "flower": ("suit", "evening", "gown", "shawl"),
}
LEAVES_NO_ROOM_FOR = {"topknot": "hat", "bob": "earring", "long": "earring"}
# What tells two people apart across a room, and how well.
TELLING = {"hat": 3, "clothes_colour": 3, "hair": 2, "hair_colour": 2, "clothes": 2, "whiskers": 1, "nose": 1}


def surprise(chance: Random, others: Sequence[Portrait] = (), sitter: str = "anyone") -> Portrait:
    sitter = _outnumbered(chance, others) if sitter == "anyone" else sitter
    tries = [_at_random(chance, others, sitter) for _ in range(TRIES)]
    return max(tries, key=lambda one: min((unlikeness(one, other) for other in others), default=0))


def unlikeness(one: Portrait, other: Portrait) -> int:
    return sum(worth for field, worth in TELLING.items() if getattr(one, field) != getattr(other, field))


def _outnumbered(chance: Random, others: Sequence[Portrait]) -> str:
    """A woman or a man, more likely whichever the case has fewer of."""
    styles = [{other.part(field).suits for field in ("jaw", "hair", "hat", "clothes")} for other in others]
    weights = [(1 + sum(opposite in style for style in styles)) ** 3 for opposite in ("man", "woman")]
    return chance.choices(["woman", "man"], weights)[0]


def _at_random(chance: Random, others: Sequence[Portrait], sitter: str) -> Portrait:
    def pick(field: str, among: Sequence[str] = (), unlike: Sequence[str] = ()) -> str:
        if chance.random() < PLAIN.get(field, 0):
            return "none"
        suitable = [name for name, part in choices(field).items() if part.suits in ("anyone", sitter)]
        names = [name for name in among or suitable if name not in unlike]
        worn = [getattr(other, field) for other in others]
        fewest = min(map(worn.count, names))
        return chance.choice([name for name in names if worn.count(name) == fewest])

    chosen = {field: pick(field) for field in Portrait.model_fields if field != "kind"}
    chosen["facing"] = "right"
    chosen["background"] = pick("background", unlike=["cream"])
    chosen["hair_colour"] = pick("hair_colour", among=HAIR_BY_AGE[chosen["age"]])
    chosen["hat_colour"] = pick("hat_colour", unlike=["cream"])
    # Black would be lost against the silhouette.
    chosen["clothes_colour"] = pick("clothes_colour", unlike=[chosen["background"], "black", "cream"])
    if chosen["age"] == "young":
        chosen["hair"] = pick("hair", unlike=["balding", "bald"])
    _take_off_what_clashes(chosen)
    return Portrait(kind="portrait", **chosen)


def _take_off_what_clashes(chosen: dict[str, str]) -> None:
    for field in ("ornament", "eyewear", "hat"):
        if chosen[field] in WORN_WITH and chosen["clothes"] not in WORN_WITH[chosen[field]]:
            chosen[field] = "none"
    if chosen["hair"] in LEAVES_NO_ROOM_FOR:
        chosen[LEAVES_NO_ROOM_FOR[chosen["hair"]]] = "none"
    if chosen["clothes"] == "uniform" and chosen["hat"] not in ("peaked", "beret"):
        chosen["hat"] = "none"
    if (chosen["hair"], chosen["hat"]) == ("plait", "band"):
        chosen["hat"] = "none"
    if (chosen["hair"], chosen["whiskers"]) == ("bald", "chops"):
        chosen["hair"] = "balding"
