"""An answer or a listed phrase as words of its language, with each number and time as one word."""

import re
from dataclasses import dataclass
from functools import lru_cache

from snowballstemmer import stemmer  # type: ignore[import-untyped]
from text_to_num import alpha2digit  # type: ignore[import-untyped]

from casefiles.rules.judging.times import Time, find_times
from casefiles.rules.words import Word, fold, split_words, tidy

_WITH_NUMBER_WORDS = ("en", "fr", "de", "es", "pt", "it", "nl", "da")
_RESPELLINGS = {
    "en": (
        (r"\b(?:can'?t|cannot)\b", "can not"),
        (r"\b(\d\d?)([0-5]\d) ?(?=[ap]m\b)", r"\1:\2"),
        (r"-(?=(?:ten|fifteen|twenty|thirty|forty|fifty)\b)", " "),
        (r"\bwon'?t\b", "will not"),
        (r"\b(is|are|was|were|do|does|did|has|have|had|could|would|should|must)n'?t\b", r"\1 not"),
        (r"\b(it|he|she|that|there|who|what)'s\b", r"\1 is"),
        (r"(?<!the )(?<!no )(?<!and )(?<!ty )(?<!-)\bone\b(?![ -](?:of|who|hundred|thousand|million))", "1"),
    ),
    "fr": ((r"^une?$", "1"), (r"(?<=\d) (?=\d{3}\b)", ""), (r"\b(ne |n')([\w' ]{0,25}?)plus\b", r"\1\2pas")),
    "de": ((r"fue?nf", "fünf"), (r"zwoe?lf", "zwölf"), (r"^eins?$", "1"), (r"(?<=\d)\.(?=\d{3}\b)", "")),
}
# A stemmer also joins gardener to garden, so it is believed only where it takes off one of these endings.
_INFLECTIONS = {
    "en": ("english", r".?(e|e?s|ed|ing)?"),
    "fr": ("french", r"(e|ee|er|ez|ir|i|it|ait|ais|aient|ant|ent|u)?[sx]?"),
    "de": ("german", r"e?[ns]?"),
}


@dataclass(frozen=True)
class Clock(Word):
    """A time of day. "Half past five" is spelled 5:30 and 17:30, and "five o'clock" 5 as well."""


def read(text: str, language: str) -> list[Word]:
    text = _in_figures(" ".join(tidy(text).replace("\n", " ; ").split()), language or "en")
    words: list[Word] = []
    position = 0
    for time in find_times(text, language):
        before = text[position : time.start]
        words += [*split_words(before), _clock(time, gap=re.split(r"\w", before)[-1])]
        position = time.end
    return words + split_words(text[position:])


def _in_figures(text: str, language: str) -> str:
    for pattern, respelling in _RESPELLINGS.get(language, ()):
        text = re.sub(pattern, respelling, text, flags=re.IGNORECASE)
    # Below the threshold, a number by itself stays a word: "the one who", "un homme".
    return alpha2digit(text, language, threshold=2) if language in _WITH_NUMBER_WORDS else text


def _clock(time: Time, gap: str) -> Clock:
    readings = [divmod(reading, 60) for reading in time.readings]
    times = [f"{hour}:{minute:02}" for hour, minute in readings]
    bare = {f"{hour}{minute:02}" for hour, minute in readings}
    bare |= {str(dial) for hour, minute in readings if not minute for dial in (hour, hour % 12 or 12)}
    name = " ".join(times)
    return Clock(name, frozenset({*times, *bare}), name, possessive=False, attached=False, gap=gap)


@lru_cache(maxsize=8_192)
def stem(word: str, language: str) -> str:
    """The word without the ending of a plural or a verb."""
    if (language or "en") not in _INFLECTIONS:
        return fold(word)
    name, endings = _INFLECTIONS[language or "en"]
    # A stemmer keeps state, so threads cannot share one.
    whole, root = fold(word), fold(stemmer(name).stemWord(word))
    ending = next(whole[at:] for at in range(len(whole), -1, -1) if root.startswith(whole[:at]))
    return root if re.fullmatch(endings, ending) else whole.removesuffix("s")
