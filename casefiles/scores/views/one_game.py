"""A game's own page, and what a host can do to it there."""

from collections.abc import Callable
from functools import partial
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from casefiles.frame.addresses import public_address
from casefiles.play import events, rescues
from casefiles.play.changes import changing, delete_game
from casefiles.play.models import Game
from casefiles.play.notices import Declined
from casefiles.play.snapshot import current
from casefiles.scores import listing, teams
from casefiles.scores.access import for_hosts
from casefiles.scores.forms import RenameForm
from casefiles.scores.marks import effort_of
from casefiles.scores.views.asking import ask_first, is_sure, seal_warning


def _row(game_id: UUID) -> dict[str, Any]:
    rows = listing.rows_for([game_id])
    if not rows:
        raise Http404
    return rows[0]


def _game(game_id: UUID) -> Game:
    return get_object_or_404(
        Game.objects.select_related("edition", "event").defer("edition__data"), pk=game_id
    )


def _game_page(request: HttpRequest, game: Game, form: RenameForm) -> HttpResponse:
    players = game.seats.filter(is_table=False, removed=False).values_list("name", flat=True)
    now = current(game.pk)
    context = {
        "game": _row(game.pk),
        "event": game.event,
        "players": players,
        "form": form,
        "effort": effort_of(now.case, now.state),
        "rescues": game.rescues.all(),
        "rescue": rescues.usable().filter(game=game).first(),
        "rescue_address": game.event
        and public_address(request, reverse("scores:rescue", args=[game.event.key])),
    }
    return render(request, "scores/game.html", context)


@for_hosts()
@require_safe
def game(request: HttpRequest, game_id: UUID) -> HttpResponse:
    shown = _game(game_id)
    form = RenameForm(None, teams.other_games(shown).exists(), initial={"team": shown.team})
    return _game_page(request, shown, form)


@for_hosts("change")
@require_POST
def rename(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = _game(game_id)
    form = RenameForm(request.POST, teams.other_games(game).exists())
    if form.is_valid():
        try:
            count = teams.rename(game, form.cleaned_data["team"], form.cleaned_data.get("only", False))
        except Declined as declined:
            form.add_error("team", declined.message)
        else:
            said = ngettext(
                "The team has been renamed in %(count)s game.",
                "The team has been renamed in %(count)s games.",
                count,
            )
            messages.success(request, said % {"count": count})
            return redirect("scores:game", game_id)
    return _game_page(request, game, form)


def _rerank(request: HttpRequest, game: Game, done: str, step: Callable[[], None]) -> bool:
    """Take a step that moves a table in the ranks, unless those are declared, and say how it went."""
    try:
        with transaction.atomic():
            events.require_undeclared(game.event_id)
            step()
    except Declined as declined:
        messages.error(request, declined.message)
        return False
    if game.event_id:
        # It may have been the last table that the others were waiting for.
        events.open_if_all_done(game.event_id)
    messages.success(request, done)
    return True


def _mark_replay(game_id: UUID, replay: bool) -> None:
    with changing(game_id) as change:
        change.columns["replay"] = replay


def _holds_the_seal(game: Game) -> bool:
    return game.event is not None and events.waits_only_for(game.event, game.pk)


@for_hosts("change")
@require_POST
def archive(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game, archived = _game(game_id), "restore" not in request.POST
    back = reverse("scores:game", args=[game_id])
    if archived and _holds_the_seal(game) and not is_sure(request):
        question = _("Archive this game and break the seal?")
        return ask_first(request, question, seal_warning(), _("Archive the game"), back)
    done = _("The game has been archived.") if archived else _("The game has been restored.")
    _rerank(request, game, done, partial(events.set_archived, game_id, archived))
    return redirect(back)


@for_hosts("change")
@require_POST
def set_replay(request: HttpRequest, game_id: UUID) -> HttpResponse:
    replay = "clear" not in request.POST
    done = _("The game is marked as a replay.") if replay else _("The game is no longer marked as a replay.")
    _rerank(request, _game(game_id), done, partial(_mark_replay, game_id, replay))
    return redirect("scores:game", game_id)


@for_hosts("change")
@require_POST
def give_rescue_code(request: HttpRequest, game_id: UUID) -> HttpResponse:
    if _game(game_id).event is None:
        raise Http404
    rescues.issue(game_id, request.user.get_username())
    return redirect("scores:game", game_id)


@for_hosts("delete")
def delete(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = _game(game_id)
    warning = seal_warning() if _holds_the_seal(game) else ""
    # The others may have finished since the question was put.
    if request.method != "POST" or (warning and not is_sure(request)):
        return render(request, "scores/delete_game.html", {"game": _row(game_id), "warning": warning})
    if _rerank(request, game, _("The game has been deleted."), partial(delete_game, game_id)):
        return redirect("scores:games")
    return redirect("scores:game", game_id)
