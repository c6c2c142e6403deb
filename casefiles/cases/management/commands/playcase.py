import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from casefiles.checker import transcript
from casefiles.checker.report import check_reading
from casefiles.formats.bundle import read_path
from casefiles.formats.problems import FileError
from casefiles.formats.text import decode, read_file
from casefiles.formats.walkthrough import read_moves
from casefiles.rules.game import play
from casefiles.rules.moves import Refusal
from casefiles.rules.state import State


class Command(BaseCommand):
    help = "Play a file of moves through a case, and print what the players would have read."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, help="a YAML file, a folder with case.yaml, or a zip")
        parser.add_argument("moves", type=Path, help="a walkthrough: one move a line")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        report = check_reading(read_path(Path(options["path"])).reading, time_limit=None)
        # A case with cards that nothing leads to yet, or with choices that spoil it, can still be tried.
        errors = [error for error in report.errors if error.code not in ("unreachable", "unsolvable")]
        if errors or report.case is None:
            raise CommandError("The case has errors:\n" + "\n".join(map(str, errors)))
        case, state = report.case, State()
        lines = list(transcript.opening(case))
        try:
            for number, move in read_moves(decode(read_file(Path(options["moves"])))):
                try:
                    before, state = state, play(case, state, move)
                except Refusal as refusal:
                    raise FileError(str(refusal), number) from refusal
                lines += transcript.step(case, before, move, state)
        except FileError as error:
            raise CommandError(f"{options['moves']}: {error}") from error
        if options["json"]:
            self.stdout.write(json.dumps(transcript.outcome(case, state), ensure_ascii=False))
        else:
            self.stdout.write("\n".join([*lines, *transcript.closing(case, state)]))
