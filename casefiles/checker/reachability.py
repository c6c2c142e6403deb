"""The problems of getting there: what no game reveals, and choices that spoil a game."""

from collections.abc import Iterator

from casefiles.checker.choices import Games
from casefiles.checker.places import card_paths, page_name, problem_at, warning_at
from casefiles.checker.reach import Goal, holding
from casefiles.formats.problems import DataPath, Problem
from casefiles.rules.case import Case, PageKey


def unreachable_pages(games: Games) -> Iterator[Problem]:
    case, held = games.case, games.reachable()
    keys: list[tuple[DataPath, PageKey]] = [
        (("documents", i), one.letter) for i, one in enumerate(case.documents)
    ]
    keys += [(("cards", i), card.number) for i, card in enumerate(case.cards)]
    for path, key in keys:
        if key in held:
            continue
        sources = case.pointers.get(key, ())
        if not sources and key not in case.locks:
            cause, fix = "no action leads to it", "Add an action for it to a page that can be reached."
        elif sources and held.isdisjoint(sources):
            cause = f"it is offered only by {', '.join(map(page_name, sources[:5]))}, which cannot be reached"
            fix = "Mend that first, or add an action for it to a page that can be reached."
        elif key in games.everything.held:
            cause = "every way to it takes two cards of which only one can be drawn"
            fix = "Give it a way that needs one side of the choice only."
        else:
            cause = "its lock can never be met"
            fix = "Ask for less, or make what the lock needs reachable without it."
        yield problem_at(case, path, "unreachable", f"can never be revealed: {cause}", fix)


def _goals(case: Case) -> dict[int, Goal]:
    return {number: one.proofs for number, one in enumerate(case.questions, 1) if one.proofs}


def _listed(noun: str, numbers: list[int] | tuple[int, ...]) -> str:
    *others, last = map(str, numbers)
    return f"{noun}s {', '.join(others)} and {last}" if others else f"{noun} {last}"


def unsolvable(games: Games) -> Iterator[Problem]:
    """Without choices, evidence is out of reach only if a page is, and that has its own error."""
    goals = _goals(games.case)
    if not games.case.only_one or games.find(list(goals.values())):
        return
    # Narrowed to questions that cannot be had together, though any fewer of them can.
    for number in list(goals):
        if not games.find([goal for other, goal in goals.items() if other != number]):
            del goals[number]
    predicate = f"cannot be solved: no single game holds the evidence for {_listed('question', list(goals))}"
    fix = "Put enough evidence on one side of each choice, or take a card out of its choice."
    yield problem_at(games.case, ("only_one",), "unsolvable", predicate, fix)


def dead_ends(games: Games) -> Iterator[Problem]:
    case = games.case
    if not case.only_one:
        return
    goals = {number: goal for number, goal in _goals(case).items() if games.find([goal])}
    singles = [(card,) for card in case.rivals if games.find([holding(card)])]
    spoiled: dict[tuple[int, ...], list[int]] = {}
    for chosen in (*singles, *(one for one in games.combinations() if len(one) > 1)):
        told = {number for fewer, lost in spoiled.items() if set(fewer) < set(chosen) for number in lost}
        lost = [n for n, goal in goals.items() if n not in told and not games.find([holding(*chosen), goal])]
        if not lost:
            continue
        spoiled[chosen] = lost
        together = f", together with {_listed('card', chosen[:-1])}," if chosen[:-1] else ""
        predicate = (
            f"is a choice that{together} puts the evidence for {_listed('question', lost)} out of reach"
        )
        fix = "Give that side of the choice evidence of its own, unless players are meant to lose by it."
        yield warning_at(case, card_paths(case)[chosen[-1]], "dead-end", predicate, fix)
