"""Which cases a visitor can reach, and where each stands on the shelf."""

from secrets import compare_digest
from typing import NamedTuple

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from casefiles.cases.models import Case, Edition
from casefiles.rules.words import fold

HOUSE_SERIES = "Claire Harper"


class Published(NamedTuple):
    draft: Case
    edition: Edition


def published_case(slug: str, secret: str) -> Published:
    """An unlisted case looks like a missing one to anybody without its secret link."""
    case = get_object_or_404(Case.objects.select_related("published").defer("published__data"), slug=slug)
    if case.published is None or ((case.unlisted or secret) and not compare_digest(secret, case.secret)):
        raise Http404
    return Published(case, case.published)


def shelf_place(series: str, chapter: int | None) -> tuple[bool, bool, str, bool, float]:
    """The house's series is first, and its short cases stand by its tutorial. Elsewhere they come last."""
    is_guest = fold(series) != fold(HOUSE_SERIES)
    return (
        is_guest,
        not series,
        fold(series),
        is_guest and chapter is None,
        0.5 if chapter is None else chapter,
    )


def series_heading(series: str) -> str:
    if fold(series) == fold(HOUSE_SERIES):
        return _("The case files of Claire Harper")
    return series or _("Cases that stand alone")
