"""Checking a whole case: all its problems, and its par if it has no error."""

import time
from collections.abc import Iterator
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
    seconds = TIME_LIMIT if time_limit is None else time_limit
    checks, games = checks_for(case), Games(case, time.monotonic() + seconds)
    found = [*faults.gaps(case), *faults.contradictions(case), *faults.duplicates(case)]
    if reading.targets_intact:
        found += [*faults.missing_targets(case), *faults.weaknesses(case)]
    par = None
    try:
        if reading.structure_intact:
            found += checks.unreachable(games)
            found += reachability.unsolvable(games)
            found += reachability.dead_ends(games)
        if checks.has_par and not (reading.problems or any(one.is_error for one in found)):
            par = None if time_limit is None else par_among(games)
            found += _par_warnings(case, par, seconds) if par else ()
            found += advice.idle_thresholds(case, par.all.exact if par and par.all else None)
    except OutOfTime:
        predicate = f"passed the time limit of {seconds:g} s before all its choices were checked"
        fix = "Let fewer choices depend on each other, or allow more time: suspects checkcase --time-limit."
        found.append(warning_at(case, ("only_one",), "par-timeout", predicate, fix))
    # What was unreadable is not reported a second time as missing.
    faulty = {problem.path for problem in reading.problems}
    located = [one for one in map(reading.locate, found) if one.code != "invalid" or one.path not in faulty]
    problems = sorted([*reading.problems, *located], key=lambda one: (not one.is_error, one.line or 0))
    return Report(case, tuple(problems), par)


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
