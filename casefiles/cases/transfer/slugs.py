"""Finding the draft that a command names."""

from difflib import get_close_matches

from django.core.management import CommandError

from casefiles.cases.models import Case


def draft_named(slug: str) -> Case:
    # Compared here, since an argument may hold bytes that the database would choke on.
    slugs = list(Case.objects.values_list("slug", flat=True))
    if slug in slugs:
        return Case.objects.get(slug=slug)
    near = get_close_matches(slug, slugs, n=1)
    advice = f"Did you mean '{near[0]}'?" if near else "Create it with importcase, or in the admin."
    raise CommandError(f"No case has the slug '{slug}'. {advice}")
