"""Coming back to a game, taking it to another device, and taking it off the shelf."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from casefiles.frame.addresses import public_address, qr_response
from casefiles.frame.middleware import browser_of
from casefiles.play import visits
from casefiles.play.access import sitting_for
from casefiles.play.regions.parts import part
from casefiles.play.regions.recap import story_so_far
from casefiles.play.views.replies import reply, table_url


@require_safe
def recap(request: HttpRequest, token: str) -> HttpResponse:
    sitting = sitting_for(token)
    return reply(request, sitting, {"reader": story_so_far(sitting.game, sitting.seat)})


@require_safe
def moving(request: HttpRequest, token: str) -> HttpResponse:
    sitting = sitting_for(token, table_only=True)
    return reply(request, sitting, {"reader": {"moving": part("moving", address=settings.PUBLIC_URL)}})


@require_safe
@never_cache
def table_qr(request: HttpRequest, token: str) -> HttpResponse:
    return qr_response(public_address(request, table_url(sitting_for(token, table_only=True).ticket)))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def forget(request: HttpRequest, token: str) -> HttpResponse:
    ticket, seat, game = sitting_for(token)
    if request.method == "POST":
        visits.forget(browser_of(request), seat.id)
        return redirect("play:shelf")
    context = {
        "title": game.case.title,
        "language": game.case.language,
        "team": game.team,
        "address": public_address(request, table_url(ticket)),
    }
    return render(request, "play/forget.html", context)
