"""A host's list of games, each game's own page, and the exports."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from casefiles.play import events
from casefiles.play.changes import changing, delete_game
from casefiles.play.models import Seat
from casefiles.scores import listing
from casefiles.scores.access import for_hosts
from casefiles.scores.export import BYTE_ORDER_MARK, as_xlsx, table_of, write_csv
from casefiles.scores.forms import RenameForm

PAGE_SIZE = 50
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@for_hosts()
@require_safe
def games(request: HttpRequest) -> HttpResponse:
    form = listing.GameFilter(request.GET)
    order = listing.known_order(request.GET.get("sort", ""))
    # Only ids are sorted: the other columns are read for one page of them.
    ids = listing.in_order(form.games(), order).values_list("pk", flat=True)
    page = Paginator(ids, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "form": form,
        "order": order,
        "headings": listing.headings(order),
        "page": page,
        "games": listing.rows_for(list(page)),
    }
    return render(request, "scores/games.html", context)


def _row(game_id: UUID) -> dict:
    for row in listing.rows_for([game_id]):
        return row
    raise Http404


def _game_page(request: HttpRequest, row: dict, form: RenameForm) -> HttpResponse:
    players = Seat.objects.filter(game=row["pk"], is_table=False, removed=False).values_list(
        "name", flat=True
    )
    return render(request, "scores/game.html", {"game": row, "players": players, "form": form})


@for_hosts()
@require_safe
def game(request: HttpRequest, game_id: UUID) -> HttpResponse:
    row = _row(game_id)
    return _game_page(request, row, RenameForm(initial={"team": row["team"]}))


@for_hosts("change")
@require_POST
def rename(request: HttpRequest, game_id: UUID) -> HttpResponse:
    row, form = _row(game_id), RenameForm(request.POST)
    if not form.is_valid():
        return _game_page(request, row, form)
    with changing(game_id) as change:
        change.set(team=form.cleaned_data["team"])
    messages.success(request, _("The team has been renamed."))
    return redirect("scores:game", game_id)


@for_hosts("change")
@require_POST
def archive(request: HttpRequest, game_id: UUID) -> HttpResponse:
    row, archived = _row(game_id), "restore" not in request.POST
    with changing(game_id) as change:
        change.columns["archived"] = archived
    if row["event"]:
        # It may have been the last table that the others were waiting for.
        events.open_if_all_done(row["event"])
    messages.success(
        request, _("The game has been archived.") if archived else _("The game has been restored.")
    )
    return redirect("scores:game", game_id)


@for_hosts("delete")
def delete(request: HttpRequest, game_id: UUID) -> HttpResponse:
    row = _row(game_id)
    if request.method != "POST":
        return render(request, "scores/delete_game.html", {"game": row})
    delete_game(game_id)
    if row["event"]:
        events.open_if_all_done(row["event"])
    messages.success(request, _("The game has been deleted."))
    return redirect("scores:games")


@for_hosts()
def export(request: HttpRequest, kind: str) -> HttpResponse:
    """The games that the list's filters match. Answers come only in reply to the warning's form."""
    form = listing.GameFilter(request.GET)
    back = f"{reverse('scores:games')}?{request.GET.urlencode()}"
    if not form.is_valid():
        return redirect(back)
    with_answers = "spoilers" in request.POST
    if "answers" in request.GET and not with_answers:
        return render(request, "scores/spoilers.html", {"back": back})
    table = table_of(form.games(), with_answers)
    if kind == "xlsx":
        response = HttpResponse(as_xlsx(table), content_type=XLSX)
    else:
        response = HttpResponse(BYTE_ORDER_MARK, content_type="text/csv; charset=utf-8")
        write_csv(table, response)
    name = f"suspects-games-{timezone.localdate().isoformat()}.{kind}"
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response
