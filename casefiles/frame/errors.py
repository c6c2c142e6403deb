"""Error pages in the app's own look. They use no database, which may be what failed."""

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from casefiles.frame.limits import MEGABYTE


def error_page(status: int, title: str, explanation: str) -> HttpResponse:
    page = render_to_string("frame/error.html", {"title": title, "explanation": explanation})
    return HttpResponse(page, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, TooManyFilesSent):
        files = _("A form can carry at most %(limit)s files. Send fewer at a time, or put them in one zip.")
        return _over_limit(files, settings.DATA_UPLOAD_MAX_NUMBER_FILES)
    if isinstance(exception, TooManyFieldsSent):
        fields = _("A form can carry at most %(limit)s fields.")
        return _over_limit(fields, settings.DATA_UPLOAD_MAX_NUMBER_FIELDS)
    if isinstance(exception, RequestDataTooBig):
        text = _("A form can carry at most %(limit)s MB, apart from its files.")
        return _over_limit(text, settings.DATA_UPLOAD_MAX_MEMORY_SIZE / MEGABYTE)
    explanation = _("It was damaged, too large, or sent to an address that this server does not answer to.")
    return error_page(400, _("That request could not be read"), explanation)


def too_large(limit_in_bytes: int) -> HttpResponse:
    return _over_limit(_("This form can carry at most %(limit)s MB in all."), limit_in_bytes / MEGABYTE)


def _over_limit(rule: str, limit: float) -> HttpResponse:
    stated = rule % {"limit": number_format(f"{limit:g}", force_grouping=True)}
    advice = _("None of it was saved. Go back to change it.")
    return error_page(413, _("That is too much at once"), f"{stated} {advice}")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(403, _("This door is locked"), _("You do not have permission to do that."))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    explanation = _(
        "Go back, copy anything you typed, reload the page and try again. Cookies must be allowed."
    )
    return error_page(403, _("That form has gone stale"), explanation)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(404, _("The trail ends here"), _("There is nothing at this address, or nothing yet."))


def too_many_games() -> HttpResponse:
    explanation = _("Too many games have been started from your address in the last hour. Try again later.")
    return error_page(429, _("Not so fast"), explanation)
