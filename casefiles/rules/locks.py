"""What holds a card back: its lock, the want of a lead, or a choice already made (R8, R9, R24)."""

from casefiles.rules.case import Case, PageKey
from casefiles.rules.state import Holdings


def is_unlocked(case: Case, state: Holdings, key: PageKey) -> bool:
    """True as well for a page without a lock."""
    return isinstance(key, str) or all(one.is_met(case, state) for one in case.conditions.get(key, ()))


def is_closed(case: Case, state: Holdings, key: PageKey) -> bool:
    return isinstance(key, int) and not state.held.isdisjoint(case.rivals.get(key, ()))


def is_pointed_at(case: Case, state: Holdings, key: PageKey) -> bool:
    return not state.held.isdisjoint(case.pointers.get(key, ()))


def is_offered(case: Case, state: Holdings, key: PageKey) -> bool:
    """An action for it is showing, or else it has a lock and no page has an action for it."""
    return is_pointed_at(case, state, key) if key in case.pointers else key in case.locks
