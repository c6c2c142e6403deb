"""Answering a seat: with an update for htmx, and with the whole table for a plain request."""

from collections.abc import Callable
from functools import wraps

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from casefiles.play.access import Sitting, Ticket, seat_in, sitting_for, ticket_for
from casefiles.play.changes import Change, changing
from casefiles.play.deck import page_key
from casefiles.play.models import Game
from casefiles.play.notebook import new_note_key
from casefiles.play.notices import Declined, declined_for
from casefiles.play.regions.parts import Regions, part
from casefiles.play.regions.stage import envelope_part
from casefiles.play.snapshot import NoteView, SeatView, Snapshot
from casefiles.play.updates import page_regions, update_html
from casefiles.rules.moves import Refusal

TABS = ("leads", "cards", "compare", "notes", "questions", "players")
BOX_TABS = ("cards", "notes", "questions", "players")


class Fields:
    """A request's form fields. A damaged one declines the request, and names itself."""

    def __init__(self, request: HttpRequest) -> None:
        self.posted = request.POST
        # What the reply should tell the page's script.
        self.headers: dict[str, str] = {}

    def __contains__(self, name: str) -> bool:
        return name in self.posted

    def text(self, name: str) -> str:
        return str(self.posted.get(name, "")).replace("\r\n", "\n").replace("\0", "").strip()

    def optional_number(self, name: str) -> int | None:
        return self.number(name) if self.text(name) else None

    def number(self, name: str) -> int:
        key = page_key(self.text(name))
        if isinstance(key, str):
            raise Declined(_("“%(typed)s” is not a whole number.") % {"typed": key[:40]})
        return key

    def flag(self, name: str) -> bool:
        return self.text(name) not in ("", "0")


def _private(response: HttpResponse) -> HttpResponse:
    response["Cache-Control"] = "no-store"
    return response


def is_htmx(request: HttpRequest) -> bool:
    return bool(request.htmx)  # type: ignore[attr-defined]


def reply(
    request: HttpRequest, sitting: Sitting, own: Regions, before: Snapshot | None = None, tab: str = ""
) -> HttpResponse:
    """`before` is a version that the screen may already show; by default the present one."""
    ticket, game = sitting.ticket, sitting.game
    if not is_htmx(request):
        return _private(_whole_table(request, sitting, own, tab))
    on_screen = request.headers.get("X-Version")
    shown = next((one for one in (game, before) if one and str(one.version) == on_screen), None)
    return _private(HttpResponse(update_html(ticket, shown, game, get_language(), own)))


def _whole_table(request: HttpRequest, sitting: Sitting, own: Regions, tab: str) -> HttpResponse:
    ticket, seat, game = sitting
    tabs = BOX_TABS if game.case.boxed else TABS
    tab = tab or request.GET.get("tab", "")
    about = page_key(request.GET.get("about", ""))
    blank = NoteView(new_note_key(), "", "", about if isinstance(about, int) else None)
    context = {
        "seat": ticket.token,
        "name": seat.name,
        "is_table": seat.is_table,
        "title": game.case.title,
        "language": game.case.language,
        "boxed": game.case.boxed,
        "playtest": game.playtest,
        "version": game.version,
        "tab": tab if tab in tabs else "questions" if game.state.finished else tabs[0],
        "front": "panel" if tab in tabs else "stage",
        "draft": next((note for note in game.notes if note.key == request.GET.get("note")), blank),
        "regions": page_regions(ticket, game, own, get_language()),
    }
    return render(request, "play/table.html", context)


def _decline(request: HttpRequest, sitting: Sitting, declined: Declined, tab: str) -> HttpResponse:
    if declined.offer == "envelope":
        return reply(request, sitting, {"reader": {"envelope": envelope_part(sitting.game)}})
    # With scripts the text is still in its box; without, the notice is where it survives.
    kept = "" if is_htmx(request) or declined.offer else Fields(request).text("text")
    notice = part("notice", message=declined.message, offer=declined.offer, kept=kept, **declined.details)
    response = reply(request, sitting, {"notice": {"message": notice}}, tab=tab)
    response["X-Declined"] = declined.offer or "yes"
    return response


Act = Callable[[Change, SeatView, Fields], None]


def seat_action(tab: str = "", table_only: bool = False) -> Callable[[Act], Callable[..., HttpResponse]]:
    """Make a POST view of a function that changes the game. A plain POST then leads to `tab`."""

    def decorate(act: Act) -> Callable[..., HttpResponse]:
        # The seat's token is in the address, so a forged request would need the very secret it is after.
        @csrf_exempt
        @wraps(act)
        def view(request: HttpRequest, token: str) -> HttpResponse:
            ticket, fields = ticket_for(token), Fields(request)
            if request.method != "POST":
                # Without scripts, a refusal leaves the browser at this address.
                return redirect(table_url(sitting_for(token, table_only).ticket, tab))
            try:
                with changing(ticket.game_id) as change:
                    seat = seat_in(change.now, ticket, table_only)
                    act(change, seat, fields)
            except Game.DoesNotExist as error:
                raise Http404 from error
            except Refusal as refusal:
                return _decline(request, sitting_for(token), declined_for(refusal), tab)
            except Declined as declined:
                return _decline(request, sitting_for(token), declined, tab)
            if not is_htmx(request):
                return redirect(table_url(ticket, tab))
            response = reply(request, Sitting(ticket, seat, change.now), {}, change.before)
            for name, value in fields.headers.items():
                response[name] = value
            return response

        return view

    return decorate


def table_url(ticket: Ticket, tab: str = "") -> str:
    return reverse("play:table", args=[ticket.token]) + (f"?tab={tab}" if tab else "")
