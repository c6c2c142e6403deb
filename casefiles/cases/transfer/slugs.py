"""Finding the draft that a command names, and telling how to put it back."""

from difflib import get_close_matches

from django.core.management import CommandError

from casefiles.cases.models import Case, Edition


def draft_named(slug: str) -> Case:
    # Compared here, since an argument may hold bytes that the database would choke on.
    slugs = list(Case.objects.values_list("slug", flat=True))
    if slug in slugs:
        return Case.objects.get(slug=slug)
    near = get_close_matches(slug, slugs, n=1)
    advice = f"Did you mean '{near[0]}'?" if near else "Create it with importcase, or in the admin."
    raise CommandError(f"No case has the slug '{slug}'. {advice}")


def undo_hint(draft: Case, snapshot: Edition) -> str:
    return f"To undo this, run: suspects restorecase {draft.slug} {snapshot.pk}"
