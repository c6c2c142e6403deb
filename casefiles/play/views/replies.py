"""Answering a seat: with an update for htmx, and with the whole table for a plain request."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import get_language

from casefiles.play.access import Sitting, Ticket
from casefiles.play.deck import page_key
from casefiles.play.modes import COMMENTS
from casefiles.play.notebook import new_note_key
from casefiles.play.regions.event import own_held_back
from casefiles.play.regions.parts import Regions
from casefiles.play.snapshot import NoteView, Snapshot
from casefiles.play.updates import page_regions, update_html


def is_htmx(request: HttpRequest) -> bool:
    return bool(request.htmx)  # type: ignore[attr-defined]


def reply(
    request: HttpRequest, sitting: Sitting, own: Regions, before: Snapshot | None = None, tab: str = ""
) -> HttpResponse:
    """`own` regions are for this screen alone. `before` is a version that the screen may still show."""
    ticket, game = sitting.ticket, sitting.game
    own = own_held_back(game, own)
    if is_htmx(request):
        on_screen = request.headers.get("X-Version")
        shown = next((one for one in (game, before) if one and str(one.version) == on_screen), None)
        response = HttpResponse(update_html(ticket, shown, game, get_language(), own))
    else:
        response = _whole_table(request, sitting, own, tab or request.GET.get("tab", ""))
    response["Cache-Control"] = "no-store"
    return response


def _whole_table(request: HttpRequest, sitting: Sitting, own: Regions, tab: str) -> HttpResponse:
    ticket, seat, game = sitting
    panels = {panel.name: panel for panel in (*game.mode.panels, *[COMMENTS] * game.is_trial)}
    chosen = panels.get(tab) or (panels["questions"] if game.state.finished else game.mode.tabs[0])
    about = page_key(request.GET.get("about", ""))
    blank = NoteView(new_note_key(), "", "", about if isinstance(about, int) else None)
    context = {
        "seat": ticket.token,
        "name": seat.name,
        "is_table": seat.is_table,
        "title": game.case.title,
        "language": game.case.language,
        "mode": game.mode,
        "playtest": game.playtest,
        "is_trial": game.is_trial,
        "panels": panels.values(),
        "version": game.version,
        "tab": chosen.name,
        "view": chosen.view_name,
        "panelled": bool(chosen.template),
        "front": "panel" if tab in panels else "stage",
        "draft": next((note for note in game.notes if note.key == request.GET.get("note")), blank),
        "regions": page_regions(ticket, game, own, get_language()),
    }
    return render(request, f"play/{game.mode.name}/table.html", context)


def table_url(ticket: Ticket, tab: str = "") -> str:
    return reverse("play:table", args=[ticket.token]) + (f"?tab={tab}" if tab else "")
