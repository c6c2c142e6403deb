from io import StringIO
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from casefiles.play.models import Game
from casefiles.scores.export import BYTE_ORDER_MARK, table_of, write_csv


class Command(BaseCommand):
    help = "Print every game, finished or not, as CSV."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--no-answers", action="store_true", help="leave out the answers, which spoil cases"
        )

    def handle(self, *args: Any, no_answers: bool, **options: Any) -> None:
        text = StringIO()
        write_csv(table_of(Game.objects.all(), with_answers=not no_answers), text)
        if reconfigure := getattr(self.stdout, "reconfigure", None):
            # The rows end in CRLF already, and Windows would add a second CR.
            reconfigure(newline="")
        self.stdout.write(("" if self.stdout.isatty() else BYTE_ORDER_MARK) + text.getvalue(), ending="")
