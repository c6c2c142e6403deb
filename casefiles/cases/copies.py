"""Making a draft from another draft, or from one of its own editions."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count

from django.contrib.auth.models import User
from django.db import transaction

from casefiles.cases.content import Content
from casefiles.cases.draft_reader import read_draft, revision
from casefiles.cases.draft_writer import write_draft
from casefiles.cases.editions import freeze, thaw
from casefiles.cases.models import Case, Edition
from casefiles.formats.limits import MAX_NAME

COPY = " (copy)"


def duplicate(draft: Case, owner: User) -> Case:
    return write_copy(draft, read_draft(draft), owner)


@transaction.atomic
def write_copy(draft: Case, content: Content, owner: User) -> Case:
    """`content` is what the draft holds, read before the lock was taken."""
    slugs = (f"{draft.slug[:85]}-copy{f'-{number}' if number > 1 else ''}" for number in count(1))
    slug = next(slug for slug in slugs if not Case.objects.filter(slug=slug).exists())
    case = replace(content.case, slug=slug, title=draft.title[: MAX_NAME - len(COPY)] + COPY)
    copy = Case(owner=owner, unlisted=draft.unlisted)
    write_draft(copy, replace(content, case=case))
    return copy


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

    def prepare() -> tuple[Edition, Content]:
        draft.refresh_from_db()
        held = read_draft(draft)
        return freeze(held, draft), change(held)

    seen = revision(draft)
    before, content = prepare()
    with transaction.atomic():
        draft.refresh_from_db(from_queryset=Case.objects.select_for_update())
        # Preparing a large case is slow, so it is done under the lock only if somebody has just saved.
        if revision(draft) != seen:
            before, content = prepare()
        write_draft(draft, content)
    return before
