"""Making a draft from another draft, or from one of its own editions."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count

from django.contrib.auth.models import User
from django.db import transaction

from casefiles.cases.content import Content
from casefiles.cases.draft_reader import read_draft, revision
from casefiles.cases.draft_writer import Rewrite
from casefiles.cases.editions import freeze, thaw
from casefiles.cases.models import Case, Edition
from casefiles.formats.limits import MAX_NAME

COPY = " (copy)"


def duplicate(draft: Case, owner: User) -> Case:
    return save_copy(draft, copy_of(draft, read_draft(draft), owner))


def copy_of(draft: Case, content: Content, owner: User) -> Rewrite:
    """`content` is what the draft holds."""
    case = replace(content.case, title=draft.title[: MAX_NAME - len(COPY)] + COPY)
    return Rewrite(Case(owner=owner, unlisted=draft.unlisted), replace(content, case=case))


@transaction.atomic
def save_copy(draft: Case, copy: Rewrite) -> Case:
    slugs = (f"{draft.slug[:85]}-copy{f'-{number}' if number > 1 else ''}" for number in count(1))
    copy.save(next(slug for slug in slugs if not Case.objects.filter(slug=slug).exists()))
    return copy.draft


def restore(draft: Case, edition: Edition) -> Edition:
    """Return the draft as it was, frozen, so that restoring loses nothing."""
    draft = Case.objects.get(pk=draft.pk)
    content = thaw(edition)
    # The edition's slugs may have gone to other cases since.
    case = replace(content.case, slug=draft.slug, translation_of=draft.translation_of)
    return replace_draft(draft, replace(content, case=case))


def replace_draft(draft: Case, content: Content) -> Edition:
    """Write `content` over the draft, and return a snapshot of what it held."""
    return rewrite_draft(draft, lambda _held: content)


def rewrite_draft(draft: Case, change: Callable[[Content], Content]) -> Edition:
    """Write over the draft what `change` makes of it, and return a snapshot of what it held."""

    while True:
        seen = revision(draft)
        draft.refresh_from_db()
        held = read_draft(draft)
        before, rewrite = freeze(held, draft), Rewrite(draft, change(held))
        with transaction.atomic():
            draft.refresh_from_db(from_queryset=Case.objects.select_for_update())
            # Or else somebody has just saved, and the snapshot must hold their work too.
            if revision(draft) == seen:
                rewrite.save()
                return before
