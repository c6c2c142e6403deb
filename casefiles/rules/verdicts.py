"""The verdict that the app proposes for an answer (R18). It prefers `unsure` to a confident mistake."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from casefiles.rules.case import Question
from casefiles.rules.doubt import is_doubtful, is_negated
from casefiles.rules.words import FORGIVEN_FROM, Word, one_slip_apart, split_words

REJECT = -1


@dataclass(frozen=True)
class Mention:
    """A listed phrase found in an answer. `line` is its line of `accept`, or REJECT."""

    line: int
    span: range
    exact: bool


def propose(question: Question, answer: str) -> str:
    if not answer.strip():
        return "wrong"
    if not question.accept:
        return "unsure"
    words = split_words(answer)
    mentions = _mentions(question, words)
    lines = {mention.line for mention in mentions}
    spans = {position: mention.span for mention in mentions for position in mention.span}
    if lines == {REJECT}:
        return "unsure" if is_negated(words, set(spans)) else "wrong"
    if lines == set(range(len(question.accept))) and not is_doubtful(words, spans):
        return "right"
    return "unsure"


def _mentions(question: Question, words: list[Word]) -> list[Mention]:
    """Longest phrase first, exact before forgiven; each word of the answer serves one phrase."""
    listed = [(line, phrase) for line, phrases in enumerate(question.accept) for phrase in phrases]
    listed += [(REJECT, phrase) for phrase in question.reject]
    phrases = [(line, split_words(phrase)) for line, phrase in listed]
    known = {spelling for _, phrase in phrases for word in phrase for spelling in word.spellings}
    found = [mention for line, phrase in phrases if phrase for mention in _find(line, phrase, words, known)]

    def rank(mention: Mention) -> tuple[int, bool]:
        return -len(mention.span), not mention.exact

    kept: list[Mention] = []
    taken: set[int] = set()
    for _, equals in groupby(sorted(found, key=rank), key=rank):
        # Equals do not shut each other out, so a slip that fits both lists ends as `unsure`.
        free = [mention for mention in equals if taken.isdisjoint(mention.span)]
        kept += free
        taken.update(position for mention in free for position in mention.span)
    return kept


def _find(line: int, phrase: list[Word], words: list[Word], known: set[str]) -> Iterator[Mention]:
    run_together = "".join(word.plain + "s" * word.possessive for word in phrase)
    for start in range(len(words)):
        pairs = list(zip(phrase, words[start : start + len(phrase)], strict=False))
        if len(pairs) == len(phrase):
            slips = [
                (listed, typed) for listed, typed in pairs if listed.spellings.isdisjoint(typed.spellings)
            ]
            if all(_forgiven(listed, typed, known) for listed, typed in slips):
                yield Mention(line, range(start, start + len(phrase)), exact=not slips)
                continue
        if end := _spelled_as_one(run_together, words, start):
            yield Mention(line, range(start, end), exact=True)


def _forgiven(listed: Word, typed: Word, known: set[str]) -> bool:
    return (
        len(listed.plain) >= FORGIVEN_FROM
        and not (listed.is_number or typed.is_number)
        and typed.spellings.isdisjoint(known)
        and any(one_slip_apart(a, b) for a in listed.spellings for b in typed.spellings)
    )


def _spelled_as_one(wanted: str, words: list[Word], start: int) -> int | None:
    """Where `wanted` ends if only punctuation breaks it up, so that O'Brien and OBrien match."""
    spelled = ""
    for position in range(start, len(words)):
        word = words[position]
        if word.is_number or (spelled and not word.attached) or not wanted.startswith(spelled):
            return None
        spelled += word.plain
        if wanted in (spelled, spelled + "s" * word.possessive):
            return position + 1
    return None
