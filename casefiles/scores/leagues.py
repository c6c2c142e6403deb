"""A league's roster and its standings."""

from collections.abc import Iterable

from casefiles.play.models import League, LeagueTeam, Result
from casefiles.play.rescues import new_code
from casefiles.rules.words import fold
from casefiles.scores.ranking import Standing, in_rank_order


def add_teams(league: League, names: Iterable[str]) -> None:
    LeagueTeam.objects.bulk_create(LeagueTeam(league=league, name=name, code=new_code()) for name in names)


def standings(league: League) -> list[Standing]:
    """By event key. A team's first ranked game of each night counts, once its seal is broken."""
    teams = {pk: Standing(name) for pk, name in league.teams.values_list("pk", "name")}
    results = Result.objects.filter(game__event__league=league, game__league_team__in=teams, replay=False)
    rows = results.order_by("started_at").values_list(
        "game__league_team", "game__event__key", "total", "tie_break"
    )
    for team_id, night, total, tie_break in rows:
        if night not in teams[team_id].totals:
            teams[team_id].add(night, total, tie_break)
    return in_rank_order(sorted(teams.values(), key=lambda one: fold(one.team)))
