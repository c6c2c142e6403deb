"""Requests that did not arrive whole. They get a page that says why, and never reach a view."""

from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _

from casefiles.frame.errors import error_page, too_large
from casefiles.frame.middleware import Handler
from casefiles.frame.outage import outage_response

# The key in `request.META` under which the server leaves its reason for giving up on the body.
UNREAD = "suspects.unread"


class TooLarge(Exception):
    def __init__(self, limit: int) -> None:
        self.limit = limit


class Stalled(Exception):
    pass


def refuse_unread(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        match request.META.get(UNREAD):
            case None:
                return get_response(request)
            case TooLarge(limit=limit):
                return too_large(limit)
            case Stalled():
                explanation = _("The connection stalled, so none of it was saved. Go back and send it again.")
                return error_page(408, _("That form did not arrive whole"), explanation)
            case error:
                return outage_response(request, error)

    return middleware
