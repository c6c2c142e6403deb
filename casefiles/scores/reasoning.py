"""How each question could be worked out, and how the table passed by what it lacked for that."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from casefiles.cases.faces import Face, prose
from casefiles.play.regions.sheets import Wording, question_texts
from casefiles.play.snapshot import Snapshot
from casefiles.rules import hindsight
from casefiles.rules.case import Deduction, Evidence, Link, PageKey
from casefiles.rules.conditions import LinkFound
from casefiles.rules.hindsight import Opening
from casefiles.rules.moves import Move
from casefiles.scores.course import Course, page_name


class Clue(NamedTuple):
    """A page, or the match of two cards, that a deduction rests on."""

    name: str
    held: bool
    # The count at which the table had it, where that is known.
    at: int | None
    # None for a match, and for a card that is in a box.
    face: Face | None = None


class Step(NamedTuple):
    # Empty where the case lists evidence but gives no reasoning.
    text: SafeString
    clues: list[Clue]


class Missed(NamedTuple):
    name: str
    # What the page, or the match's conclusion, says.
    text: SafeString | str
    how: str


class Chain(NamedTuple):
    question: Wording
    truth: SafeString
    steps: list[Step]
    missed: list[Missed]


def chains(game: Snapshot, course: Course, moves: Sequence[Move]) -> list[Chain]:
    """For each question that has reasoning or evidence."""
    case, openings = game.case, hindsight.openings(game.case, moves)
    found = []
    for wording, question in zip(question_texts(game), case.questions, strict=True):
        nearest = sorted(question.proofs, key=lambda proof: len(_lacking(game, [proof])))[:1]
        deductions = question.reasoning or [
            Deduction("", one.cards, one.documents, one.links) for one in nearest
        ]
        steps = [Step(prose(case, one.text), _clues(game, course, one)) for one in deductions]
        missed = [_missed(game, course, openings, one) for one in _lacking(game, [*deductions, *nearest])]
        if steps:
            found.append(Chain(wording, prose(case, question.answer), steps, missed))
    return found


def _links(game: Snapshot, grounds: Deduction | Evidence) -> list[Link]:
    # A draft under play-test may name a link that it does not have.
    return [game.case.link[name] for name in grounds.links if name in game.case.link]


def _pages(game: Snapshot, grounds: Deduction | Evidence) -> list[PageKey]:
    linked = (card for link in _links(game, grounds) for card in link.cards)
    return list(dict.fromkeys([*grounds.cards, *grounds.documents, *linked]))


def _lacking(game: Snapshot, all_grounds: Sequence[Deduction | Evidence]) -> list[PageKey | Link]:
    """A match is lacking only if both its cards were there to compare."""
    state = game.state
    pages = [key for one in all_grounds for key in _pages(game, one) if key not in state.held]
    links = [link for one in all_grounds for link in _links(game, one) if _was_overlooked(game, link)]
    return list(dict.fromkeys([*pages, *links]))


def _was_overlooked(game: Snapshot, link: Link) -> bool:
    return link.id not in game.state.links and game.state.held.issuperset(link.cards)


def _link_name(link: Link) -> str:
    return _("The match of %(first)s and %(second)s") % {"first": link.cards[0], "second": link.cards[1]}


def _face(game: Snapshot, key: PageKey) -> Face | None:
    return game.deck.face(key) if key in game.case.pages else None


def _clues(game: Snapshot, course: Course, deduction: Deduction) -> list[Clue]:
    pages = [
        Clue(page_name(game.case, key), key in game.state.held, course.pages.get(key), _face(game, key))
        for key in _pages(game, deduction)
    ]
    links = [
        Clue(_link_name(link), link.id in game.state.links, course.links.get(link.id))
        for link in _links(game, deduction)
    ]
    return pages + links


def _missed(
    game: Snapshot, course: Course, openings: Mapping[PageKey, Opening], one: PageKey | Link
) -> Missed:
    if isinstance(one, Link):
        return Missed(_link_name(one), prose(game.case, one.conclusion), _never_compared(game, course, one))
    face = _face(game, one)
    how = "" if game.case.boxed else " ".join(_way(game, course, openings, one))
    return Missed(page_name(game.case, one), face.html if face else "", how)


def _never_compared(game: Snapshot, course: Course, link: Link) -> str:
    first, second = (page_name(game.case, card) for card in link.cards)
    since = max(course.pages.get(card, 0) for card in link.cards)
    said = _("You held %(first)s and %(second)s from a count of %(since)s, and never compared them.")
    return said % {"first": first, "second": second, "since": since}


def _way(game: Snapshot, course: Course, openings: Mapping[PageKey, Opening], key: PageKey) -> Iterator[str]:
    """In sentences: the lead that went to a missed page, or towards it, and how long that lay open."""
    case, state = game.case, game.state
    nearest = hindsight.way_to(case, openings, state, key)
    if nearest is not None:
        if nearest != key:
            yield _("The way to it went through %(page)s.") % {"page": page_name(case, nearest)}
        yield _lead(game, nearest, openings[nearest])
        yield _time_open(openings[nearest], state.count)
    elif link := _overlooked_on_the_way(game, key):
        yield _("The way to it opened with a match.")
        yield _never_compared(game, course, link)
    else:
        yield _("No lead to it was ever open.")
    barred = {one for one in (key, nearest) if isinstance(one, int)}
    for chosen in sorted({rival for one in barred for rival in case.rivals.get(one, ())} & state.held):
        yield _("Choosing %(card)s closed that way.") % {"card": page_name(case, chosen)}


def _lead(game: Snapshot, key: PageKey, opening: Opening) -> str:
    case = game.case
    lock = case.locks.get(key) if isinstance(key, int) else None
    if lock and opening.kind == "ask":
        return _("You could have asked for “%(word)s”.") % {"word": lock.word[0]}
    if lock and lock.shown and opening.kind == "show":
        card, person = (page_name(case, one) for one in lock.shown)
        return _("You could have confronted %(person)s with %(card)s.") % {"card": card, "person": person}
    label = opening.label or page_name(case, key)
    if opening.source is None:
        return _("You had unlocked the lead “%(lead)s”.") % {"lead": label}
    said = _("The lead was “%(lead)s” (%(page)s).")
    return said % {"lead": label, "page": page_name(case, opening.source)}


def _time_open(opening: Opening, last_count: int) -> str:
    until = last_count if opening.until is None else opening.until
    cards = until - opening.since
    if not cards:
        return _("It had only just opened.")
    said = ngettext(
        "It lay open for %(count)s card, from a count of %(since)s to %(until)s.",
        "It lay open for %(count)s cards, from a count of %(since)s to %(until)s.",
        cards,
    )
    return said % {"count": cards, "since": opening.since, "until": until}


def _overlooked_on_the_way(game: Snapshot, key: PageKey) -> Link | None:
    """The nearest match that a lock on the way to that page was waiting for."""
    case = game.case
    waiting = [key]
    for page in waiting:
        conditions = case.conditions.get(page, ()) if isinstance(page, int) else ()
        unmet = [part for one in conditions if not one.is_met(case, game.state) for part in one.parts()]
        for link in case.links:
            if LinkFound(link.id) in unmet and _was_overlooked(game, link):
                return link
        before = [*case.pointers.get(page, ()), *(card for one in unmet for card in one.supporters(case))]
        waiting += [one for one in dict.fromkeys(before) if one not in game.state.held and one not in waiting]
    return None
