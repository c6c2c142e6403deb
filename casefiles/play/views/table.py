"""What a seat can GET."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from casefiles.cases.picture_store import picture_response
from casefiles.frame.addresses import public_address, qr_response
from casefiles.frame.middleware import browser_of
from casefiles.play import boxes
from casefiles.play.access import sitting_for
from casefiles.play.changes import changing
from casefiles.play.deck import page_key
from casefiles.play.forms import BoxSetUpForm
from casefiles.play.models import Visit
from casefiles.play.notices import Declined
from casefiles.play.regions import cards, stage
from casefiles.play.rooms import open_code
from casefiles.play.views.replies import is_htmx, reply, table_url


@require_safe
def table(request: HttpRequest, token: str) -> HttpResponse:
    """With htmx, this is also how a screen polls and catches up."""
    sitting = sitting_for(token)
    if not is_htmx(request):
        Visit.objects.get_or_create(browser=browser_of(request), seat_id=sitting.seat.id)
    return reply(request, sitting, {})


@require_safe
def read(request: HttpRequest, token: str, page: str) -> HttpResponse:
    """Show a page on this screen alone."""
    sitting = sitting_for(token)
    game, key = sitting.game, page_key(page)
    if not game.may_read(key):
        raise Http404
    reading = stage.page_part(game, cards.hand_of(game, sitting.seat), key, rereading=True)
    return reply(request, sitting, {"reader": {f"reading-{key}": reading}})


@require_safe
def picture(request: HttpRequest, token: str, page: str) -> HttpResponse:
    game, key = sitting_for(token).game, page_key(page)
    file = game.deck.picture_file(key) if game.may_read(key) else None
    if file is None:
        raise Http404
    return picture_response(request, file)


@require_safe
def search(request: HttpRequest, token: str) -> HttpResponse:
    sitting = sitting_for(token)
    words, kind = request.GET.get("q", "")[:200].strip(), request.GET.get("kind", "")
    return reply(
        request,
        sitting,
        {"found": cards.search(sitting.game, words, kind) if words or kind else {}},
        tab="cards",
    )


@require_safe
def envelope(request: HttpRequest, token: str) -> HttpResponse:
    sitting = sitting_for(token, table_only=True)
    sealed = {} if sitting.game.state.finished else {"envelope": stage.envelope_part(sitting.game)}
    return reply(request, sitting, {"reader": sealed})


@require_safe
@never_cache
def room_qr(request: HttpRequest, token: str, code: str) -> HttpResponse:
    if code != open_code(sitting_for(token, table_only=True).game):
        raise Http404
    return qr_response(public_address(request, reverse("play:join", args=[code])))


@csrf_exempt
@never_cache
def set_up_box(request: HttpRequest, token: str) -> HttpResponse:
    ticket, _, game = sitting_for(token, table_only=True)
    case = game.case
    if not case.boxed:
        raise Http404
    initial = {
        "questions": "\n".join(" ".join(question.text.split()) for question in case.questions),
        "limits": ", ".join(str(threshold.up_to) for threshold in case.thresholds[:-1]),
        "points": ", ".join(str(threshold.points) for threshold in case.thresholds),
    }
    form = BoxSetUpForm(request.POST if request.method == "POST" else None, initial=initial)
    if game.state.furthest:
        for name in ("limits", "points"):
            form.fields[name].widget.attrs["readonly"] = True
    if form.is_valid():
        try:
            with changing(game.id) as change:
                boxes.set_up(change, form.cleaned_data["questions"], form.thresholds)
            return redirect(table_url(ticket))
        except Declined as declined:
            form.add_error(None, declined.message)
    context = {"form": form, "seat": token, "title": case.title, "begun": bool(game.state.furthest)}
    return render(request, "play/set_up_box.html", context)
