"""Checking a whole case: all its problems, and its par if it has no error."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from casefiles.checker import advice, faults, reachability
from casefiles.checker.choices import Games, OutOfTime
from casefiles.checker.par import TIME_LIMIT, Par, has_solver, par_among
from casefiles.checker.places import warning_at
from casefiles.checker.variants import checks_for
from casefiles.formats.case_yaml import Reading
from casefiles.formats.problems import Problem
from casefiles.rules.case import Case
from casefiles.rules.scoring import max_score


@dataclass(frozen=True)
class Report:
    case: Case | None
    problems: tuple[Problem, ...]
    par: Par | None = None

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.is_error]

    @property
    def ok(self) -> bool:
        return not self.errors

    def as_data(self) -> dict[str, Any]:
        return {
            "ok": self.ok,
            "cards": self.case.size if self.case else 0,
            "max_score": max_score(self.case) if self.case else 0,
            "par": self.par.as_data() if self.par else None,
            "problems": [problem.as_data() for problem in self.problems],
        }


def check_case(case: Case, time_limit: float | None = TIME_LIMIT) -> Report:
    """With no time limit given at all (None), par is not looked for."""
    return check_reading(Reading(case), time_limit)


def check_reading(reading: Reading, time_limit: float | None = TIME_LIMIT) -> Report:
    case = reading.case
    if case is None:
        return Report(None, tuple(reading.problems))
    found = [*faults.gaps(case), *faults.contradictions(case), *faults.duplicates(case)]
    if reading.targets_intact:
        found += [*faults.missing_targets(case), *faults.weaknesses(case)]
    par = None
    if reading.structure_intact:
        sound = not (reading.problems or any(one.is_error for one in found))
        problems, par = _search(case, time_limit, wants_par=sound and checks_for(case).has_par)
        found += problems
    # What was unreadable is not reported a second time as missing.
    faulty = {problem.path for problem in reading.problems}
    located = [one for one in map(reading.locate, found) if one.code != "invalid" or one.path not in faulty]
    in_order = sorted([*reading.problems, *located], key=lambda one: (not one.is_error, one.line or 0))
    return Report(case, tuple(in_order), par)


def _search(case: Case, time_limit: float | None, wants_par: bool) -> tuple[list[Problem], Par | None]:
    """All that takes a search. The choices get half of the time at most, so that par gets some."""
    seconds, start = TIME_LIMIT if time_limit is None else time_limit, time.monotonic()
    games = Games(case, start + seconds / 2)
    found: list[Problem] = []
    solvable = False
    with suppress(OutOfTime):
        found += reachability.unsolvable(games)
        solvable = not found
    found += checks_for(case).unreachable(games)
    with suppress(OutOfTime):
        found += reachability.dead_ends(games)
    if games.ran_out:
        predicate = f"passed the time limit of {seconds:g} s before all its choices were checked"
        fix = "Let fewer choices depend on each other, or allow more time: suspects checkcase --time-limit."
        found.append(warning_at(case, ("only_one",), "par-timeout", predicate, fix))
    if not (wants_par and solvable) or any(one.is_error for one in found):
        return found, None
    if time_limit is None:
        return [*found, *advice.idle_thresholds(case, None)], None
    games.deadline = start + seconds
    par = par_among(games)
    found += _par_warnings(case, par, seconds)
    found += advice.idle_thresholds(case, par.all.exact if par.all else None)
    return found, par


def _par_warnings(case: Case, par: Par, time_limit: float) -> Iterator[Problem]:
    limit = case.thresholds[0].up_to
    if par.all and limit is not None and par.all.at_least > limit:
        predicate = (
            f"needs at least {par.all.at_least} cards for all its evidence, but full points end at {limit}"
        )
        fix = "Shorten the way to the evidence, or raise the first threshold."
        yield warning_at(case, ("thresholds",), "par-too-high", predicate, fix)
    if not (par.is_exact or has_solver()):
        predicate = "has only bounds for par, because the solver, python-sat, is not installed"
        fix = "It plays as usual. For exact par, check it on a 64-bit system other than Windows on ARM."
        yield warning_at(case, (), "no-solver", predicate, fix)
    elif not par.is_exact:
        predicate = f"passed the time limit of {time_limit:g} s for par, so only bounds are given"
        fix = "Offer fewer ways to each card, or allow more time: suspects checkcase --time-limit."
        yield warning_at(case, (), "par-timeout", predicate, fix)
