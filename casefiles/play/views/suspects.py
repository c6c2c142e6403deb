"""A suspect's page, and what the table writes on it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from casefiles.play import dossiers
from casefiles.play.access import sitting_for
from casefiles.play.changes import Change
from casefiles.play.forms.suspects import AddPersonForm, JotForm, PersonForm, RenamePersonForm, StampForm
from casefiles.play.regions import suspects
from casefiles.play.regions.leads import hand_of
from casefiles.play.regions.parts import part
from casefiles.play.snapshot import SeatView
from casefiles.play.suspects import find_suspect
from casefiles.play.views.acting import seat_action
from casefiles.play.views.replies import is_htmx, reply


@require_safe
def suspect(request: HttpRequest, token: str, who: str) -> HttpResponse:
    sitting = sitting_for(token)
    game = sitting.game
    if person := find_suspect(game, who):
        reader = {f"dossier-{who}": suspects.page(game, hand_of(game, sitting.seat), person)}
    elif is_htmx(request):
        # Another screen has removed them while this one had their page open.
        reader = {"no-dossier": part("suspects/gone")}
    else:
        raise Http404
    return reply(request, sitting, {"reader": reader})


@seat_action(JotForm, "suspects")
def jot(change: Change, seat: SeatView, form: JotForm) -> None:
    sent = form.cleaned_data
    dossiers.jot(change, sent["who"], sent["about"], sent["text"], sent["seen"])


@seat_action(StampForm, "suspects")
def stamp(change: Change, seat: SeatView, form: StampForm) -> None:
    dossiers.stamp(change, form.cleaned_data["who"], form.cleaned_data["stamp"])


@seat_action(AddPersonForm, "suspects")
def add_person(change: Change, seat: SeatView, form: AddPersonForm) -> None:
    dossiers.add_person(change, form.cleaned_data["name"])


@seat_action(RenamePersonForm, "suspects")
def rename_person(change: Change, seat: SeatView, form: RenamePersonForm) -> None:
    dossiers.rename_person(change, form.cleaned_data["who"], form.cleaned_data["name"])


@seat_action(PersonForm, "suspects")
def remove_person(change: Change, seat: SeatView, form: PersonForm) -> None:
    dossiers.remove_person(change, form.cleaned_data["who"])
