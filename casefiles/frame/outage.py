"""When the server fails a request: say why, show what was typed, offer to send it again."""

import errno
import re
import sqlite3
import sys
from collections.abc import Callable
from contextlib import suppress

from django.core.exceptions import SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.http.multipartparser import MultiPartParserError
from django.template.loader import render_to_string
from django.utils.log import log_response
from django.utils.translation import gettext as _
from django_htmx.http import trigger_client_event

from casefiles.frame.damage import how_to_recover, is_damage, sqlite_code

RETRY_SECONDS = 5
NO_ROOM = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS}
POSTGRESQL_DISK_FULL = "53100"
# Fields that a page fills in by itself, with something other than a number.
NOT_TYPED = re.compile(
    r"csrfmiddlewaretoken|seen|key|choice|shown|next|version|_.*|initial-.*|.*__prefix__.*"
)
WRITING = ("text", "writing")


def is_disk_trouble(error: BaseException | None) -> bool:
    if isinstance(error, OperationalError):
        in_sqlite = sqlite_code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
        return in_sqlite or getattr(error.__cause__, "sqlstate", "") == POSTGRESQL_DISK_FULL
    return isinstance(error, OSError) and error.errno in NO_ROOM


def is_outage(error: BaseException | None) -> bool:
    if is_damage(error):
        return True
    if isinstance(error, OperationalError | InterfaceError):
        # SQLite also files faulty SQL under OperationalError, and that is a bug.
        return sqlite_code(error) != sqlite3.SQLITE_ERROR
    return is_disk_trouble(error)


class OutageMiddleware:
    """Answers an outage in a view with 503 and one line in the log, instead of a traceback each time."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return outage_response(request, error) if is_outage(error) else None


def outage_response(request: HttpRequest, error: BaseException) -> HttpResponse:
    response = _outage_page(request, error)
    cause = " ".join((how_to_recover(error) if is_damage(error) else str(error)).split())
    log_response("Unavailable: %s: %s", request.path, cause, response=response, request=request)
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    """Django's last resort, which also gets the outages that strike outside a view."""
    if is_outage(error := sys.exception()):
        return _outage_page(request, error)
    return _page(request, 500, _("Something went wrong"), _("The fault is ours and has been logged."))


def _outage_page(request: HttpRequest, error: BaseException | None) -> HttpResponse:
    if is_damage(error):
        title = _("The server’s database is damaged")
        explanation = _(
            "Some of what was saved may be lost. Ask whoever runs the server to stop it and restore a "
            "backup, with “suspects restore FILE --overwrite”."
        )
    elif is_disk_trouble(error) or isinstance(error, OSError):
        title = _("The server has no room to save")
        explanation = _(
            "Its disk is full or cannot be written to. Everything saved before is safe. "
            "Ask whoever runs it to make room, then try again."
        )
    else:
        title = _("The case files are out of reach")
        explanation = _(
            "The server cannot reach its database just now. Everything saved before is safe. "
            "Try again in a moment."
        )
    response = _page(request, 503, title, explanation)
    response["Retry-After"] = RETRY_SECONDS
    return response


def _page(request: HttpRequest, status: int, title: str, explanation: str) -> HttpResponse:
    """Rendered without the request, whose user and session are in the database."""
    posted: list[tuple[str, str]] = []
    has_files = False
    # Reading the form may be the very thing that failed.
    with suppress(OSError, MultiPartParserError, SuspiciousOperation):
        posted = [(name, value) for name, values in request.POST.lists() for value in values]
        has_files = bool(request.FILES)
    fields = [(name, value) for name, value in posted if "password" not in name]
    context = {
        "title": title,
        "explanation": explanation,
        "was_post": request.method == "POST",
        "typed": [(_label(name), value, _rows(value)) for name, value in fields if _was_typed(name, value)],
        # The form's own CSRF token goes back with it: a fresh one would vouch for a forged request.
        "fields": fields if fields == posted and not has_files else [],
    }
    response = HttpResponse(render_to_string("frame/outage.html", context), status=status)
    response["Cache-Control"] = "no-store"
    # For the table's script, which shows no page that comes with an error.
    return trigger_client_event(response, "outage", {"message": f"{title}. {explanation}"})


def _was_typed(name: str, value: str) -> bool:
    if not value.strip() or NOT_TYPED.fullmatch(name):
        return False
    return name.endswith(WRITING) or not (value.isdecimal() or value == "on")


def _rows(value: str) -> int:
    return 8 if len(value) > 200 else 3 if len(value) > 30 else 1


def _label(name: str) -> str:
    """From a field's name, such as `actions-0-label`, since its form is not at hand."""
    if name in WRITING:
        return _("What you wrote")
    words = (
        str(int(word) + 1) if re.fullmatch(r"[0-9]{1,4}", word) else word for word in re.split(r"[-_]", name)
    )
    return " ".join(words).capitalize()
