from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from casefiles.cases.copies import restore
from casefiles.cases.transfer.slugs import draft_named, undo_hint


class Command(BaseCommand):
    help = "Put a draft back as it was before an import, or list the versions that it can go back to."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("version", type=int, nargs="?", help="as listed, or as an import printed it")

    def handle(self, *args: Any, slug: str, version: int | None, **options: Any) -> None:
        draft = draft_named(slug)
        versions = {one.pk: one for one in draft.editions.order_by("-created_at").defer("data")}
        if version is None:
            for one in versions.values():
                kind = f"edition {one.number}" if one.number else "snapshot"
                self.stdout.write(f"{one.pk}\t{timezone.localtime(one.created_at):%Y-%m-%d %H:%M}\t{kind}")
        elif version in versions:
            before = restore(draft, versions[version])
            self.stdout.write(f"Restored {slug}. {undo_hint(draft, before)}")
        else:
            raise CommandError(
                f"{slug} has no version {version}. List them with: suspects restorecase {slug}"
            )
