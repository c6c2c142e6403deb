"""The picture on a case's cover: its own, or else one drawn from its title."""

from functools import lru_cache

from django.http import HttpRequest, HttpResponse

from casefiles.cases.picture_store import PICTURE_POLICY, picture_response
from casefiles.drawing.emblem import cover_from
from casefiles.formats.pictures import CONTENT_TYPES
from casefiles.frame.middleware import POLICY_HEADER


def cover_response(request: HttpRequest, file: str | None, title: str) -> HttpResponse:
    """The caller has decided that this visitor may see the cover."""
    if file:
        return picture_response(request, file)
    headers = {"Cache-Control": "private, no-cache", POLICY_HEADER: PICTURE_POLICY}
    return HttpResponse(_drawn(title), content_type=CONTENT_TYPES["svg"], headers=headers)


@lru_cache(maxsize=256)
def _drawn(title: str) -> str:
    return cover_from(title).svg()
