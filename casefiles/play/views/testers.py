"""The page behind a tester's link, and what a tester's seat can post."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from casefiles.cases.faces import face_of
from casefiles.cases.models import Invitation
from casefiles.cases.recent import current_content
from casefiles.frame.errors import too_many_games
from casefiles.frame.limits import NEW_GAMES
from casefiles.frame.middleware import browser_of
from casefiles.play import trials
from casefiles.play.changes import Change
from casefiles.play.forms import StartForm
from casefiles.play.forms.testers import ClosingAnswerForm, CommentForm
from casefiles.play.models import Seat
from casefiles.play.snapshot import SeatView
from casefiles.play.views.acting import seat_action
from casefiles.rules.case import COVER


@never_cache
def testing(request: HttpRequest, invitation: str) -> HttpResponse:
    link = get_object_or_404(Invitation.objects.select_related("case"), secret=invitation)
    case, browser = current_content(link.case).case, browser_of(request)
    form = StartForm(request.POST if request.method == "POST" else None)
    if form.is_bound and case.boxed and case.cards:
        form.add_error(None, _("This draft cannot be played yet. Tell its author."))
    if form.is_valid():
        if not NEW_GAMES.admit(request):
            return too_many_games()
        return redirect("play:table", trials.start_trial(link, browser, **form.cleaned_data).token)
    seats = Seat.objects.filter(visits__browser=browser, removed=False, game__trial__invitation=link)
    latest = seats.order_by("-game__played_at").values_list("token", flat=True).first()
    ways = {"asking": case.offers_asking, "confronting": case.offers_confronting}
    context = {
        "case": case,
        "cover": face_of(case, COVER),
        "ways_of_play": ways,
        "form": form,
        "latest": latest,
    }
    return render(request, "play/testing.html", context)


@seat_action(CommentForm, "comments")
def comment(change: Change, seat: SeatView, form: CommentForm) -> None:
    trials.add_comment(change, seat, form.cleaned_data["about"], form.cleaned_data["text"])


@seat_action(ClosingAnswerForm, "comments")
def closing_answer(change: Change, seat: SeatView, form: ClosingAnswerForm) -> None:
    sent = form.cleaned_data
    trials.answer_closing_question(change, seat, sent["about"], sent["text"], sent["seen"])
