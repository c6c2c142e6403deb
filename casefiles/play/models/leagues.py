import secrets

from django.db import models
from django.utils import timezone

from casefiles.frame.limits import MAX_NAME_LENGTH


def new_league_key() -> str:
    return secrets.token_urlsafe(9)


class League(models.Model):
    """A set of events, and the teams that play them."""

    name = models.CharField(max_length=MAX_NAME_LENGTH)
    # Lets anyone see the standings.
    key = models.CharField(max_length=32, unique=True, default=new_league_key, editable=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name


class LeagueTeam(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="teams")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    # Starts the team's table on each of the league's nights.
    code = models.CharField(max_length=8, unique=True)

    def __str__(self) -> str:
        return self.name
