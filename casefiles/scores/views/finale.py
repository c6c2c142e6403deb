"""The end of an event, for its host: marking the answers, and the reveal."""

from itertools import groupby
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from casefiles.cases.faces import prose
from casefiles.play.briefing import ranks_are_fixed
from casefiles.play.deck import deck_for
from casefiles.play.models import Event
from casefiles.play.notices import Declined
from casefiles.play.views.replies import is_htmx
from casefiles.scores import marking, reveal
from casefiles.scores.access import for_hosts
from casefiles.scores.event_board import EventBoard
from casefiles.scores.views.asking import spoiler_warning
from casefiles.scores.views.events import event_or_404


@for_hosts("change")
def mark_answers(request: HttpRequest, event_id: int) -> HttpResponse:
    event = event_or_404(pk=event_id)
    if warning := spoiler_warning(request, event.edition, reverse("scores:event", args=[event_id])):
        return warning
    if request.method != "POST":
        context = {"event": event, "board": EventBoard(event), "questions": _questions(event)}
        return render(request, "scores/marking.html", context)
    verdict = "right" if "right" in request.POST else "wrong"
    key, refusal = request.POST.get(verdict, ""), ""
    try:
        _mark(event, key, verdict, request.user.get_username())
    except Declined as declined:
        refusal = declined.message
    if not request.accepts("text/html"):
        return JsonResponse({"refusal": refusal})
    if refusal:
        messages.error(request, refusal)
    return redirect(request.path)


def _mark(event: Event, key: str, verdict: str, host: str) -> None:
    if event.declared_at:
        raise ranks_are_fixed()
    group = next((group for group in marking.groups_of(event) if group.key == key), None)
    if group is None:
        raise Declined(_("No table at this event has that answer any more."))
    marking.mark(event, group, verdict, host)


def _questions(event: Event) -> list[dict[str, Any]]:
    case = deck_for(event.edition.digest).case
    # A table may have given its box more questions than the event has.
    known = dict(enumerate(case.questions, 1))
    groups = sorted(marking.groups_of(event), key=lambda group: group.question)
    return [
        {
            "number": number,
            "text": known[number].text if number in known else "",
            "truth": prose(case, known[number].answer) if number in known else "",
            "language": case.language,
            "groups": [(one.key, one.text, str(one.tables), one.verdict) for one in members],
        }
        for number, members in groupby(groups, lambda group: group.question)
    ]


@for_hosts("change")
def tell(request: HttpRequest, event_id: int) -> HttpResponse:
    """The big screen's slide, with the buttons that move it. Each names its slide, so twice is once."""
    event, back = event_or_404(pk=event_id), reverse("scores:event", args=[event_id])
    if (slide := _slide_asked_for(request, event)) is not None:
        try:
            reveal.go_to(event_id, slide, begin="begin" in request.POST)
        except Declined as declined:
            messages.error(request, declined.message)
        return redirect(request.path)
    if not event.revealing:
        return redirect("scores:board", event.key) if event.declared_at else redirect(back)
    context = {"event": event, "slide": reveal.present_slide(event)}
    return render(request, "scores/parts/telling.html" if is_htmx(request) else "scores/reveal.html", context)


def _slide_asked_for(request: HttpRequest, event: Event) -> int | None:
    if "begin" in request.POST:
        return event.slide
    if "end" in request.POST:
        return len(reveal.slides_of(event))
    typed = request.POST.get("slide", "")
    return int(typed) if typed.isdecimal() and len(typed) < 6 else None
