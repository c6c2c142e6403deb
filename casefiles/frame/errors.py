"""Error pages in the app's own look. They use no database, which may be what failed."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _


def error_page(status: int, title: str, explanation: str) -> HttpResponse:
    page = render_to_string("frame/error.html", {"title": title, "explanation": explanation})
    return HttpResponse(page, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    explanation = _("It was damaged, too large, or sent to an address that this server does not answer to.")
    return error_page(400, _("That request could not be read"), explanation)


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
