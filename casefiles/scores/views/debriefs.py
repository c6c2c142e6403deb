"""The debrief, for a table's seats and for hosts, and the result that they share."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from casefiles.cases.case_map import case_map
from casefiles.cases.faces import prose
from casefiles.cases.models import Edition
from casefiles.formats.walkthrough import read_moves
from casefiles.frame.addresses import public_address
from casefiles.frame.middleware import POLICY_HEADER, POLICY_WITH_WASM
from casefiles.play.access import sitting_for
from casefiles.play.changes import changing
from casefiles.play.models import Game
from casefiles.play.notices import Declined, declined_for
from casefiles.play.snapshot import Snapshot, current
from casefiles.play.standings import ranking, score_of, sheets_that_count, undecided
from casefiles.play.trail import load_trail
from casefiles.rules import scoring, telling
from casefiles.rules.moves import Judge, Refusal
from casefiles.rules.state import Player
from casefiles.scores import debrief, reasoning, sharing
from casefiles.scores.access import for_hosts
from casefiles.scores.course import course_of, load_moves
from casefiles.scores.forms import RulingForm
from casefiles.scores.timeline import timeline_of
from casefiles.scores.views.asking import spoiler_warning


def _opened(game_id: UUID) -> Snapshot:
    """Until its solution is open, a game has no debrief and no result for anybody."""
    try:
        game = current(game_id)
    except Game.DoesNotExist as error:
        raise Http404 from error
    if not game.solution_open:
        raise Http404
    return game


def _page(request: HttpRequest, game: Snapshot, wanted: Player, **context: Any) -> HttpResponse:
    case, state = game.case, game.state
    facts: Any = Game.objects.values("edition__par", "finished_at", "event__key", "event__name")
    row = get_object_or_404(facts, pk=game.id)
    par = row["edition__par"] or {}
    sheets = sheets_that_count(state)
    player = wanted if wanted in sheets else sheets[0]
    rows = debrief.rows(game, player, load_trail(game.id, case), par.get("questions", []))
    moves = load_moves(game)
    course = course_of(game, moves)
    total = scoring.total(case, state, player) or 0
    places = {place.name: place.rank for place in ranking(game) if not undecided(game)}
    address = public_address(request, sharing.shared_path(game.id))
    context |= {
        "facts": row,
        "title": case.title,
        "language": case.language,
        "team": game.team,
        "relaxed": game.relaxed,
        "player": player,
        "sheets": [
            (score_of(game, name), places.get(name or ""))
            for name in sorted(sheets, key=lambda name: places.get(name or "", 0))
        ],
        "total": total,
        "most": scoring.max_score(case),
        "rating": prose(case, scoring.rating(case, total)),
        "undecided": score_of(game, player).undecided,
        "drawn": len(state.drawn),
        "misses": len(state.misses),
        "left": scoring.cards_left(case, state),
        "par": par.get("all"),
        "hints": sum(state.hints.values()),
        "undos": state.amendments,
        "columns": debrief.columns(game),
        "own_points": any(question.points for question in case.questions),
        "rows": rows,
        "has_evidence": any(one.has_evidence for one in rows),
        "timeline": timeline_of(game, rows, course),
        "chains": reasoning.chains(game, course, moves),
        "attempts": course.attempts,
        "scenes": [prose(case, scene.text) for scene in telling.scenes(case) if scene.text],
        "shared_path": sharing.shared_path(game.id),
        "shared_message": sharing.message(game, player, address),
    }
    if case.boxed:
        return render(request, "scores/debrief.html", context)
    shortest = [move for _line, move in read_moves("\n".join(par.get("route", ())))]
    context["map"] = case_map(case, shortest, state.revealed, counts=course.cards)
    context["shortest"] = [
        (place, place.key in state.held)
        for move in shortest
        for place in context["map"].places
        if place.key == getattr(move, "card", None)
    ]
    response = render(request, "scores/debrief.html", context)
    response[POLICY_HEADER] = POLICY_WITH_WASM
    return response


@require_safe
@never_cache
def for_seat(request: HttpRequest, token: str) -> HttpResponse:
    _ticket, seat, game = sitting_for(token)
    if not game.solution_open:
        raise Http404
    return _page(request, game, request.GET.get("sheet", seat.name) or None, seat=token)


@for_hosts()
def for_host(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = _opened(game_id)
    edition = get_object_or_404(Edition.objects.only("title", "story"), games=game_id)
    if warning := spoiler_warning(request, edition, reverse("scores:game", args=[game_id])):
        return warning
    return _page(request, game, request.GET.get("sheet") or None, game_id=game_id)


@for_hosts("change")
@require_POST
def overturn(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Its own page shows no answer, so it needs no warning."""
    game = _opened(game_id)
    form = RulingForm(request.POST)
    back = reverse("scores:host_debrief", args=[game_id])
    if form.is_valid():
        ruling = form.cleaned_data
        move = Judge(ruling["question"], ruling["verdict"], ruling["player"] or None)
        try:
            with changing(game_id) as change:
                change.play(move, None, host=request.user.get_username(), reason=ruling["reason"])
        except Refusal as refusal:
            form.add_error(None, declined_for(refusal).message)
        except Declined as declined:
            form.add_error(None, declined.message)
        else:
            messages.success(request, _("Your verdict is on the record."))
            return redirect(f"{back}?{urlencode({'sheet': move.player})}" if move.player else back)
    context = {"form": form, "title": _("Overturn a verdict"), "about": game.case.title, "back": back}
    return render(request, "scores/amend.html", context)


@require_safe
@never_cache
def shared(request: HttpRequest, game_id: UUID, signature: str) -> HttpResponse:
    sharing.require_signature(game_id, signature)
    game = _opened(game_id)
    context = {
        "title": game.case.title,
        "language": game.case.language,
        "summaries": sharing.summaries(game),
        "drawn": len(game.state.drawn),
        "hints": sum(game.state.hints.values()),
    }
    return render(request, "scores/shared.html", context)
