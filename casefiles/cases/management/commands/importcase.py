from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError

from casefiles.cases.content import CaseRefused
from casefiles.cases.importing import SlugTaken, import_bundle, own_pictures
from casefiles.checker.report import check_reading
from casefiles.formats.bundle import read_path


class Command(BaseCommand):
    help = "Create or replace the draft with a case file's slug, all or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, help="a YAML file, a folder with case.yaml, or a zip")
        parser.add_argument("--publish", action="store_true", help="also put it on the shelf")
        parser.add_argument("--owner", metavar="USERNAME", help="the author whose case it is, or is to be")

    def handle(self, *args: Any, **options: Any) -> None:
        user = User.objects.filter(username=options["owner"]).first() if options["owner"] else None
        if options["owner"] and not (user and user.has_perm("cases.change_case")):
            raise CommandError(f"There is no author named '{options['owner']}'.")
        bundle = read_path(Path(options["path"]), own_pictures(user))
        try:
            draft = import_bundle(bundle, options["publish"], user)
        except SlugTaken as taken:
            option = f"with --owner {taken.draft.owner}" if taken.draft.owner else "without --owner"
            raise CommandError(f"Nothing was imported.\n{taken} To replace it, run this {option}.") from taken
        except CaseRefused as refused:
            raise CommandError(f"Nothing was imported.\n{refused}") from refused
        except OSError as error:
            raise CommandError(f"Nothing was imported: cannot store the pictures: {error}") from error
        for problem in check_reading(bundle.reading, time_limit=None).problems:
            self.stderr.write(str(problem))
        outcome = f"published {draft.published}" if options["publish"] else "kept it as a draft"
        self.stdout.write(f"Imported {draft.slug} and {outcome}.")
