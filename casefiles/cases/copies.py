"""Making a draft from another draft, or from one of its own editions."""

from dataclasses import replace
from itertools import count

from django.contrib.auth.models import User
from django.db import transaction

from casefiles.cases.draft_reader import read_draft
from casefiles.cases.draft_writer import write_draft
from casefiles.cases.editions import freeze, thaw
from casefiles.cases.models import Case, Edition
from casefiles.formats.limits import MAX_NAME

COPY = " (copy)"


@transaction.atomic
def duplicate(draft: Case, owner: User) -> Case:
    content = read_draft(draft)
    slugs = (f"{draft.slug[:85]}-copy{f'-{number}' if number > 1 else ''}" for number in count(1))
    slug = next(slug for slug in slugs if not Case.objects.filter(slug=slug).exists())
    case = replace(content.case, slug=slug, title=draft.title[: MAX_NAME - len(COPY)] + COPY)
    copy = Case(owner=owner, unlisted=draft.unlisted)
    write_draft(copy, replace(content, case=case))
    return copy


@transaction.atomic
def restore(draft: Case, edition: Edition) -> Edition:
    """Return the draft as it was, frozen, so that restoring loses nothing."""
    draft = Case.objects.select_for_update().get(pk=draft.pk)
    before = freeze(read_draft(draft), draft)
    content = thaw(edition)
    # The edition's slug may have gone to another case since.
    write_draft(draft, replace(content, case=replace(content.case, slug=draft.slug)))
    return before
