import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from casefiles.sleuthsim.rules.days import DAY_COUNTS
from casefiles.sleuthsim.rules.policies import POLICIES
from casefiles.sleuthsim.rules.simulation import simulate


class Command(BaseCommand):
    help = "Play Sleuthsim cases with a simulated player, who sees only what a person would."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--games", type=int, default=200, help="how many cases to play (default 200)")
        parser.add_argument("--policy", choices=list(POLICIES), default="sensible")
        parser.add_argument("--seed", type=int, default=1, help="the same seed plays the same cases")
        parser.add_argument("--days", type=int, choices=DAY_COUNTS, default=1, help="days allowed for a case")
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["games"] < 1:
            raise CommandError(f"--games must be at least 1, not {options['games']}.")
        report = simulate(options["games"], options["policy"], options["seed"], options["days"])
        if options["json"]:
            self.stdout.write(json.dumps(report))
            return
        for name, value in report.items():
            self.stdout.write(f"{name.replace('_', ' ').capitalize():<18} {value}")
