"""A host's events, and the page from which one is run."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from casefiles.frame.addresses import public_address
from casefiles.play import boxes, evening, events
from casefiles.play.batches import change_each
from casefiles.play.changes import Change
from casefiles.play.deck import deck_for
from casefiles.play.forms.boxes import BoxSetUpForm
from casefiles.play.models import Event
from casefiles.play.notices import Declined
from casefiles.play.views.replies import is_htmx
from casefiles.scores.access import for_hosts, posted_change
from casefiles.scores.event_board import EventBoard
from casefiles.scores.event_forms import EventForm, ExtendForm, MessageForm
from casefiles.scores.views.asking import ask_first, is_sure, seal_warning

PAGE_SIZE = 20

# By the name of the button.
ACTIONS: dict[str, Callable[[int], None]] = {
    "start": evening.start,
    "pause": evening.pause,
    "resume": evening.resume,
    "unsay": partial(evening.announce, message=""),
    "collect": evening.call_for_sheets,
    "call_off": evening.call_off,
    "declare": evening.declare,
    "open": events.open_solutions,
    "close": partial(events.set_entry, closed=True),
    "reopen": partial(events.set_entry, closed=False),
}
# By the name of the field, for the steps that take a value.
FORMS: dict[str, type[MessageForm | ExtendForm]] = {"message": MessageForm, "extend": ExtendForm}


def event_or_404(**having: Any) -> Event:
    return get_object_or_404(Event.objects.select_related("edition").defer("edition__data"), **having)


def entry_address(request: HttpRequest, event: Event) -> str:
    return public_address(request, reverse("scores:enter", args=[event.key]))


@for_hosts()
def all_events(request: HttpRequest) -> HttpResponse:
    form = EventForm(posted_change(request), initial={"league": request.GET.get("league")})
    if form.is_valid():
        return redirect("scores:event", form.save().pk)
    rows = Event.objects.order_by("-created_at").values(
        "pk", "name", "sealed", "created_at", "edition__title"
    )
    counted = rows.annotate(started=Count("games", filter=Q(games__archived=False)))
    page = Paginator(counted, PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "scores/events.html", {"form": form, "page": page})


@for_hosts()
@require_safe
def event(request: HttpRequest, event_id: int) -> HttpResponse:
    shown = event_or_404(pk=event_id)
    context = {
        "event": shown,
        "board": EventBoard(shown, public=False),
        "address": entry_address(request, shown),
        "hosting": True,
        "form": MessageForm(),
    }
    return render(
        request, "scores/parts/event_desk.html" if is_htmx(request) else "scores/event.html", context
    )


@for_hosts("change")
@require_POST
def run_event(request: HttpRequest, event_id: int) -> HttpResponse:
    event, back = event_or_404(pk=event_id), reverse("scores:event", args=[event_id])
    action = next((name for name in (*ACTIONS, *FORMS) if name in request.POST), None)
    if not is_sure(request) and (question := _question_before(action, event)):
        return ask_first(request, *question, back)
    try:
        if action in ACTIONS:
            ACTIONS[action](event_id)
        elif action in FORMS:
            form = FORMS[action](request.POST)
            if not form.is_valid():
                return render(request, "scores/amend.html", {"form": form, "title": event.name, "back": back})
            form.save(event)
    except Declined as declined:
        messages.error(request, declined.message)
    if action == "open":
        messages.success(request, _("The seal is broken. Each table sees the solution once it has finished."))
    return redirect(back)


def _question_before(action: str | None, event: Event) -> tuple[str, str, str] | None:
    """A question, a warning and a button, where a usually harmless step is not."""
    if action == "close" and event.opens_by_itself and events.all_done(event):
        return _("Close entry and break the seal?"), seal_warning(), _("Close entry")
    seen = event.games.filter(sealed=False).exclude(finished_at=None)
    if action == "reopen" and event.may_reopen and seen.exists():
        warning = _("Some tables have seen the solution. A table that enters now could have heard it.")
        return _("Reopen entry?"), warning, _("Reopen entry")
    return None


@for_hosts("change")
def questions(request: HttpRequest, event_id: int) -> HttpResponse:
    """A boxed event's questions and thresholds, for every table."""
    event = event_or_404(pk=event_id)
    if not event.edition.boxed:
        raise Http404
    initial = BoxSetUpForm.initial_for(deck_for(event.edition.digest).case)
    form = BoxSetUpForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        try:
            _set_questions(event, form)
        except Declined as declined:
            form.add_error(None, declined.message)
        else:
            messages.success(request, _("Every table has these questions."))
            return redirect("scores:event", event_id)
    back = reverse("scores:event", args=[event_id])
    context = {"form": form, "title": _("The questions for all tables"), "about": event.name, "back": back}
    return render(request, "scores/amend.html", context)


def _set_questions(event: Event, form: BoxSetUpForm) -> None:
    """Raises Declined, and changes nothing, if some table has gone too far for them."""
    wordings, thresholds = form.cleaned_data["questions"], form.thresholds
    tables = events.tables_of(event).values_list("pk", flat=True)
    change_each(
        tables.filter(move_count__gt=0), lambda one: boxes.require_room_for(one.now, wordings, thresholds)
    )
    edition = boxes.set_up_edition(event.edition, wordings, thresholds)
    with events.directing(event.pk) as now:
        now.edition, now.host_set_questions = edition, True

    def adopt(change: Change) -> None:
        boxes.require_room_for(change.now, wordings, thresholds)
        change.use_edition(edition)

    change_each(tables.exclude(edition=edition), adopt)


@for_hosts("delete")
def delete_event(request: HttpRequest, event_id: int) -> HttpResponse:
    doomed = event_or_404(pk=event_id)
    if request.method != "POST":
        return render(request, "scores/delete_event.html", {"event": doomed})
    with transaction.atomic():
        # Nobody could break the seal afterwards.
        events.open_solutions(event_id)
        doomed.delete()
    messages.success(request, _("The event has been deleted. Its games are still in the list."))
    return redirect("scores:events")
