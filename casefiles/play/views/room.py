"""Who sits at the table, what they may do, and what their phones say."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt

from casefiles.play import rooms
from casefiles.play.changes import Change
from casefiles.play.forms.base import ActionForm
from casefiles.play.forms.room import (
    AddPlayerForm,
    HandOverForm,
    IndividualForm,
    PhonesDrawForm,
    ReadyForm,
    RemovePlayerForm,
    VoteForm,
)
from casefiles.play.snapshot import SeatView
from casefiles.play.views.acting import seat_action


@seat_action(VoteForm, "leads")
def vote(change: Change, seat: SeatView, form: VoteForm) -> None:
    rooms.vote(change, seat, form.cleaned_data["lead"])


@seat_action(ReadyForm)
def ready(change: Change, seat: SeatView, form: ReadyForm) -> None:
    rooms.be_ready(change, seat, form.cleaned_data["ready"])


@seat_action(ActionForm, "players", table_only=True)
def open_room(change: Change, seat: SeatView, form: ActionForm) -> None:
    change.set(**rooms.new_room())


@seat_action(ActionForm, "players", table_only=True)
def close_room(change: Change, seat: SeatView, form: ActionForm) -> None:
    rooms.close_room(change)


@seat_action(PhonesDrawForm, "players", table_only=True)
def phones_draw(change: Change, seat: SeatView, form: PhonesDrawForm) -> None:
    change.set(phones_draw=form.cleaned_data["phones_draw"])


@seat_action(IndividualForm, "players", table_only=True)
def individual(change: Change, seat: SeatView, form: IndividualForm) -> None:
    rooms.set_individual(change, form.cleaned_data["individual"])


@seat_action(AddPlayerForm, "players", table_only=True)
def add_player(change: Change, seat: SeatView, form: AddPlayerForm) -> None:
    rooms.add_player(change, form.cleaned_data["name"])


@seat_action(RemovePlayerForm, "players", table_only=True)
def remove_player(change: Change, seat: SeatView, form: RemovePlayerForm) -> None:
    rooms.remove_player(change, form.cleaned_data["remove"])


@seat_action(HandOverForm, "players", table_only=True)
def hand_over(change: Change, seat: SeatView, form: HandOverForm) -> None:
    rooms.hand_over(change, form.cleaned_data["player"])


BY_FIELD = {
    "open": open_room,
    "close": close_room,
    "phones_draw": phones_draw,
    "individual": individual,
    "remove": remove_player,
}


@csrf_exempt
def by_field(request: HttpRequest, token: str) -> HttpResponse:
    """The route `room/`, which programs may still use: the field that is sent chooses the action."""
    return next((view for name, view in BY_FIELD.items() if name in request.POST), add_player)(request, token)
