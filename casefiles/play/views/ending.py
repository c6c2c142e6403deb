"""Being told the solution."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from casefiles.cases.picture_store import picture_response
from casefiles.play import narration
from casefiles.play.access import sitting_for
from casefiles.play.changes import Change
from casefiles.play.forms.ending import TellForm
from casefiles.play.snapshot import SeatView
from casefiles.play.views.acting import seat_action


@seat_action(TellForm)
def tell(change: Change, seat: SeatView, form: TellForm) -> None:
    if form.cleaned_data["skip"]:
        narration.skip(change, seat)
    elif form.cleaned_data["again"]:
        narration.begin_again(change, seat)
    else:
        narration.go_on(change, seat, form.cleaned_data["step"])


@require_safe
def scene_picture(request: HttpRequest, token: str, scene: int) -> HttpResponse:
    game = sitting_for(token).game
    file = narration.scene_file(game.deck, scene) if scene in narration.scenes_told(game) else None
    if file is None:
        raise Http404
    return picture_response(request, file)
