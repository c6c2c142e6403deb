"""The one path that every write of a seat takes: read its form, change the game once, say how it went."""

from collections.abc import Callable
from functools import wraps
from typing import NamedTuple, TypeVar

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.csrf import csrf_exempt
from django_htmx.http import trigger_client_event

from casefiles.play import hub
from casefiles.play.access import Sitting, seat_in, sitting_for, ticket_for
from casefiles.play.changes import Change, changing
from casefiles.play.forms.base import ActionForm, TextField
from casefiles.play.models import Game
from casefiles.play.notices import Declined, declined_for
from casefiles.play.receipts import Write, write_named
from casefiles.play.regions import ending
from casefiles.play.regions.parts import Regions, part
from casefiles.play.snapshot import SeatView
from casefiles.play.updates import NOTICES
from casefiles.play.views.replies import is_htmx, reply, table_url
from casefiles.rules.moves import Refusal

# A form with `hx-confirm` repeats its question in this field, for a browser without scripts.
ASK_FIRST = "ask_first"


class Outcome(NamedTuple):
    """The detail of the event `table:outcome`, which answers each write."""

    # "done", "in-vain" (done, to no effect), "paused" (at a threshold), "declined", "not-made", or
    # "overtaken": another tab of the seat has sent it and later ones, and had the answer.
    result: str = "done"
    # Something that the seat should know, although it was done.
    remark: str = ""
    # What the thing written is now called, where the server may have chosen.
    key: str = ""

    @property
    def notice(self) -> str:
        """A remark on what was done stays until it is closed. One on what had no effect passes."""
        return "remark" if self.result == "done" else "plain"


Form = TypeVar("Form", bound=ActionForm)
Act = Callable[[Change, SeatView, Form], Outcome | None]
View = Callable[[HttpRequest, str], HttpResponse]


def seat_action(
    form_class: type[Form], tab: str = "", table_only: bool = False
) -> Callable[[Act[Form]], View]:
    """Make a POST view of a function that gets a valid form and changes the game, or raises Declined.

    Without scripts the browser is then sent to `tab`.
    """

    def decorate(act: Act[Form]) -> View:
        # The seat's token is in the address, so a forged request would need the very secret it is after.
        @csrf_exempt
        @wraps(act)
        def view(request: HttpRequest, token: str) -> HttpResponse:
            if request.method != "POST":
                # Without scripts, a refusal leaves the browser at this address.
                return redirect(table_url(sitting_for(token, table_only).ticket, tab))
            ticket, form = ticket_for(token), form_class(request.POST)
            form.full_clean()
            if ASK_FIRST in request.POST and not is_htmx(request):
                return _ask_first(request, sitting_for(token, table_only), form, tab)
            try:
                with changing(ticket.game_id) as change:
                    seat = seat_in(change.now, ticket, table_only)
                    outcome = _once(change, seat, act, form, write_named(request.headers.get("X-Write", "")))
            except Game.DoesNotExist as error:
                raise Http404 from error
            except Refusal as refusal:
                return _decline(request, sitting_for(token), form, declined_for(refusal), tab)
            except Declined as declined:
                return _decline(request, sitting_for(token), form, declined, tab)
            if not (is_htmx(request) or outcome.remark):
                return redirect(table_url(ticket, tab))
            hub.let_sockets_go_first(ticket.game_id)
            own = _notice(form, outcome.notice, message=outcome.remark) if outcome.remark else {}
            response = reply(request, Sitting(ticket, seat, change.now), own, change.before, tab)
            return _with_outcome(response, form, outcome)

        return view

    return decorate


def _once(change: Change, seat: SeatView, act: Act[Form], form: Form, write: Write | None) -> Outcome:
    if write and (receipt := write.receipt_among(change.now.receipts)):
        return Outcome(*receipt.outcome) if receipt.number == write.number else Outcome("overtaken")
    if write and write.too_late:
        # It gets a receipt too, in case its first sending is still on the way.
        outcome = Outcome("not-made")
    elif form.is_valid():
        outcome = act(change, seat, form) or Outcome()
    else:
        raise Declined(form.first_error)
    if write:
        change.set(receipts=write.added_to(change.now.receipts, list(outcome)))
    return outcome


def _notice(form: ActionForm, template: str, **values: object) -> Regions:
    return {NOTICES: {f"notice-{form.topic}": part(f"notices/{template}", **values).one_off()}}


def _ask_first(request: HttpRequest, sitting: Sitting, form: ActionForm, tab: str) -> HttpResponse:
    fields = request.POST.dict()
    question = fields.pop(ASK_FIRST)
    own = _notice(
        form, "question", question=question, fields=tuple(fields.items()), address=request.path, tab=tab
    )
    return reply(request, sitting, own, tab=tab)


def _decline(
    request: HttpRequest, sitting: Sitting, form: ActionForm, declined: Declined, tab: str
) -> HttpResponse:
    own: Regions
    if declined.offer == "envelope":
        own, tab = {"reader": ending.envelope(sitting.game)}, ""
    else:
        # With scripts the text is still in its box; without, the notice is where it survives.
        kept = "" if is_htmx(request) else TextField().clean(request.POST.get("text"))
        own = _notice(
            form, declined.offer or "plain", message=declined.message, kept=kept, **declined.details
        )
    response = reply(request, sitting, own, tab=tab)
    response["X-Declined"] = declined.offer or "yes"
    return _with_outcome(response, form, Outcome("declined"))


def _with_outcome(response: HttpResponse, form: ActionForm, outcome: Outcome) -> HttpResponse:
    if outcome.key:
        # Programs read a note's key here.
        response["X-Note"] = outcome.key
    detail = {"result": outcome.result, "key": outcome.key, "notice": f"notice-{form.topic}"}
    return trigger_client_event(response, "table:outcome", detail)
