"""Renaming a team without splitting it, or taking another's scores."""

from collections.abc import Iterable
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from casefiles.play.batches import change_each
from casefiles.play.models import Game, League, LeagueTeam
from casefiles.play.notices import Declined
from casefiles.rules.words import fold


def _called(name: str, games: QuerySet[Game]) -> QuerySet[Game]:
    """Whatever the capitals and accents, as the standings have it."""
    names = games.values_list("team", flat=True).distinct()
    return games.filter(team__in=[one for one in names if name and fold(one) == fold(name)])


def other_games(game: Game) -> QuerySet[Game]:
    """Those that the standings of its series add to this one. A league's teams go by their roster instead."""
    series = game.edition.series
    if game.league_team_id or not series:
        return Game.objects.none()
    return _called(game.team, Game.objects.filter(edition__series=series, league_team=None)).exclude(
        pk=game.pk
    )


def rename(game: Game, name: str, only_this_game: bool = False) -> int:
    """Returns the number of games renamed. Raises Declined if the name is a rival's."""
    if game.league_team:
        return rename_in_league(game.league_team, name)
    renamed = [game.pk, *([] if only_this_game else other_games(game).values_list("pk", flat=True))]
    if fold(name) != fold(game.team):
        _require_no_rival(renamed, name)
    _give_name(renamed, name)
    return len(renamed)


def _require_no_rival(game_ids: list[UUID], name: str) -> None:
    """Joining a team that has played other cases is how a misspelling is mended."""
    ours = Game.objects.filter(pk__in=game_ids, archived=False)
    counts = Q(replay=False, playtest=False, relaxed=False) & ~Q(edition__series="")
    same_case = counts & Q(edition__story__in=ours.filter(counts).values("edition__story"))
    rivals = Game.objects.filter(same_case | Q(event__in=ours.values("event")), archived=False)
    if rival := _called(name, rivals.exclude(pk__in=game_ids)).values("team", "edition__title").first():
        message = _(
            "A team called “%(team)s” has also played %(case)s, and one score would replace the other. "
            "Choose another name, or archive one of the two games."
        )
        raise Declined(message % {"team": rival["team"], "case": rival["edition__title"]})


def rename_in_league(team: LeagueTeam, name: str) -> int:
    if not name:
        raise Declined(_("A team in a league needs a name."))
    with transaction.atomic():
        rivals = (
            League.objects.select_for_update(no_key=True).get(pk=team.league_id).teams.exclude(pk=team.pk)
        )
        if fold(name) in map(fold, rivals.values_list("name", flat=True)):
            raise Declined(_("Two teams would be called “%(team)s”.") % {"team": name})
        LeagueTeam.objects.filter(pk=team.pk).update(name=name)
    games = list(team.games.values_list("pk", flat=True))
    _give_name(games, name)
    return len(games)


def _give_name(game_ids: Iterable[UUID], name: str) -> None:
    change_each(game_ids, lambda change: change.set(team=name))
