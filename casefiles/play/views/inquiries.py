"""Asking by a typed word, and confronting a person with a card."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from casefiles.play import inquiries
from casefiles.play.access import sitting_for
from casefiles.play.changes import Change
from casefiles.play.deck import page_key
from casefiles.play.forms.moves import AskForm, ConfrontForm
from casefiles.play.regions import confronting
from casefiles.play.snapshot import SeatView
from casefiles.play.views.acting import Outcome, seat_action
from casefiles.play.views.replies import reply


@seat_action(AskForm)
def ask(change: Change, seat: SeatView, form: AskForm) -> Outcome | None:
    if inquiries.ask(change, seat, form.move):
        return None
    message = _("Nothing new comes of “%(word)s”. It cost nothing, and you can ask again later.")
    return Outcome("in-vain", message % {"word": form.move.text})


@require_safe
def choose(request: HttpRequest, token: str) -> HttpResponse:
    sitting = sitting_for(token)
    person = page_key(request.GET.get("to", ""))
    return reply(request, sitting, {"reader": confronting.chooser(sitting.game, person)})


@seat_action(ConfrontForm)
def show_card(change: Change, seat: SeatView, form: ConfrontForm) -> Outcome | None:
    made = inquiries.confront(change, seat, form.move, form.cleaned_data["confirm"])
    return None if made else Outcome("paused")
