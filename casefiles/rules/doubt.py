"""What makes an answer doubtful. A reason or a second clause does not, unless it brings in a rival."""

from collections.abc import Collection
from itertools import pairwise

from casefiles.rules.judging.clauses import DETERMINERS, NEGATIONS, Sentence
from casefiles.rules.judging.vocabulary import ANY_LANGUAGE, Role
from casefiles.rules.words import Word

# "The old vicar" may be a rival. More words than this, after a whole clause, are another clause.
_LONGEST_NAME = 2


def is_negated(words: list[Word], named: set[int], language: str = ANY_LANGUAGE) -> bool:
    """`named` holds the positions of words that belong to a listed phrase, which never count as doubt."""
    sentence = Sentence(words, named, language)
    return any(
        _denies(sentence, clause) and (sentence.names_something(clause) or not sentence.unlisted(clause))
        for clause in sentence.clauses
    )


def is_doubtful(
    words: list[Word],
    accepted: dict[int, range],
    language: str = ANY_LANGUAGE,
    needed: Collection[Collection[range]] = (),
) -> bool:
    """`accepted` gives, for each word of an accepted phrase, the positions of that whole phrase.

    `needed` groups the phrases by the thing that they name. Each thing must be named plainly once.
    """
    sentence = Sentence(words, accepted, language)
    things = needed or [[phrase] for phrase in accepted.values()]
    return (
        any(not any(_is_plain(sentence, phrase) for phrase in phrases) for phrases in things)
        or any(_takes_back(sentence, clause) for clause in sentence.clauses)
        or any(_offers_a_choice(sentence, clause, things) for clause in sentence.clauses)
        or any(_adds_a_rival(sentence, *pair) for pair in pairwise(sentence.clauses))
        or (len(things) == 1 and _explains_a_rival(sentence))
    )


def dismissal(words: list[Word], phrase: range, language: str) -> range | None:
    """The words that rule a rival out, as in "Lillico, not Davy"."""
    roles = Sentence(words, phrase, language).roles
    for at in reversed(range(phrase.start)):
        if words[at + 1].gap.strip(" '") and roles[at] is not Role.TITLE:
            return None
        if roles[at] in NEGATIONS:
            return range(at, phrase.stop)
        if roles[at] not in (*DETERMINERS, Role.EMPTY, Role.OF):
            return None
    return None


def is_a_relation(words: list[Word], phrase: range, language: str) -> bool:
    """Whether the phrase only leads to somebody or something else: "Fuchsia's sister"."""
    return _leads_elsewhere(Sentence(words, phrase, language), phrase)


def _denies(sentence: Sentence, clause: range) -> bool:
    return any(
        sentence.roles[at] in NEGATIONS and not sentence.has(range(at, clause.stop)[:3], Role.DISCOVERY)
        for at in clause
    )


def _is_plain(sentence: Sentence, phrase: range) -> bool:
    return not _leads_elsewhere(sentence, phrase) and not any(
        _denies(sentence, clause) or sentence.has(clause, Role.HEDGE)
        for clause in sentence.clauses
        if phrase[0] in clause or phrase[-1] in clause
    )


def _leads_elsewhere(sentence: Sentence, phrase: range) -> bool:
    words, roles, last = sentence.words, sentence.roles, sentence.words[phrase[-1]]
    owned = phrase.stop
    if owned < len(words) and owned not in sentence.named and words[owned].gap == " ":
        # "Fuchsias Schwester" is a possessive without an apostrophe.
        relation = roles[owned] is Role.RELATION and (last.possessive or last.plain.endswith("s"))
        if relation or (last.possessive and roles[owned] is None):
            return True
    return any(
        roles[at] is Role.RELATION
        and (roles[at + 1] is Role.OF or words[at + 1].plain == "der")
        and sentence.next_thing(at + 1) == phrase.start
        for at in range(phrase.start - 1)
    )


def _takes_back(sentence: Sentence, clause: range) -> bool:
    """As in "Lillico? No", "Lillico, maybe" and "Lillico, perhaps the nurse"."""
    roles, unlisted = sentence.roles, sentence.unlisted(clause)
    if roles[clause.start] in (Role.REASON, Role.CONNECTIVE):
        return False
    if not unlisted and not sentence.names_something(clause):
        return _denies(sentence, clause) or sentence.has(clause, Role.HEDGE, Role.OR)
    guesses = roles[clause.start] is Role.HEDGE and not sentence.has(clause[1:2], Role.PERSON, Role.EMPTY)
    return guesses and not sentence.names_something(clause)


def _offers_a_choice(sentence: Sentence, clause: range, things: Collection[Collection[range]]) -> bool:
    """As in "Lillico or the nurse". "A keg or a barrel" only names one thing twice."""
    places = [{at for phrase in phrases for at in phrase} for phrases in things]
    return any(
        sentence.roles[at] is Role.OR
        and (at == clause.start or sentence.names_something(clause))
        and not any(thing.issuperset((at - 1, sentence.next_thing(at))) for thing in places)
        for at in clause
    )


def _adds_a_rival(sentence: Sentence, left: range, right: range) -> bool:
    joint, rest = sentence.roles[right.start], right[1:]
    if joint not in (Role.AND, Role.BUT) or not rest or sentence.has(rest[:1], Role.PERSON):
        return False
    strangers = sentence.unlisted(rest)
    if joint is Role.BUT:
        return bool(strangers) and not sentence.names_something(rest) and not _denies(sentence, rest)
    if sentence.names_something(rest):
        # "The vicar and the butler".
        one_thing = len(sentence.unlisted(left)) == 1 and not sentence.has(left, Role.PERSON)
        like_a_name = sentence.has(left, *DETERMINERS) or not strangers
        return left.start == 0 and one_thing and like_a_name and not sentence.names_something(left)
    if not strangers or left[-1] not in sentence.named:
        return False
    # "The butler and the vicar killed him", but not "The star was fake and the Professor had guessed".
    bare_subject = left.start == 0 and not sentence.unlisted(left) and not sentence.has(left, Role.AUXILIARY)
    if bare_subject and _phrases_in(sentence, left) == 1:
        return not sentence.has(rest[:1], Role.AUXILIARY, Role.EMPTY)
    like_a_name = sentence.has(rest[:1], *DETERMINERS) or sentence.words[rest[0]].capital
    return like_a_name and len(strangers) <= _LONGEST_NAME and not sentence.has(rest, Role.AUXILIARY)


def _phrases_in(sentence: Sentence, clause: range) -> int:
    """Counts the runs of listed words."""
    return sum(at in sentence.named and at - 1 not in sentence.named for at in clause)


def _explains_a_rival(sentence: Sentence) -> bool:
    """As in "The nurse, because Lillico had an alibi"."""
    return any(
        not sentence.names_something(first)
        and 0 < len(sentence.unlisted(first)) <= _LONGEST_NAME
        and sentence.roles[second.start] is Role.REASON
        for first, second in pairwise(sentence.clauses[:2])
    )
