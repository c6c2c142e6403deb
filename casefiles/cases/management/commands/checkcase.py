import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from casefiles.checker.par import TIME_LIMIT, Shortest
from casefiles.checker.report import Report, check_reading
from casefiles.formats.bundle import read_path
from casefiles.formats.walkthrough import write_route
from casefiles.rules.scoring import max_score


class Command(BaseCommand):
    help = "Report every problem in a case file, and its par. Exits 1 if any problem is an error."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, help="a YAML file, a folder with case.yaml, or a zip")
        parser.add_argument("--json", action="store_true")
        parser.add_argument("--route", action="store_true", help="also print a shortest walkthrough")
        parser.add_argument(
            "--time-limit", type=float, default=TIME_LIMIT, metavar="SECONDS", help="for finding par"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        report = check_reading(read_path(Path(options["path"])).reading, min(options["time_limit"], 86_400))
        if options["json"]:
            self.stdout.write(json.dumps(report.as_data(), ensure_ascii=False))
        else:
            self.describe(report, options["route"])
        if not report.ok:
            raise SystemExit(1)

    def describe(self, report: Report, with_route: bool) -> None:
        for problem in report.problems:
            self.stdout.write(str(problem))
        if case := report.case:
            self.stdout.write(f"{case.title}: {case.size} cards, {max_score(case)} points at most.")
        if par := report.par:
            each = ", ".join(map(_figure, par.questions))
            self.stdout.write(f"Par: {_figure(par.all)} for all questions; for each: {each}.")
            if with_route and par.all:
                self.stdout.write("\n".join(write_route(par.all.route)))
        errors = len(report.errors)
        self.stdout.write(f"Errors: {errors}. Warnings: {len(report.problems) - errors}.")


def _figure(shortest: Shortest | None) -> str:
    if shortest is None:
        return "none"
    return (
        f"between {shortest.at_least} and {shortest.at_most}"
        if shortest.exact is None
        else str(shortest.exact)
    )
