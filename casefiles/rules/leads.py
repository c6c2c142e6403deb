"""Which cards and documents can be taken now, and which locks show (R3, R4, R8, R9)."""

from dataclasses import dataclass

from casefiles.rules.case import Case, Evidence, Lock, PageKey, Question
from casefiles.rules.conditions import conditions_of
from casefiles.rules.locks import is_pointed_at, is_unlocked
from casefiles.rules.state import Holdings, State
from casefiles.rules.variants import variant_of


@dataclass(frozen=True)
class Progress:
    symbol: str
    have: int
    need: int


def symbol_count(case: Case, state: State, symbol: str) -> int:
    return sum(map(state.held.__contains__, case.carriers.get(symbol, ())))


def tallies(case: Case, state: State) -> dict[str, int]:
    """The symbols seen so far, in alphabetical order, with their counts."""
    counts = {symbol: symbol_count(case, state, symbol) for symbol in sorted(case.carriers)}
    return {symbol: count for symbol, count in counts.items() if count}


def lock_progress(case: Case, state: State, lock: Lock) -> tuple[Progress, ...]:
    return tuple(
        Progress(name, min(need, symbol_count(case, state, name)), need) for name, need in lock.symbols
    )


def lock_is_met(case: Case, state: State, lock: Lock) -> bool:
    """For a lock whose card is known, `locks.is_unlocked` is quicker."""
    opens = next((number for number, one in case.locks.items() if one is lock), None)
    return all(condition.is_met(case, state) for condition in conditions_of(lock, opens))


def action_is_showing(case: Case, state: State, target: PageKey) -> bool:
    return is_pointed_at(case, state, target)


def can_take(case: Case, state: Holdings, key: PageKey) -> bool:
    """Whether this card could be drawn, or this document opened, were the game still on."""
    if key in state.held:
        return False
    variant = variant_of(case)
    return variant.can_open(case, state, key) if isinstance(key, str) else variant.can_draw(case, state, key)


def drawable(case: Case, state: State) -> list[int]:
    return sorted(number for number in variant_of(case).numbers(case) if can_take(case, state, number))


def openable(case: Case, state: State) -> list[str]:
    return [letter for letter in case.document if can_take(case, state, letter)]


def lock_is_showing(case: Case, state: State, number: int) -> bool:
    """Whether players may know of this undrawn card's symbol lock."""
    lock = case.locks[number]
    return lock.symbols_only and (
        action_is_showing(case, state, number)
        or any(symbol_count(case, state, name) for name, _ in lock.symbols)
    )


def newly_unlocked(case: Case, before: State, after: State) -> list[int]:
    """Locked cards that the step from `before` to `after` made drawable by meeting their lock."""
    return [
        number
        for number in sorted(case.locks.keys() - after.held)
        if can_take(case, after, number) and not is_unlocked(case, before, number)
    ]


def holds(state: State, evidence: Evidence) -> bool:
    pages = (*evidence.cards, *evidence.documents)
    return state.held.issuperset(pages) and all(link in state.links for link in evidence.links)


def holds_evidence(state: State, question: Question) -> bool:
    return any(holds(state, evidence) for evidence in question.proofs)
