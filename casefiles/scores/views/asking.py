"""The questions that a host is asked before a page spoils a case, or a step cannot be undone."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from casefiles.cases.models import Edition
from casefiles.scores.access import agree_to_spoilers, has_agreed_to_spoilers


def is_sure(request: HttpRequest) -> bool:
    return "sure" in request.POST


def ask_first(request: HttpRequest, question: str, warning: str, button: str, back: str) -> HttpResponse:
    """A page whose button posts the same fields again, with `sure`."""
    fields = [(name, values) for name, values in request.POST.lists() if name != "csrfmiddlewaretoken"]
    context = {"question": question, "warning": warning, "button": button, "back": back, "fields": fields}
    return render(request, "scores/ask_first.html", context)


def seal_warning() -> str:
    return _(
        "No other table is still playing, so they will all see the solution at once. This cannot be undone."
    )


def spoiler_warning(request: HttpRequest, edition: Edition, back: str) -> HttpResponse | None:
    """None once the host has agreed."""
    if "spoilers" in request.POST:
        agree_to_spoilers(request, edition.story)
        return redirect(request.get_full_path())
    if has_agreed_to_spoilers(request, edition.story):
        return None
    return render(request, "scores/spoilers.html", {"title": edition.title, "back": back})
