"""Asking by typed word (R22)."""

import re
from dataclasses import replace

from casefiles.rules.case import Case
from casefiles.rules.leads import can_take
from casefiles.rules.state import State
from casefiles.rules.words import primary_language, same_words

ARTICLES = {
    "en": "the|an?",
    "fr": "les?|la|l|une?|des",
    "de": "de[rnms]|die|das|ein(?:e[rnms]?)?",
    "es": "el|las?|los|una?",
    "it": "il|l[oae]?|i|gli|un[oa]?",
    "pt": "[oa]s?|uma?",
    "nl": "de|het|een",
}
_CODE = re.compile(r"\W*\w\W+(?:\d|\w\b)")


def _forms(text: str, language: str) -> tuple[str, ...]:
    """The text, and the text without its leading article. In a code such as "A 12", A is no article."""
    articles = ARTICLES.get(primary_language(language))
    article = articles and re.match(rf"\W*(?:{articles})[\s'’ʼ`´]\W*(?=\w)", text, re.IGNORECASE)
    return (text, text[article.end() :]) if article and not _CODE.match(text) else (text,)


def is_spelling(typed: str, spelling: str, language: str) -> bool:
    return any(
        same_words(one, other) for one in _forms(typed, language) for other in _forms(spelling, language)
    )


def cards_named(case: Case, state: State, text: str) -> list[int]:
    """The cards that wait for this word and for nothing else."""
    return [
        number
        for number, lock in case.locks.items()
        if number not in state.named
        and any(is_spelling(text, spelling, case.language) for spelling in lock.word)
        and can_take(case, replace(state, named=(number,)), number)
    ]
