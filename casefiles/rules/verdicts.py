"""The verdict that the app proposes for an answer (R18). It prefers `unsure` to a confident mistake."""

from itertools import chain

from casefiles.rules.case import Question
from casefiles.rules.doubt import dismissal, is_a_relation, is_doubtful, is_negated
from casefiles.rules.judging.phrases import REJECT, Mention, find_mentions, phrase_words
from casefiles.rules.judging.reading import read
from casefiles.rules.judging.vocabulary import ANY_LANGUAGE, LANGUAGES
from casefiles.rules.words import Word, primary_language, same_words

__all__ = ["REJECT", "Mention", "on_both_lists", "propose"]


def propose(question: Question, answer: str, language: str = ANY_LANGUAGE) -> str:
    """`language` is the case's. Left out, the answer may be in English, French or German."""
    if not answer.strip():
        return "wrong"
    if question.options:
        return "right" if _is_the_right_option(question, answer) else "wrong"
    for verdict, examples in (("right", question.examples.right), ("wrong", question.examples.wrong)):
        if any(same_words(answer, example) for example in examples):
            return verdict
    return _by_the_lists(question, answer, primary_language(language)) if question.accept else "unsure"


def on_both_lists(question: Question, language: str = ANY_LANGUAGE) -> list[str]:
    """The phrases of `reject` that `accept` has too, however it spells them."""

    def reading(phrase: str) -> list[str]:
        return [word.plain for word in phrase_words(phrase, primary_language(language))]

    accepted = [reading(phrase) for phrases in question.accept for phrase in phrases]
    return [phrase for phrase in question.reject if reading(phrase) in accepted]


def _is_the_right_option(question: Question, answer: str) -> bool:
    # Two options may differ by their punctuation alone, as 1.5 and 15 do.
    return answer == question.answer if answer in question.options else same_words(answer, question.answer)


def _by_the_lists(question: Question, answer: str, language: str) -> str:
    words = read(answer, language)
    mentions = find_mentions(question, words, language)
    named = {position for mention in mentions for position in mention.span}
    if language not in LANGUAGES and len(named) < len(words):
        # Any other word might be a negation.
        return "unsure"
    rivals = [mention.span for mention in mentions if mention.line == REJECT]
    if rivals and len(rivals) == len(mentions):
        indirect = all(is_a_relation(words, rival, language) for rival in rivals)
        return "unsure" if indirect or is_negated(words, named, language) else "wrong"
    return "right" if _is_right(question, words, mentions, language) else "unsure"


def _is_right(question: Question, words: list[Word], mentions: list[Mention], language: str) -> bool:
    def spans(line: int) -> list[range]:
        return [mention.span for mention in mentions if mention.line == line]

    needed = [spans(line) for line in range(len(question.accept))]
    dismissed = [dismissal(words, rival, language) for rival in spans(REJECT)]
    if not all(needed) or not all(dismissed):
        return False
    # The words that dismiss a rival are as good as listed: their "not" denies nothing else.
    phrases = [*chain(*needed), *filter(None, dismissed)]
    return not is_doubtful(words, {at: span for span in phrases for at in span}, language, needed)
