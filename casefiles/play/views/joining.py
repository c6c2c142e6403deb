"""A phone comes in by its room code."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from casefiles.frame.limits import WRONG_ROOM_CODES
from casefiles.frame.middleware import browser_of
from casefiles.play import rooms
from casefiles.play.changes import changing
from casefiles.play.forms import JoinForm
from casefiles.play.models import Seat, Visit
from casefiles.play.notices import Declined


def _own_seats(request: HttpRequest, **game: str | UUID) -> list[str | None]:
    phones = Seat.objects.filter(visits__browser=browser_of(request), is_table=False, removed=False, **game)
    return list(phones.values_list("token", flat=True)[:1])


@never_cache
def join(request: HttpRequest, code: str = "") -> HttpResponse:
    """Only a POST says whether a code is good, and wrong guesses are counted."""
    if request.method != "POST":
        if code and (tokens := _own_seats(request, game__room_code=rooms.tidy_code(code))):
            return redirect("play:table", *tokens)
        return render(request, "play/join.html", {"form": JoinForm(initial={"code": code.upper()})})
    form = JoinForm(request.POST)
    status = 200
    if form.is_valid():
        if WRONG_ROOM_CODES.is_spent(request):
            form.add_error(None, _("Too many wrong codes have come from your address. Wait five minutes."))
            status = 429
        else:
            try:
                return redirect(
                    "play:table",
                    _take_seat(
                        request, rooms.tidy_code(form.cleaned_data["code"]), form.cleaned_data["name"]
                    ),
                )
            except Declined as declined:
                form.add_error(None, declined.message)
    return render(request, "play/join.html", {"form": form}, status=status)


def _take_seat(request: HttpRequest, code: str, name: str) -> str | None:
    if game_id := rooms.game_behind(code):
        with changing(game_id) as change:
            # Asked again under the lock: the room may just have closed, or this may be a second tap.
            if tokens := _own_seats(request, game=game_id):
                return tokens[0]
            if rooms.open_code(change.now) == code:
                seat = rooms.join(change, name)
                Visit.objects.get_or_create(browser=browser_of(request), seat=seat)
                return seat.token
    WRONG_ROOM_CODES.record(request)
    raise Declined(
        _("No open room has that code. Check it on the shared screen: it may have changed or expired.")
    )
