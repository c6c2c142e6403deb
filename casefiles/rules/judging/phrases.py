"""Finding a question's listed phrases in an answer."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from casefiles.rules.case import Question
from casefiles.rules.judging.reading import Clock, read, stem
from casefiles.rules.judging.vocabulary import Role, roles_of
from casefiles.rules.words import FORGIVEN_FROM, Word, one_slip_apart

REJECT = -1
# These may come between the words of a phrase: "scare away" is found in "scare it away".
_SKIPPED = (Role.ARTICLE, Role.AUXILIARY, Role.PERSON)


@dataclass(frozen=True)
class Mention:
    """A listed phrase found in an answer. `line` is its line of `accept`, or REJECT."""

    line: int
    span: range
    exact: bool


@lru_cache(maxsize=8_192)
def phrase_words(phrase: str, language: str) -> tuple[Word, ...]:
    """Without the articles inside it, so that "hear the bird" is found in "hear a bird"."""
    words = read(phrase, language)
    roles = roles_of(words, language)
    inside = range(1, len(words) - 1)
    return tuple(word for at, word in enumerate(words) if at not in inside or roles[at] is not Role.ARTICLE)


def find_mentions(question: Question, words: list[Word], language: str) -> list[Mention]:
    """Longest phrase first, exact before forgiven; each word of the answer serves one phrase."""
    listed = [(line, phrase) for line, phrases in enumerate(question.accept) for phrase in phrases]
    listed += [(REJECT, phrase) for phrase in question.reject]
    phrases = [(line, phrase_words(phrase, language)) for line, phrase in listed]
    known = {spelling for _, phrase in phrases for word in phrase for spelling in word.spellings}
    known |= {stem(word.typed, language) for _, phrase in phrases for word in phrase}
    answer = _Answer(words, roles_of(words, language), known, language)
    found = [mention for line, phrase in phrases if phrase for mention in answer.find(line, phrase)]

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


@dataclass(frozen=True)
class _Answer:
    words: list[Word]
    roles: list[Role | None]
    # Every listed word, and its stem. None of them is a slip for another.
    known: set[str]
    language: str

    def find(self, line: int, phrase: tuple[Word, ...]) -> Iterator[Mention]:
        run_together = "".join(word.plain + "s" * word.possessive for word in phrase)
        for start in range(len(self.words)):
            if positions := self._positions(phrase, start):
                exact = all(
                    _identical(word, self.words[at]) for word, at in zip(phrase, positions, strict=True)
                )
                yield Mention(line, range(start, positions[-1] + 1), exact)
            elif end := self._spelled_as_one(run_together, start):
                yield Mention(line, range(start, end), exact=True)

    def _positions(self, phrase: tuple[Word, ...], start: int) -> list[int]:
        positions: list[int] = []
        for at in range(start, len(self.words)):
            if self._fits(phrase[len(positions)], at):
                positions.append(at)
                if len(positions) == len(phrase):
                    return positions
            elif not positions or self.roles[at] not in _SKIPPED or self.words[at].gap.strip(" '"):
                break
        return []

    def _fits(self, listed: Word, at: int) -> bool:
        typed = self.words[at]
        if isinstance(listed, Clock) and isinstance(typed, Clock):
            return not set(listed.plain.split()).isdisjoint(typed.plain.split())
        if not listed.spellings.isdisjoint(typed.spellings):
            return not (isinstance(listed, Clock) and self._counts_something(at))
        if listed.is_number or typed.is_number or self.roles[at] not in (None, Role.RELATION, Role.DISCOVERY):
            return False
        root = stem(typed.typed, self.language)
        return stem(listed.typed, self.language) == root or (
            len(listed.plain) >= FORGIVEN_FROM
            and self.known.isdisjoint({root, *typed.spellings})
            and any(one_slip_apart(a, b) for a in listed.spellings for b in typed.spellings)
        )

    def _counts_something(self, at: int) -> bool:
        """The three of "three hours" is no time of day."""
        following = self.words[at + 1 : at + 2]
        return any(
            self.roles[at + 1] is None and not word.gap.strip(" -") and word.plain != "ish"
            for word in following
        )

    def _spelled_as_one(self, wanted: str, start: int) -> int | None:
        """Where `wanted` ends if it is merely broken up, as OBrien is in O'Brien. "Not ice" is no notice."""
        spelled = ""
        for at in range(start, len(self.words)):
            word = self.words[at]
            apart = (
                spelled and not word.attached and (word.gap != " " or self.roles[at] or self.roles[at - 1])
            )
            if word.is_number or apart or not wanted.startswith(spelled):
                return None
            spelled += word.plain
            if wanted in (spelled, spelled + "s" * word.possessive):
                return at + 1
        return None


def _identical(listed: Word, typed: Word) -> bool:
    return (
        listed.plain == typed.plain if listed.is_number else not listed.spellings.isdisjoint(typed.spellings)
    )
