"""What a game passed by: the leads that lay open, and for how long."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from casefiles.rules.case import INTRODUCTION, Case, PageKey
from casefiles.rules.game import play
from casefiles.rules.leads import can_take
from casefiles.rules.locks import is_closed, is_offered, is_unlocked
from casefiles.rules.moves import Ask, Compare, Draw, Move, Open, Show
from casefiles.rules.state import State


class Opening(NamedTuple):
    """The first lead by which a page could have been taken."""

    # The page with the lead, or None where a lock alone offered the card.
    source: PageKey | None
    # An action's kind, "unlock", or "ask" or "show" if only that move was wanting.
    kind: str
    label: str
    # The count from which it lay open, and that at which it was taken or closed, if it was.
    since: int
    until: int | None = None


def openings(case: Case, moves: Iterable[Move]) -> dict[PageKey, Opening]:
    """For every card and document that lay open at some time. A box has none, as its leads are on paper."""
    state = State()
    found: dict[PageKey, Opening] = {}
    _note(case, state, found)
    for move in moves if case.cards else ():
        if isinstance(move, Draw | Open | Compare | Ask | Show):
            state = play(case, state, move)
            _note(case, state, found)
    return found


def _note(case: Case, state: State, found: dict[PageKey, Opening]) -> None:
    keys: list[PageKey] = [*case.document, *case.card] if case.cards else []
    for key in keys:
        if key in state.held or is_closed(case, state, key):
            if key in found and found[key].until is None:
                found[key] = found[key]._replace(until=state.count)
        elif key not in found and is_offered(case, state, key) and _within_reach(case, state, key):
            found[key] = _opening(case, state, key)


def _within_reach(case: Case, state: State, key: PageKey) -> bool:
    """Players who had thought of the word, or of what to show, could have drawn it."""
    if isinstance(key, int) and (lock := case.locks.get(key)):
        shown = (lock.shown,) if lock.shown and state.held.issuperset(lock.shown) else ()
        state = replace(state, named=(key,), shown=shown)
    return can_take(case, state, key)


def _opening(case: Case, state: State, key: PageKey) -> Opening:
    lock = case.locks.get(key) if isinstance(key, int) else None
    opening = Opening(None, "unlock", lock.label if lock else "", state.count)
    for source in (INTRODUCTION, *state.revealed):
        if source in case.pointers.get(key, ()):
            action = next(one for one in case.pages[source].actions if one.target == key)
            opening = Opening(source, action.kind, action.label, state.count)
            break
    if lock and not is_unlocked(case, state, key):
        return opening._replace(kind="ask" if lock.word else "show")
    return opening


def way_to(case: Case, found: Mapping[PageKey, Opening], state: State, key: PageKey) -> PageKey | None:
    """The missed page itself if it lay open, or else the nearest one that did on the way to it."""
    waiting = [key]
    for one in waiting:
        if one in state.held:
            continue
        if one in found:
            return one
        before = [] if is_offered(case, state, one) else list(case.pointers.get(one, ()))
        for condition in case.conditions.get(one, ()) if isinstance(one, int) else ():
            if not condition.is_met(case, state):
                before += condition.supporters(case)
        waiting += [other for other in dict.fromkeys(before) if other not in waiting]
    return None
