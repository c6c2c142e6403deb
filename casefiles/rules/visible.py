"""What players may see of a case. Everything shown to them is chosen here."""

from itertools import chain
from typing import NamedTuple

from casefiles.rules.case import COVER, INTRODUCTION, Case, PageKey
from casefiles.rules.leads import Progress, can_take, lock_is_met, lock_is_showing, lock_progress
from casefiles.rules.state import State


class Lead(NamedTuple):
    # An action's kind, or "unlock" for a card that only its lock offers.
    kind: str
    target: PageKey
    label: str
    # "open", "taken" or "locked".
    status: str
    progress: tuple[Progress, ...] = ()
    at: tuple[float, float] | None = None


class LeadGroup(NamedTuple):
    # The page on which the leads were found, or FIRST, or LOCKED.
    source: PageKey
    leads: tuple[Lead, ...]


FIRST, LOCKED = "first", "locked"


def may_read(case: Case, state: State, key: PageKey, solution_open: bool) -> bool:
    return key in case.pages and (solution_open or key == COVER or key in state.held)


def leads_on(case: Case, state: State, key: PageKey) -> tuple[Lead, ...]:
    """A page's actions, without those that a lock hides (R9)."""
    found = []
    held = state.held
    for action in case.pages[key].actions:
        target = action.target
        lock = case.locks.get(target) if isinstance(target, int) else None
        if target in held:
            found.append(Lead(action.kind, target, action.label, "taken", (), action.at))
        elif lock is None or lock_is_met(case, state, lock):
            found.append(Lead(action.kind, target, action.label, "open", (), action.at))
        elif lock.symbols_only:
            progress = lock_progress(case, state, lock)
            found.append(Lead(action.kind, target, action.label, "locked", progress, action.at))
    return tuple(found)


def lead_groups(case: Case, state: State) -> list[LeadGroup]:
    """Instructions and unlocked cards first (R6), then pages with a lead left, newest first, then locks."""
    held = state.held
    sources = held.intersection(
        chain.from_iterable(map(case.pointers.__getitem__, case.pointers.keys() - held))
    )
    first: list[Lead] = []
    groups = []
    for source in filter(sources.__contains__, (*reversed(state.revealed), INTRODUCTION)):
        leads = leads_on(case, state, source)
        urgent = [lead for lead in leads if lead.kind == "draw" and lead.status == "open"]
        first += urgent
        rest = tuple(lead for lead in leads if lead not in urgent) if urgent else leads
        if any(lead.status != "taken" for lead in rest):
            groups.append(LeadGroup(source, rest))
    locked = []
    for number in sorted(case.locks.keys() - held):
        lock = case.locks[number]
        if not held.isdisjoint(case.pointers.get(number, ())):
            continue
        if can_take(case, state, number):
            first.append(Lead("unlock", number, lock.label, "open"))
        elif lock_is_showing(case, state, number):
            locked.append(Lead("unlock", number, lock.label, "locked", lock_progress(case, state, lock)))
    groups = [LeadGroup(FIRST, tuple(first)), *groups, LeadGroup(LOCKED, tuple(locked))]
    return [group for group in groups if group.leads]
