"""Who may see the hosts' pages, and the question asked before any of them spoils a case."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from urllib.parse import urljoin

from django.contrib.auth.decorators import login_required, permission_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from casefiles.scores.views.signing_in import keep_words

SPOILED = "spoiled-stories"

View = Callable[..., HttpResponse]


def signed_in(view: View) -> View:
    guarded = login_required(view)

    @never_cache
    @wraps(view)
    def keeping_words(request: HttpRequest, *arguments: Any, **named: Any) -> HttpResponse:
        if request.method == "POST" and not request.user.is_authenticated:
            return keep_words(request)
        response = guarded(request, *arguments, **named)
        if response.status_code == 405 and request.method == "GET":
            # A form's address, reloaded or come back to after signing in. Its page is one level up.
            return redirect(urljoin(request.path, ".."))
        return response

    return keeping_words


def for_hosts(right: str = "view") -> Callable[[View], View]:
    """A visitor is sent to sign in, and an account without that right over games is refused."""

    def decorate(view: View) -> View:
        rights = {"play.view_game", f"play.{right}_game"}
        return wraps(view)(signed_in(permission_required(rights, raise_exception=True)(view)))

    return decorate


def posted_change(request: HttpRequest) -> QueryDict | None:
    """A form's data, on a page that takes one right to look at and another to post to."""
    if request.method != "POST":
        return None
    if not request.user.has_perm("play.change_game"):
        raise PermissionDenied
    return request.POST


def has_agreed_to_spoilers(request: HttpRequest, story: str) -> bool:
    return story in request.session.get(SPOILED, [])


def agree_to_spoilers(request: HttpRequest, story: str) -> None:
    """It holds for this story and its translations, until the host signs out."""
    request.session[SPOILED] = sorted({*request.session.get(SPOILED, []), story})
