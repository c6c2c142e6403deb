"""An author plays a draft at the real table. It may be unfinished. The game stays out of the scores."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from casefiles.cases.access import case_view
from casefiles.cases.draft_reader import read_draft
from casefiles.cases.editions import freeze
from casefiles.cases.models import Case
from casefiles.cases.proving import PATIENCE, report_on
from casefiles.checker.par import route_to
from casefiles.checker.reach import Route
from casefiles.frame.middleware import browser_of
from casefiles.play.deck import page_key
from casefiles.play.starting import start_game
from casefiles.rules import case as rules
from casefiles.rules.moves import Compare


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
            edition = freeze(content, draft, report_on(content.case).par)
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
