"""Starting a game."""

import secrets
from collections.abc import Sequence

from django.db import transaction
from django.db.models import Q

from casefiles.cases.models import Edition
from casefiles.play import rooms
from casefiles.play.changes import changing
from casefiles.play.models import Game, Seat, Visit
from casefiles.play.turns import play_on_stage
from casefiles.rules.moves import Move
from casefiles.rules.records import state_to_data
from casefiles.rules.state import State


def knows_story(browser: str, story: str) -> bool:
    """Whether this browser has sat at a table that drew one of its cards or opened its solution."""
    games = Game.objects.filter(seats__visits__browser=browser, edition__story=story)
    return games.filter(Q(moves__kind="draw") | Q(finished_at__isnull=False, sealed=False)).exists()


@transaction.atomic
def start_game(
    edition: Edition, browser: str, players: Sequence[str] = (), moves: Sequence[Move] = (), **options: object
) -> Seat:
    """Return the table's seat. `options` are Game's fields; `moves` are played at once, without pauses."""
    met_before = knows_story(browser, edition.story)
    game = Game.objects.create(
        edition=edition, summary=state_to_data(State()), replay=met_before, **rooms.new_room(), **options
    )
    table = Seat.objects.create(game=game, is_table=True, token=secrets.token_urlsafe(16))
    Seat.objects.bulk_create(Seat(game=game, name=name) for name in players)
    Visit.objects.create(browser=browser, seat=table)
    if moves:
        with changing(game.pk) as change:
            for move in moves:
                play_on_stage(change, table.pk, move)
    return table
