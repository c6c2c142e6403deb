"""Leagues: the host's list, a league's roster, and its public standings."""

from django.contrib import messages
from django.db import transaction
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from casefiles.frame.addresses import public_address
from casefiles.play.models import League, LeagueTeam
from casefiles.play.notices import Declined
from casefiles.play.rescues import new_code
from casefiles.rules.words import fold
from casefiles.scores import leagues, teams
from casefiles.scores.access import for_hosts, posted_change
from casefiles.scores.event_forms import LeagueForm, RosterForm
from casefiles.scores.forms import RenameForm
from casefiles.scores.standings_table import Column, StandingsTable
from casefiles.scores.views.asking import ask_first, is_sure


def _table(league: League, hosting: bool = False) -> StandingsTable:
    columns = (
        Column(
            night.key,
            night.name,
            address=reverse("scores:event", args=[night.pk]) if hosting else "",
            is_provisional=night.is_provisional,
        )
        for night in league.events.order_by("created_at")
    )
    return StandingsTable(columns, leagues.standings(league))


@for_hosts()
def all_leagues(request: HttpRequest) -> HttpResponse:
    form = LeagueForm(posted_change(request))
    if form.is_valid():
        return redirect("scores:league", League.objects.create(**form.cleaned_data).pk)
    listed = League.objects.order_by("-created_at").annotate(size=Count("teams"))
    return render(request, "scores/leagues.html", {"form": form, "leagues": listed})


@for_hosts()
def league(request: HttpRequest, league_id: int) -> HttpResponse:
    shown = get_object_or_404(League, pk=league_id)
    form = RosterForm(posted_change(request), shown)
    if form.is_bound:
        with transaction.atomic():
            # Under the lock, so that a form sent twice adds each team once.
            League.objects.select_for_update(no_key=True).get(pk=league_id)
            if form.is_valid():
                leagues.add_teams(shown, form.cleaned_data["names"])
                return redirect(request.path)
    context = {
        "league": shown,
        "table": _table(shown, hosting=True),
        "form": form,
        "roster": sorted(shown.teams.all(), key=lambda team: fold(team.name)),
        "address": public_address(request, reverse("scores:standings", args=[shown.key])),
    }
    return render(request, "scores/league.html", context)


@for_hosts("change")
def team(request: HttpRequest, team_id: int) -> HttpResponse:
    shown = get_object_or_404(LeagueTeam, pk=team_id)
    back = reverse("scores:league", args=[shown.league_id])
    if "new_code" in request.POST:
        LeagueTeam.objects.filter(pk=team_id).update(code=new_code())
        messages.success(request, _("The team has a new code, and its old one no longer works."))
        return redirect(request.path)
    if "remove" in request.POST:
        if not is_sure(request):
            warning = _("Its code will stop working, and its scores will leave the standings for good.")
            return ask_first(request, _("Remove this team?"), warning, _("Remove the team"), request.path)
        shown.delete()
        return redirect(back)
    form = RenameForm(posted_change(request), initial={"team": shown.name})
    if form.is_valid():
        try:
            teams.rename_in_league(shown, form.cleaned_data["team"])
        except Declined as declined:
            form.add_error("team", declined.message)
        else:
            messages.success(request, _("The team has been renamed."))
            return redirect(back)
    return render(request, "scores/league_team.html", {"team": shown, "form": form, "back": back})


@for_hosts("delete")
def delete_league(request: HttpRequest, league_id: int) -> HttpResponse:
    doomed = get_object_or_404(League, pk=league_id)
    if not is_sure(request):
        warning = _("Its roster, codes and standings will be gone. Its events and their games stay.")
        back = reverse("scores:league", args=[league_id])
        return ask_first(request, _("Delete this league?"), warning, _("Delete the league"), back)
    doomed.delete()
    return redirect("scores:leagues")


@require_safe
@never_cache
def standings(request: HttpRequest, key: str) -> HttpResponse:
    shown = get_object_or_404(League, key=key)
    return render(request, "scores/standings.html", {"league": shown, "table": _table(shown)})
