"""Bringing a case file in as a draft, all or nothing."""

from django.db import transaction

from casefiles.cases.content import CaseRefused, Content
from casefiles.cases.draft_writer import write_draft
from casefiles.cases.editions import publish
from casefiles.cases.models import Case
from casefiles.cases.picture_store import store_picture
from casefiles.checker.report import check_reading
from casefiles.formats.bundle import Bundle


def accept_bundle(bundle: Bundle, complete: bool) -> Content:
    """Raises CaseRefused for errors; unless `complete`, only for those that a draft cannot hold."""
    reading = bundle.reading
    errors = check_reading(reading, time_limit=None).errors
    unstorable = reading.problems or any(
        error.code in ("duplicate", "missing-target") or error.path[:1] == ("thresholds",) for error in errors
    )
    if reading.case is None or unstorable or (complete and errors):
        raise CaseRefused(errors)
    return Content(reading.case, {name: store_picture(picture) for name, picture in bundle.pictures.items()})


def import_bundle(bundle: Bundle, and_publish: bool = False) -> Case:
    """Create or replace the draft with the bundle's slug."""
    content = accept_bundle(bundle, complete=and_publish)
    with transaction.atomic():
        draft = Case.objects.filter(slug=content.case.slug).first() or Case()
        write_draft(draft, content)
        if and_publish:
            publish(draft)
    return draft
