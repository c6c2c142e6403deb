from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError

from casefiles.cases.content import CaseRefused
from casefiles.cases.editions import publish
from casefiles.cases.importing import SlugTaken, draft_to_write, own_pictures, propose_bundle
from casefiles.cases.models import Case
from casefiles.cases.transfer.changes import changes_between, summary_of
from casefiles.cases.transfer.manuscripts import Overlay, slug_meant_by
from casefiles.cases.transfer.proposals import Basis, Proposal
from casefiles.cases.transfer.refusal import FilesRefused
from casefiles.cases.transfer.slugs import undo_hint
from casefiles.checker.report import check_case, check_reading
from casefiles.formats.bundle import folder_source, read_path
from casefiles.formats.case_yaml import Reading
from casefiles.formats.manuscript.forms import manuscript_at
from casefiles.formats.problems import FileError
from casefiles.formats.tray import Tray


class Command(BaseCommand):
    help = "Create or replace a draft from a case file or a manuscript, all or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "path",
            type=Path,
            help="a YAML file, a folder with case.yaml, a zip, or a .docx or .md manuscript",
        )
        parser.add_argument("--publish", action="store_true", help="also put it on the shelf")
        parser.add_argument("--owner", metavar="USERNAME", help="the author whose case it is, or is to be")
        parser.add_argument(
            "--slug", default="", help="the draft to create or replace, if not the file's own"
        )
        parser.add_argument("--dry-run", action="store_true", help="only say what would change")

    def handle(self, *args: Any, **options: Any) -> None:
        user = User.objects.filter(username=options["owner"]).first() if options["owner"] else None
        if options["owner"] and not (user and user.has_perm("cases.change_case")):
            raise CommandError(f"There is no author named '{options['owner']}'.")
        try:
            Case._meta.get_field("slug").run_validators(options["slug"])
            proposal, reading = _propose(Path(options["path"]), options["slug"], user, options["publish"])
            self._import(proposal, reading, options["publish"], options["dry_run"])
        except ValidationError as error:
            raise CommandError(f"--slug: {error.messages[0]}") from error
        except SlugTaken as taken:
            option = f"with --owner {taken.draft.owner}" if taken.draft.owner else "without --owner"
            raise CommandError(f"Nothing was imported.\n{taken} To replace it, run this {option}.") from taken
        except (CaseRefused, FilesRefused, FileError) as refused:
            raise CommandError(f"Nothing was imported.\n{refused}") from refused
        except OSError as error:
            raise CommandError(f"Nothing was imported: cannot store the pictures: {error}") from error

    def _import(self, proposal: Proposal, reading: Reading, and_publish: bool, dry_run: bool) -> None:
        draft, changes = proposal.basis.draft, changes_between(proposal.basis.content, proposal.content)
        report = check_case(proposal.case) if and_publish else None
        if report and not report.ok:
            raise CaseRefused(report.errors)
        snapshot = None if dry_run else proposal.carry_out()
        for remark in (*proposal.notes, *check_reading(reading, time_limit=None).problems):
            self.stderr.write(str(remark))
        if dry_run:
            self.stdout.write("\n".join([*map(str, changes), f"{summary_of(changes)} Nothing was saved."]))
            return
        if snapshot:
            self.stderr.write("\n".join([*map(str, changes), undo_hint(draft, snapshot)]))
        outcome = f"published {publish(draft, report=report)}" if and_publish else "kept it as a draft"
        self.stdout.write(f"Imported {draft.slug} and {outcome}.")


def _propose(path: Path, slug: str, user: User | None, complete: bool) -> tuple[Proposal, Reading]:
    if found := manuscript_at(path):
        manuscript, form = found
        slug = slug or slug_meant_by(manuscript.title, user)
        overlay = Overlay(manuscript, form, Basis.of(draft_to_write(slug, user)), slug)
        if overlay.strays:
            raise FilesRefused(list(map(str, overlay.strays)))
        proposal = overlay.propose(folder_source(path.parent), Tray())
        return proposal, Reading(proposal.case)
    bundle = read_path(path, own_pictures(user))
    return propose_bundle(bundle, complete, user, slug), bundle.reading
