"""Keeping the cases that ship with the app on the shelf."""

import logging
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.db import transaction

from casefiles.cases.content import CaseRefused
from casefiles.cases.draft_reader import read_draft
from casefiles.cases.draft_writer import write_draft
from casefiles.cases.editions import publish
from casefiles.cases.importing import accept_bundle
from casefiles.cases.models import Case
from casefiles.formats.bundle import read_path

log = logging.getLogger(__name__)


def load_bundled_cases() -> None:
    for case_file in sorted(settings.BUNDLED_CASES_DIR.glob("*/case.yaml")):
        try:
            load_bundled_case(case_file.parent)
        except CaseRefused as refused:
            log.error("The bundled case %s was left out:\n%s", case_file.parent.name, refused)


@transaction.atomic
def load_bundled_case(folder: Path) -> None:
    """A newer case arrives as a new edition, and replaces the draft only if no author has changed it."""
    files = _files_digest(folder)
    # By its story first, since an author may have renamed it.
    draft = Case.objects.filter(own_story=folder.name).exclude(bundled_files="").first()
    draft = draft or Case.objects.filter(slug=folder.name).first()
    # No digest means that an author's own case has the same slug.
    if draft and draft.bundled_files in ("", files):
        return
    content = accept_bundle(read_path(folder), complete=True)
    withdrawn = draft is not None and draft.published_id is None
    if draft is None or read_draft(draft).digest == draft.bundled_draft:
        draft = draft or Case(bundled_files=files, visitors_may_print=True, visitors_may_download=True)
        write_draft(draft, content)
        draft.translated_from.all().delete()
        content = read_draft(draft)
        draft.bundled_draft = content.digest
    publish(draft, replace(content, case=replace(content.case, slug=draft.slug)))
    if withdrawn:
        draft.published = None
    draft.bundled_files = files
    draft.save()


def _files_digest(folder: Path) -> str:
    digest = sha256()
    for path in sorted(filter(Path.is_file, folder.iterdir())):
        digest.update(path.name.encode() + sha256(path.read_bytes()).digest())
    return digest.hexdigest()
