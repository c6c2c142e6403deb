"""Freezing and publishing editions."""

from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from casefiles.cases.content import CaseRefused, Content
from casefiles.cases.draft_reader import read_draft
from casefiles.cases.models import Case, Edition
from casefiles.cases.stories import settle_story
from casefiles.cases.translations import note_original, structure_problems
from casefiles.checker.par import Par
from casefiles.checker.report import Report, check_case
from casefiles.formats.case_export import case_to_data
from casefiles.formats.case_yaml import case_from_data
from casefiles.formats.walkthrough import write_route
from casefiles.rules.stored import case_from_stored


def freeze(
    content: Content, draft: Case | None = None, par: Par | None = None, number: int | None = None
) -> Edition:
    """Without a number the edition stays off the shelf, and an equal one is used again."""
    digest = content.digest
    if number is None and (equal := Edition.objects.filter(case=draft, number=None, digest=digest).first()):
        if draft:
            # It is the latest snapshot again, and is kept as long as a new one would be.
            Edition.objects.filter(pk=equal.pk).update(created_at=timezone.now())
        return equal
    if draft and not draft.story:
        settle_story(draft)
    return _save_edition(_unsaved_edition(content, par), draft, number)


def _unsaved_edition(content: Content, par: Par | None) -> Edition:
    case = content.case
    data = case_to_data(case)
    # Fail now on anything that could not be exported and read back.
    case_from_data(data)
    return Edition(
        slug=case.slug,
        title=case.title,
        series=case.series,
        story=case.slug,
        boxed=case.boxed,
        data=data,
        pictures=dict(content.pictures),
        par={**par.as_data(), "route": write_route(par.all.route if par.all else ())} if par else None,
        digest=content.digest,
    )


def _save_edition(edition: Edition, draft: Case | None, number: int | None) -> Edition:
    edition.case, edition.number = draft, number
    if draft:
        edition.story, edition.is_translation = draft.story, draft.is_translation
    edition.save()
    return edition


def thaw(edition: Edition) -> Content:
    return Content(case_from_stored(edition.data), edition.pictures)


def publish(draft: Case, content: Content | None = None, report: Report | None = None) -> Edition:
    """Put the draft, or `content` in its name, on the shelf. Raises CaseRefused if it has errors."""
    content = content or read_draft(draft)
    # Checked before the transaction, so that a slow search for par holds up no game.
    report = report or check_case(content.case)
    if not report.ok:
        raise CaseRefused(report.errors)
    if draft.translation_of and not draft.bundled_files:
        settle_story(draft)
        if unlike := [one for one in structure_problems(draft, content.case) if one.is_error]:
            raise CaseRefused(unlike)
    fresh = _unsaved_edition(content, report.par)
    with transaction.atomic():
        settle_story(current := Case.objects.select_for_update().get(pk=draft.pk))
        draft.own_story, draft.story = current.own_story, current.story
        latest = draft.editions.aggregate(latest=Max("number"))["latest"] or 0
        unchanged = draft.editions.filter(number=latest, digest=fresh.digest, story=draft.story).first()
        draft.published = edition = unchanged or _save_edition(fresh, draft, latest + 1)
        draft.save(update_fields=["published"])
    note_original(draft)
    return edition
