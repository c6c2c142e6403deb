"""Times of day as people write them, once their numbers are in figures."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

# "One" and "une" stay words, since they are seldom numbers.
_HOURS = {"one": 1, "une": 1, "ein": 1, "eins": 1, "noon": 12, "midday": 12, "midi": 12}
_HOURS |= {"midnight": 24, "minuit": 24, "mitternacht": 24}
_PARTS = {
    "H": rf"(?P<hour>2[0-4]|[01]?\d|{'|'.join(_HOURS)})",
    "M": r"(?P<past>[0-5]\d)",
    "PAST": r"(?P<past>[1-5]?\d)",
    "TO": r"(?P<to>[12]?\d)",
}
_MORNING = r"a\.?m\b|in the morning|du matin|morgens|früh"
_EVENING = r"p\.?m\b|in the (?:afternoon|evening)|du soir|de l'après-midi|abends|nachmittags"
_HALF_OF_DAY = rf"(?:(?P<morning>{_MORNING})|(?P<evening>{_EVENING}))"

# Each way to write a time, with the minutes that its words add. The longest that fits wins.
_IN_FIGURES = (("{H}(?:[:.]| ?h ?){M}(?: ?(?:h|uhr))?", 0),)
_IN_WORDS = {
    "en": (
        ("half[ -](?:past[ -])?{H}(?: o'? ?clock)?", 30),
        ("(?:a )?quarter (?:past|after) {H}", 15),
        ("(?:a )?quarter (?:to|before) {H}", -15),
        ("{PAST}(?: min(?:ute)?s?)? past {H}", 0),
        ("{PAST} min(?:ute)?s? after {H}", 0),
        ("{TO} min(?:ute)?s? (?:to|before) {H}", 0),
        ("(?P<to>5|10|20|25) to {H}", 0),
        ("{H}[ -]{M}", 0),
        ("{H} oh (?P<past>[1-9])", 0),
        ("{H} ?o'? ?clock", 0),
        ("(?P<hour>noon|midday|midnight)", 0),
    ),
    "fr": (
        ("{H}(?: ?h(?:eures?)?)? et demie?", 30),
        ("{H}(?: ?h(?:eures?)?)? et quart", 15),
        ("{H}(?: ?h(?:eures?)?)? moins (?:le )?quart", -15),
        ("{H}(?: ?h(?:eures?)?)? moins {TO}", 0),
        ("{H} heures? {PAST}", 0),
        ("(?P<hour>midi|minuit)(?: {PAST})?", 0),
        ("{H} ?h(?:eures?)?", 0),
    ),
    "de": (
        ("{TO} (?:minuten )?vor halb {H}", -30),
        ("{PAST} (?:minuten )?nach halb {H}", -30),
        ("halb {H}", -30),
        ("(?:viertel vor|(?:drei|3) ?viertel) {H}", -15),
        ("viertel nach {H}", 15),
        ("viertel {H}", -45),
        ("{PAST} (?:minuten )?nach {H}", 0),
        ("{TO} (?:minuten )?vor {H}", 0),
        ("{H} uhr(?: {PAST})?", 0),
        ("(?P<hour>mitternacht)", 0),
    ),
}
_DAY = 24 * 60


@dataclass(frozen=True)
class Time:
    start: int
    end: int
    # Minutes since midnight: two readings, unless the text tells morning from evening.
    readings: tuple[int, ...]


@cache
def _patterns(language: str) -> list[tuple[re.Pattern[str], int]]:
    ways = [way for code, own in _IN_WORDS.items() if language in (code, "") for way in own]
    endings = [(f"{way}(?: ?{_HALF_OF_DAY})?", minutes) for way, minutes in (*_IN_FIGURES, *ways)]
    endings.append((f"{{H}} ?{_HALF_OF_DAY}", 0))
    # Not part of a longer word, number or price.
    before, after = r"(?<![\w£$€])(?<!\d[:.,])(?<!après-)", r"(?:(?=ish)|(?!\w|[:.,]\d| ?[£$€%]))"
    return [(re.compile(before + way.format(**_PARTS) + after, re.I), minutes) for way, minutes in endings]


def find_times(text: str, language: str) -> Iterator[Time]:
    position = 0
    while found := [
        (match, minutes)
        for pattern, minutes in _patterns(language)
        if (match := pattern.search(text, position))
    ]:
        match, minutes = min(found, key=lambda one: (one[0].start(), -one[0].end()))
        yield Time(match.start(), match.end(), _readings(match.groupdict(), minutes))
        position = match.end()


def _readings(parts: dict[str, str | None], minutes: int) -> tuple[int, ...]:
    written = (parts["hour"] or "").casefold()
    hour = int(written) if written.isdecimal() else _HOURS.get(written, 1)
    minutes += int(parts.get("past") or 0) - int(parts.get("to") or 0)
    if not 1 <= hour <= 12 or (hour == 12 and written in _HOURS):
        hours = [hour]
    elif parts["morning"] or parts["evening"]:
        hours = [hour % 12 + 12 * bool(parts["evening"])]
    else:
        hours = [hour % 12, hour % 12 + 12]
    return tuple(sorted((one * 60 + minutes) % _DAY for one in hours))
