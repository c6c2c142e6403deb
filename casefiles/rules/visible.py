"""What players may see of a case. Everything shown to them is chosen here."""

from typing import NamedTuple

from casefiles.rules.case import COVER, INTRODUCTION, Action, Case, PageKey
from casefiles.rules.leads import Progress, lock_is_showing, lock_progress
from casefiles.rules.locks import is_closed, is_offered, is_pointed_at, is_unlocked
from casefiles.rules.state import State


class Lead(NamedTuple):
    # An action's kind, or "unlock" for a card that only its lock offers.
    kind: str
    target: PageKey
    label: str
    # "open", "taken", "locked" or "closed".
    status: str
    progress: tuple[Progress, ...] = ()
    at: tuple[float, float] | None = None
    # Taking it would close other cards for good (R24).
    closes: bool = False


class LeadGroup(NamedTuple):
    # The page on which the leads were found, or FIRST, or LOCKED.
    source: PageKey
    leads: tuple[Lead, ...]


FIRST, LOCKED = "first", "locked"


def may_read(case: Case, state: State, key: PageKey, solution_open: bool) -> bool:
    return key in case.pages and (solution_open or key == COVER or key in state.held)


def status_of(case: Case, state: State, key: PageKey) -> str | None:
    """How a lead to that page looks, or None while players may know nothing of it (R9)."""
    if key in state.held:
        return "taken"
    if is_offered(case, state, key) and is_unlocked(case, state, key):
        status = "open"
    elif isinstance(key, int) and _lock_bars_the_way(case, state, key):
        status = "locked"
    else:
        return None
    return "closed" if is_closed(case, state, key) else status


def _lock_bars_the_way(case: Case, state: State, number: int) -> bool:
    return (
        number in case.locks and lock_is_showing(case, state, number) and not is_unlocked(case, state, number)
    )


def _lead(case: Case, state: State, action: Action, status: str) -> Lead:
    target = action.target
    if isinstance(target, str) or status in ("taken", "closed"):
        return Lead(action.kind, target, action.label, status, (), action.at)
    progress = lock_progress(case, state, case.locks[target]) if status == "locked" else ()
    return Lead(action.kind, target, action.label, status, progress, action.at, bool(case.rivals.get(target)))


def leads_on(case: Case, state: State, key: PageKey) -> tuple[Lead, ...]:
    """A page's actions, without those that a lock hides (R9). The page itself need not be held."""
    found = []
    for action in case.pages[key].actions:
        target = action.target
        if target in state.held:
            status = "taken"
        elif is_unlocked(case, state, target):
            status = "open"
        elif isinstance(target, int) and case.locks[target].symbols_only:
            status = "locked"
        else:
            continue
        found.append(_lead(case, state, action, "closed" if is_closed(case, state, target) else status))
    return tuple(found)


def lead_groups(case: Case, state: State) -> list[LeadGroup]:
    """Instructions and unlocked cards first (R6), then pages with a lead left, newest first, then locks."""
    sources = {source for target in case.pointers.keys() - state.held for source in case.pointers[target]}
    first: list[Lead] = []
    groups = []
    for source in (key for key in (*reversed(state.revealed), INTRODUCTION) if key in sources):
        leads = leads_on(case, state, source)
        urgent = [lead for lead in leads if lead.kind == "draw" and lead.status == "open"]
        first += urgent
        rest = tuple(lead for lead in leads if lead not in urgent)
        if any(lead.status != "taken" for lead in rest):
            groups.append(LeadGroup(source, rest))
    locked: list[Lead] = []
    for number in sorted(case.locks.keys() - state.held):
        if is_pointed_at(case, state, number):
            continue
        status = status_of(case, state, number)
        if status is None and lock_is_showing(case, state, number):
            # Its symbols are all there, and only a lead to it is wanting.
            status = "closed" if is_closed(case, state, number) else "locked"
        if status:
            lead = _lead(case, state, Action("unlock", number, case.locks[number].label), status)
            (first if status == "open" else locked).append(lead)
    groups = [LeadGroup(FIRST, tuple(first)), *groups, LeadGroup(LOCKED, tuple(locked))]
    return [group for group in groups if group.leads]


def confrontable(case: Case, state: State) -> tuple[int, ...]:
    """The drawn cards to which another can be shown (R23)."""
    if not case.offers_confronting:
        return ()
    return tuple(number for number in state.drawn if case.kinds[number] == "person")
