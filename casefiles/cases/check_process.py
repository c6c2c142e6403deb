"""The checker as a process of its own, so that a long search for par takes no time from the server's threads.

It reads a case's data and writes its report, both as JSON. It imports nothing of Django.
"""

import json
import os
import subprocess
import sys
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, cast

from casefiles.checker.par import TIME_LIMIT, Par, Shortest
from casefiles.checker.reach import Route
from casefiles.checker.report import Report, check_case
from casefiles.formats.case_export import case_to_data
from casefiles.formats.problems import Problem
from casefiles.formats.walkthrough import read_moves, write_route
from casefiles.rules.case import Case
from casefiles.rules.stored import case_from_stored

# Seconds after which the process is stopped, whatever it is doing.
LONGEST = 6 * TIME_LIMIT


def check_apart(case: Case, time_limit: float = TIME_LIMIT) -> Report:
    answer = subprocess.run(
        [sys.executable, "-m", __name__, str(time_limit)],
        input=json.dumps(case_to_data(case)).encode(),
        stdout=subprocess.PIPE,
        cwd=Path(__file__).parents[2],
        timeout=LONGEST,
        check=True,
    )
    return report_from_data(case, json.loads(answer.stdout))


def report_to_data(report: Report) -> dict[str, object]:
    pars = (report.par.all, *report.par.questions) if report.par else ()
    return {
        "problems": [asdict(problem) for problem in report.problems],
        "pars": [one and {"route": write_route(one.route), "at_least": one.at_least} for one in pars],
    }


def report_from_data(case: Case, data: dict[str, Any]) -> Report:
    problems = tuple(replace(Problem(**one), path=tuple(one["path"])) for one in data["problems"])
    pars = [one and Shortest(_route(one["route"]), one["at_least"]) for one in data["pars"]]
    return Report(case, problems, Par(tuple(pars[1:]), pars[0]) if pars else None)


def _route(lines: list[str]) -> Route:
    return cast(Route, tuple(move for _line, move in read_moves("\n".join(lines))))


if __name__ == "__main__":
    if sys.platform != "win32":
        # On a small machine, the tables come first.
        os.nice(10)
    checked = check_case(case_from_stored(json.load(sys.stdin)), float(sys.argv[1]))
    json.dump(report_to_data(checked), sys.stdout)
