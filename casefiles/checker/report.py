"""Checking a whole case: all its problems, and its par if it has no error."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from casefiles.checker import faults
from casefiles.checker.par import TIME_LIMIT, Par, find_par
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
        found += faults.missing_targets(case)
    if reading.structure_intact:
        found += faults.unreachable(case)
    if reading.targets_intact:
        found += faults.weaknesses(case)
    par = None
    if time_limit is not None and not (case.boxed or reading.problems or any(one.is_error for one in found)):
        par = find_par(case, time_limit)
        found += _par_warnings(case, par, time_limit)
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
        yield faults.problem_at(case, ("thresholds",), "par-too-high", predicate, fix, "warning")
    if not par.is_exact:
        predicate = f"passed the time limit of {time_limit:g} s for par, so only bounds are given"
        fix = "Offer fewer ways to each card, or allow more time: suspects checkcase --time-limit."
        yield faults.problem_at(case, (), "par-timeout", predicate, fix, "warning")
