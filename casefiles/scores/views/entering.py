"""An event's public pages: the tables' way in, the way back in, and the board."""

from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from casefiles.cases.covers import cover_response
from casefiles.cases.picture_store import picture_response
from casefiles.frame.addresses import qr_response
from casefiles.frame.errors import error_page, too_many_games
from casefiles.frame.limits import NEW_GAMES, WRONG_ROOM_CODES
from casefiles.frame.middleware import browser_of
from casefiles.play import events, narration, rescues
from casefiles.play.deck import deck_for
from casefiles.play.models import Event, Game, Seat
from casefiles.play.starting import knows_story
from casefiles.play.views.replies import is_htmx
from casefiles.play.views.shelf import spine_of, start_from
from casefiles.rules.case import COVER
from casefiles.scores import reveal
from casefiles.scores.entry_forms import EventStartForm, LeagueStartForm, RescueForm
from casefiles.scores.event_board import EventBoard
from casefiles.scores.views.events import entry_address, event_or_404


def _too_many_codes() -> HttpResponse:
    explanation = _("Too many wrong codes have come from your address. Wait five minutes.")
    return error_page(429, _("Not so fast"), explanation)


def _own_seats(request: HttpRequest, event: Event) -> QuerySet[Seat]:
    return Seat.objects.filter(
        visits__browser=browser_of(request), removed=False, game__event=event, game__archived=False
    )


def _start_form(request: HttpRequest, event: Event) -> EventStartForm:
    own = Game.objects.filter(seats__in=_own_seats(request, event).filter(is_table=True))
    unplayed = own.filter(finished_at=None).exclude(moves__kind="draw").order_by("started_at").last()
    form_class = LeagueStartForm if event.league_id else EventStartForm
    return form_class(request.POST if request.method == "POST" else None, event, unplayed)


@never_cache
def enter(request: HttpRequest, key: str) -> HttpResponse:
    event = event_or_404(key=key)
    form = _start_form(request, event)
    if form.is_bound:
        if event.league_id and WRONG_ROOM_CODES.is_spent(request):
            return _too_many_codes()
        with transaction.atomic():
            # Under the lock, so that no table slips in sealed just as the seal is broken.
            event = events.locked(event.pk)
            form = _start_form(request, event)
            if again := _own_seats(request, event).filter(game__team=form.typed_team).first():
                return redirect("play:table", again.token)
            # A false start may have taken the last place.
            if form.is_valid() and (not event.closed or (form.replaced and event.may_reopen)):
                return _start_table(request, event, form)
        if form.has_error("team", "unknown"):
            WRONG_ROOM_CODES.record(request)
    context = {
        "event": event,
        "spine": spine_of(event.edition.slug, deck_for(event.edition.digest)),
        "form": form,
        "may_start": not event.closed or (form.unplayed and event.may_reopen),
        "is_replay": knows_story(browser_of(request), event.edition.story),
        "own_seats": _own_seats(request, event).values_list("token", "game__team"),
    }
    return render(request, "scores/enter.html", context)


def _start_table(request: HttpRequest, event: Event, form: EventStartForm) -> HttpResponse:
    if NEW_GAMES.is_spent(request):
        return too_many_games()
    if form.replaced:
        events.withdraw(form.replaced.pk)
    options = {"event": event, "sealed": event.sealed, "league_team": form.league_team}
    response = start_from(request, event.edition, form, **options)
    events.table_started(event)
    return response


@never_cache
def rescue(request: HttpRequest, key: str) -> HttpResponse:
    event = event_or_404(key=key)
    form = RescueForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        if WRONG_ROOM_CODES.is_spent(request):
            return _too_many_codes()
        if table := rescues.redeem(event, form.cleaned_data["code"], browser_of(request)):
            return redirect("play:table", table.token)
        WRONG_ROOM_CODES.record(request)
        form.add_error("code", _("That code is wrong, used or out of date. Ask the host for a new one."))
    own_seats = _own_seats(request, event).values_list("token", "game__team")
    return render(request, "scores/rescue.html", {"event": event, "form": form, "own_seats": own_seats})


@require_safe
def cover(request: HttpRequest, key: str) -> HttpResponse:
    deck = deck_for(event_or_404(key=key).edition.digest)
    return cover_response(request, deck.picture_file(COVER), deck.case.title)


@require_safe
def scene_picture(request: HttpRequest, key: str, scene: int) -> HttpResponse:
    event = event_or_404(key=key)
    file = reveal.has_told(event, scene) and narration.scene_file(deck_for(event.edition.digest), scene)
    if not file:
        raise Http404
    return picture_response(request, file)


@require_safe
@never_cache
def board(request: HttpRequest, key: str) -> HttpResponse:
    """During the reveal, the board shows that instead."""
    event = event_or_404(key=key)
    context = {"event": event, "address": entry_address(request, event)} | (
        {"slide": reveal.present_slide(event)} if event.revealing else {"board": EventBoard(event)}
    )
    return render(
        request, "scores/parts/big_screen.html" if is_htmx(request) else "scores/board.html", context
    )


@require_safe
def entry_qr(request: HttpRequest, key: str) -> HttpResponse:
    return qr_response(entry_address(request, event_or_404(key=key)))
