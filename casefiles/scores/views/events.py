"""An event: the host's pages, the tables' way in, and the board."""

from itertools import islice
from typing import Any
from urllib.parse import urlsplit

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from casefiles.cases.picture_store import picture_response
from casefiles.frame.addresses import public_address, qr_response
from casefiles.frame.middleware import browser_of
from casefiles.play import events
from casefiles.play.deck import deck_for
from casefiles.play.forms import tidy_name
from casefiles.play.models import Event, Seat
from casefiles.play.views.replies import is_htmx
from casefiles.play.views.shelf import spine_of, start_from
from casefiles.rules.case import COVER
from casefiles.scores import ranking
from casefiles.scores.access import for_hosts
from casefiles.scores.forms import EventForm, EventStartForm
from casefiles.scores.statistics import percent
from casefiles.scores.views.leaderboards import ranked_rows

PAGE_SIZE = 20


def _event(**having: Any) -> Event:
    return get_object_or_404(Event.objects.select_related("edition").defer("edition__data"), **having)


def _entry_address(request: HttpRequest, event: Event) -> str:
    return public_address(request, reverse("scores:enter", args=[event.key]))


def _board(request: HttpRequest, event: Event) -> dict[str, Any]:
    """Counts and scores only: no question, answer or card."""
    size = deck_for(event.edition.digest).case.size
    games = event.games.filter(archived=False).order_by("started_at")
    tables = list(games.values("pk", "team", "drawn", "finished_at", "sealed"))
    boards = ranking.boards(game__event=event)
    ranked = iter(ranked_rows([entry for board in boards for entry in board.entries]))
    address = _entry_address(request, event)
    done = sum(table["finished_at"] is not None for table in tables)
    return {
        "event": event,
        "address": address,
        "local_only": urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1"),
        "started": len(tables),
        "done": done,
        "final": event.closed and done == len(tables),
        "boards": [(board.most, list(islice(ranked, len(board.entries)))) for board in boards],
        "playing": [
            {**table, "width": percent(min(table["drawn"], size), size)}
            for table in tables
            if table["sealed"] or table["finished_at"] is None
        ],
    }


@for_hosts()
def all_events(request: HttpRequest) -> HttpResponse:
    if request.method == "POST" and not request.user.has_perm("play.change_game"):
        raise PermissionDenied
    form = EventForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect("scores:event", Event.objects.create(**form.cleaned_data).pk)
    rows = Event.objects.order_by("-created_at").values(
        "pk", "name", "sealed", "created_at", "edition__title"
    )
    counted = rows.annotate(started=Count("games", filter=Q(games__archived=False)))
    page = Paginator(counted, PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "scores/events.html", {"form": form, "page": page})


@for_hosts()
@require_safe
def event(request: HttpRequest, event_id: int) -> HttpResponse:
    context = {**_board(request, _event(pk=event_id)), "hosting": True}
    return render(
        request, "scores/parts/event_state.html" if is_htmx(request) else "scores/event.html", context
    )


@for_hosts("change")
@require_POST
def run_event(request: HttpRequest, event_id: int) -> HttpResponse:
    _event(pk=event_id)
    if "open" in request.POST:
        events.open_solutions(event_id)
        messages.success(request, _("The seal is broken. Each table sees the solution once it has finished."))
    elif "close" in request.POST or "reopen" in request.POST:
        events.set_entry(event_id, closed="close" in request.POST)
    return redirect("scores:event", event_id)


@for_hosts("delete")
def delete_event(request: HttpRequest, event_id: int) -> HttpResponse:
    doomed = _event(pk=event_id)
    if request.method != "POST":
        return render(request, "scores/delete_event.html", {"event": doomed})
    with transaction.atomic():
        # Nobody could break the seal afterwards.
        events.open_solutions(event_id)
        doomed.delete()
    messages.success(request, _("The event has been deleted. Its games are still in the list."))
    return redirect("scores:events")


@never_cache
def enter(request: HttpRequest, key: str) -> HttpResponse:
    event = _event(key=key)
    own = Seat.objects.filter(visits__browser=browser_of(request), game__event=event, removed=False)
    form = EventStartForm(request.POST if request.method == "POST" else None, event)
    if form.is_bound:
        with transaction.atomic():
            # Under the lock, so that no table slips in sealed just as the seal is broken.
            now = events.locked(event.pk)
            team = tidy_name(request.POST.get("team", "").replace("\0", ""))
            if again := own.filter(game__team=team, game__archived=False).first():
                return redirect("play:table", again.token)
            if form.is_valid() and not now.closed:
                response = start_from(request, event.edition, form, event=now, sealed=now.sealed)
                events.table_started(now)
                return response
            event.closed = now.closed
    context = {
        "event": event,
        "spine": spine_of(event.edition.slug, deck_for(event.edition.digest)),
        "form": form,
        "own_seats": own.values_list("token", "game__team"),
    }
    return render(request, "scores/enter.html", context)


@require_safe
def cover(request: HttpRequest, key: str) -> HttpResponse:
    file = deck_for(_event(key=key).edition.digest).picture_file(COVER)
    if file is None:
        raise Http404
    return picture_response(request, file)


@require_safe
@never_cache
def board(request: HttpRequest, key: str) -> HttpResponse:
    context = _board(request, _event(key=key))
    return render(
        request, "scores/parts/event_state.html" if is_htmx(request) else "scores/board.html", context
    )


@require_safe
def entry_qr(request: HttpRequest, key: str) -> HttpResponse:
    return qr_response(_entry_address(request, _event(key=key)))
