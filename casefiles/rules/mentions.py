"""Where a text cites a card by its number or a document by its letter, in English, French or German."""

import re
from typing import NamedTuple

from casefiles.rules.case import PageKey

_GAP = r"[\s*_]"
_SIGN = r"(?:#|№|n[°º]|(?:nos?|nr|numbers?|numéros?|nummern?)\b\.?)"
_BEFORE = rf"{_GAP}*(?:{_SIGN}{_GAP}*)?"
_RANGE = r"(?:[-‐‑–—]|\b(?:to|through|à|bis)\b)"
_AND = r"(?:,?\s*(?:\b(?:and|or|et|ou|und|oder)\b|[&+/])|,)"
# Not part of a time, a price or a decimal. "4,7,9" is taken for a list.
_NUMBER = r"\d{1,5}(?![^\W_]|[.:]\d)"
# Not "document a crime", and not the French "le document C'est".
_LETTER = r"(?-i:[A-Z])(?![^\W_]|['’][^\Ws])"
_COUNTED = re.compile(
    r"[\s*_]*(?:%|(?:times|fois|mal|o['’]clock|uhr|[ap]\.?m\b|(?:second|minute|hour|day|week|month|year|"
    r"seconde|heure|jour|semaine|an|année)s?|mois|(?:sekunde|minute|stunde|woche)n?|(?:tag|monat|jahr)(?:en?)?)\b)",
    re.IGNORECASE,
)


def _citing(one: str, several: str, item: str) -> re.Pattern[str]:
    """After the singular comes one item or a range written with a dash, and after the plural a list."""
    listed = rf"{item}(?:{_GAP}*(?:{_RANGE}|{_AND}){_BEFORE}{item})*"
    return re.compile(
        rf"(?<![^\W_])(?:(?:{several}){_BEFORE}(?P<several>{listed})"
        rf"|(?:{one}){_BEFORE}(?P<one>{item}(?:[-‐‑–]{item})?))",
        re.IGNORECASE,
    )


_CARDS = _citing("card|carte|karte", "cards|cartes|karten", _NUMBER)
_DOCUMENTS = _citing("(?:document|dokument)(?![^\\W_])", "(?:documents|dokumenten?)(?![^\\W_])", _LETTER)
_ITEM = re.compile(r"\d+|(?<![^\W_])[A-Z](?![^\W_]|[°º])")


class Mention(NamedTuple):
    target: PageKey
    # Of the number or letter itself.
    start: int
    end: int
    # Of the whole citation, such as "cards 4, 7 and 9".
    phrase: tuple[int, int]
    # Both ends of "cards 12–15" are mentions, and this is the other one.
    through: PageKey | None = None
    # The number seems to count something else: "his calling card 2 days ago".
    doubtful: bool = False


def mentions_in(text: str) -> list[Mention]:
    found: list[Mention] = []
    for citation in (*_CARDS.finditer(text), *_DOCUMENTS.finditer(text)):
        cited: list[Mention] = []
        for item in _ITEM.finditer(text, *citation.span("one" if citation["one"] else "several")):
            target = int(item[0]) if item[0].isdecimal() else item[0]
            doubtful = isinstance(target, int) and bool(_COUNTED.match(text, item.end()))
            mention = Mention(target, item.start(), item.end(), citation.span(), None, doubtful)
            if cited and re.search(_RANGE, text[cited[-1].end : item.start()], re.IGNORECASE):
                mention = mention._replace(through=cited[-1].target)
                cited[-1] = cited[-1]._replace(through=target, doubtful=doubtful)
            cited.append(mention)
        found += cited
    return sorted(found, key=lambda mention: mention.start)
