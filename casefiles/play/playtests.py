"""An author plays a draft at the real table. It may be unfinished. The game stays out of the scores."""

from datetime import timedelta

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from casefiles.cases.access import case_view
from casefiles.cases.draft_reader import read_draft
from casefiles.cases.editions import freeze
from casefiles.cases.models import Case, Checkup, Edition
from casefiles.cases.models.edition import SNAPSHOTS_KEPT
from casefiles.cases.proving import PATIENCE, first_findings
from casefiles.checker.par import route_to
from casefiles.checker.reach import Route
from casefiles.frame.middleware import browser_of
from casefiles.play.deck import deck_for, page_key
from casefiles.play.models import Game
from casefiles.play.starting import start_game
from casefiles.rules import case as rules
from casefiles.rules.moves import Compare

KEPT = timedelta(days=30)


class Unplayable(Exception):
    pass


@case_view
def playtest(request: HttpRequest, draft: Case) -> HttpResponse:
    """`start` names the card or document to begin at; without it, the game begins at the introduction."""
    if request.method == "POST":
        content = read_draft(draft)
        try:
            moves = _opening_moves(content.case, request.POST.get("start", ""))
        except Unplayable as reason:
            messages.error(request, str(reason))
        else:
            edition = freeze(content, draft, first_findings(draft, content).report.par)
            # Here, or a big case would be read while every other table waits for the database.
            deck_for(edition.digest)
            table = start_game(edition, browser_of(request), moves=moves, playtest=True)
            return redirect("play:table", table.token)
    return redirect("admin:cases_case_change", draft.pk)


def _opening_moves(case: rules.Case, start: str) -> Route:
    if case.boxed and case.cards:
        raise Unplayable("This case has cards both here and in a box. Empty “Cards in the box” to play it.")
    if not start:
        return ()
    key = page_key(start)
    name = f"{'card' if isinstance(key, int) else 'document'} {start[:10]}"
    if key not in case.card and key not in case.document:
        raise Unplayable(f"This case has no {name}.")
    route = route_to(case, key, PATIENCE)
    if route is None:
        raise Unplayable(f"No route leads to {name} yet, so a play-test cannot start there.")
    # An imported draft may still link a card to itself.
    return tuple(move for move in route if not (isinstance(move, Compare) and move.first == move.second))


def remove_old_playtests() -> None:
    """Play-tests that nobody has touched for 30 days, then old snapshots that no game uses.

    A draft keeps its latest snapshots, however old. Each deletion is a short transaction of its own.
    """
    long_ago = timezone.now() - KEPT
    idle = Game.objects.filter(playtest=True, played_at__lt=long_ago)
    for game_id in list(idle.values_list("pk", flat=True)):
        idle.filter(pk=game_id).delete()
    unused = Edition.objects.filter(
        number=None, created_at__lt=long_ago, games=None, results=None, events=None
    )
    for edition_id, draft_id, created_at in list(unused.values_list("pk", "case", "created_at")):
        newer = Edition.objects.filter(case=draft_id, number=None, created_at__gt=created_at)
        if draft_id is None or newer.count() >= SNAPSHOTS_KEPT:
            with transaction.atomic():
                unused.filter(pk=edition_id).defer("data").delete()
    # So that a newer checker has its say on drafts that nobody edits.
    Checkup.objects.filter(checked_at__lt=timezone.now() - timedelta(days=1), searching_until=None).delete()
