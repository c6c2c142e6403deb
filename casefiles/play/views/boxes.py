"""What only a boxed game has: its set-up, flags, tallies, undos and corrections."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from casefiles.frame.errors import error_page
from casefiles.play import boxes, notebook
from casefiles.play.access import sitting_for
from casefiles.play.changes import Change, changing
from casefiles.play.forms.boxes import BoxSetUpForm, CorrectForm, FlagForm, TallyForm, UndoForm
from casefiles.play.modes import BOXED
from casefiles.play.notices import Declined
from casefiles.play.snapshot import SeatView
from casefiles.play.views.acting import seat_action
from casefiles.play.views.replies import table_url


@seat_action(FlagForm)
def flag(change: Change, seat: SeatView, form: FlagForm) -> None:
    notebook.set_pin(change, form.card, form.flagging, form.words)


@seat_action(TallyForm, "cards")
def tally(change: Change, seat: SeatView, form: TallyForm) -> None:
    notebook.add_to_tally(change, form.cleaned_data["symbol"], -1 if form.cleaned_data["fewer"] else 1)


@seat_action(UndoForm)
def undo(change: Change, seat: SeatView, form: UndoForm) -> None:
    boxes.amend(change, seat, form.move)


@seat_action(CorrectForm, "cards")
def correct(change: Change, seat: SeatView, form: CorrectForm) -> None:
    boxes.amend(change, seat, form.move)


@csrf_exempt
@never_cache
def set_up_box(request: HttpRequest, token: str) -> HttpResponse:
    ticket, _seat, game = sitting_for(token, table_only=True)
    case = game.case
    if game.mode is not BOXED:
        raise Http404
    if game.briefing.host_set_questions:
        explanation = _("At this event, every table has the same questions and points.")
        return error_page(403, _("The host sets the questions"), explanation)
    initial = BoxSetUpForm.initial_for(case)
    form = BoxSetUpForm(request.POST if request.method == "POST" else None, initial=initial)
    if game.state.count:
        for name in ("limits", "points"):
            form.fields[name].widget.attrs["readonly"] = True
    if form.is_valid():
        try:
            with changing(game.id) as change:
                boxes.set_up(change, form.cleaned_data["questions"], form.thresholds)
            return redirect(table_url(ticket))
        except Declined as declined:
            form.add_error(None, declined.message)
    context = {"form": form, "seat": token, "title": case.title, "begun": bool(game.state.count)}
    return render(request, "play/set_up_box.html", context)
