"""Freezing and publishing editions."""

from django.db import transaction
from django.db.models import Max

from casefiles.cases.content import CaseRefused, Content
from casefiles.cases.draft_reader import read_draft
from casefiles.cases.models import Case, Edition
from casefiles.checker.par import Par
from casefiles.checker.report import Report, check_case
from casefiles.formats.case_export import case_to_data
from casefiles.formats.case_yaml import case_from_data
from casefiles.formats.walkthrough import write_route


def freeze(
    content: Content, draft: Case | None = None, par: Par | None = None, number: int | None = None
) -> Edition:
    """Without a number the edition stays off the shelf, and an equal one is used again."""
    digest = content.digest
    if number is None and (equal := Edition.objects.filter(case=draft, number=None, digest=digest).first()):
        return equal
    case = content.case
    data = case_to_data(case)
    # Fail now, rather than at the table, on anything that could not be read back.
    case_from_data(data)
    return Edition.objects.create(
        case=draft,
        number=number,
        slug=case.slug,
        title=case.title,
        series=case.series,
        story=_story(content, draft),
        boxed=case.boxed,
        data=data,
        pictures=dict(content.pictures),
        par={**par.as_data(), "route": write_route(par.all.route if par.all else ())} if par else None,
        digest=digest,
    )


def _story(content: Content, draft: Case | None) -> str:
    """Only its own author's translation shares a case's place on the shelf and its scores."""
    owner = draft.owner_id if draft else None
    original = Case.objects.filter(slug=content.case.translation_of).first()
    return original.slug if original and original.owner_id == owner else content.case.slug


def thaw(edition: Edition) -> Content:
    return Content(case_from_data(edition.data), edition.pictures)


def publish(draft: Case, content: Content | None = None, report: Report | None = None) -> Edition:
    """Put the draft, or `content` in its name, on the shelf. Raises CaseRefused if it has errors."""
    content = content or read_draft(draft)
    # Checked before the transaction, so that a slow search for par holds up no game.
    report = report or check_case(content.case)
    if not report.ok:
        raise CaseRefused(report.errors)
    with transaction.atomic():
        Case.objects.select_for_update().get(pk=draft.pk)
        latest = draft.editions.aggregate(latest=Max("number"))["latest"] or 0
        unchanged = draft.editions.filter(number=latest, digest=content.digest).first()
        draft.published = edition = unchanged or freeze(content, draft, report.par, latest + 1)
        draft.save(update_fields=["published"])
    return edition
