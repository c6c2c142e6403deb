"""A league's roster and its standings."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from casefiles.play.models import League, LeagueTeam, Result
from casefiles.play.rescues import new_code
from casefiles.rules.words import fold
from casefiles.scores.ranking import places


@dataclass
class TeamStanding:
    name: str
    # For each night in turn; None where the team has no ranked score.
    scores: list[int | None]
    total: int = 0
    tie_break: int = 0
    place: int | None = None

    @property
    def has_played(self) -> bool:
        return any(score is not None for score in self.scores)


def add_teams(league: League, names: Iterable[str]) -> None:
    LeagueTeam.objects.bulk_create(LeagueTeam(league=league, name=name, code=new_code()) for name in names)


def nights_of(league: League) -> list[Any]:
    return list(league.events.order_by("created_at").values("pk", "name", "created_at", "declared_at"))


def standings(league: League, nights: list[Any]) -> list[TeamStanding]:
    """A team's first ranked game of each night counts, once its seal is broken."""
    column = {night["pk"]: index for index, night in enumerate(nights)}
    teams = {
        pk: TeamStanding(name, [None] * len(nights)) for pk, name in league.teams.values_list("pk", "name")
    }
    results = Result.objects.filter(game__event__in=column, game__league_team__in=teams, replay=False)
    rows = results.order_by("started_at").values_list(
        "game__league_team", "game__event", "total", "tie_break"
    )
    for team_id, event_id, total, tie_break in rows:
        team = teams[team_id]
        if team.scores[column[event_id]] is None:
            team.scores[column[event_id]] = total
            team.total += total
            team.tie_break += tie_break
    ranked = sorted(
        teams.values(), key=lambda one: (not one.has_played, -one.total, one.tie_break, fold(one.name))
    )
    scores = [(team.total, team.tie_break) if team.has_played else None for team in ranked]
    for team, place in zip(ranked, places(scores), strict=True):
        team.place = place
    return ranked
