"""A browser and the games that it has sat at: listing them, coming back to one, and forgetting one."""

from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any, NamedTuple
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from casefiles.play import narration, standings
from casefiles.play.access import Sitting
from casefiles.play.models import Game, Visit
from casefiles.play.snapshot import load
from casefiles.rules import scoring

# After this long without a move, a game opens on the story so far.
LONG_BREAK = timedelta(hours=3)


class Ending(NamedTuple):
    """How a finished game stands. It has no score until the table has been told the whole solution."""

    sealed: bool
    score: standings.Score | None = None
    most: int = 0
    questions: int = 0

    @property
    def words(self) -> str:
        if self.score is None:
            return _("The solution is sealed") if self.sealed else _("The solution is still being told")
        if self.score.total is None:
            figure, words = self.score.right, _("right, out of %(questions)s") % {"questions": self.questions}
        else:
            final = _("out of %(most)s") % {"most": self.most}
            figure, words = self.score.total, _("so far") if self.score.undecided else final
        return f"{figure} {words}" + (f" · {self.score.name}" if self.score.name else "")


class SavedGame(NamedTuple):
    token: str
    name: str
    id: UUID
    version: int
    title: str
    team: str
    drawn: int
    playtest: bool
    played_at: datetime
    finished_at: datetime | None

    @property
    def ending(self) -> Ending | None:
        return _ending(self.id, self.version, self.name) if self.finished_at else None


@lru_cache(maxsize=4_096)
def _ending(game_id: UUID, version: int, name: str) -> Ending:
    """By `version`, so that a shelf loads each game once. A player's own score, the table's, or the best."""
    game = load(game_id)
    if not narration.is_over(game):
        return Ending(game.sealed)
    scores = [standings.score_of(game, player) for player in standings.sheets_that_count(game.state)]
    places = {place.name: place.rank for place in standings.ranking(game)}
    score = min(
        scores, key=lambda one: (one.name != name, bool(one.name), places.get(one.name or "", -one.right))
    )
    return Ending(False, score, scoring.max_score(game.case), len(game.case.questions))


def saved_games(browser: str, limit: int, **game: Any) -> list[SavedGame]:
    """The latest first. `game` filters by the game's fields."""
    visits = Visit.objects.filter(browser=browser, forgotten=False, seat__removed=False)
    rows = visits.filter(**{f"seat__game__{name}": value for name, value in game.items()}).values_list(
        "seat__token",
        "seat__name",
        "seat__game",
        "seat__game__version",
        "seat__game__edition__title",
        *(f"seat__game__{name}" for name in ("team", "drawn", "playtest", "played_at", "finished_at")),
    )
    return [SavedGame(*row) for row in rows.order_by("-seat__game__played_at")[:limit]]


def stories_finished(browser: str) -> set[str]:
    """Forgotten games too: the case has been met all the same."""
    visits = Visit.objects.filter(browser=browser, seat__removed=False, seat__game__finished_at__isnull=False)
    return set(visits.values_list("seat__game__edition__story", flat=True))


def come_back(browser: str, sitting: Sitting) -> bool:
    """Put the game on this browser's shelf. True if it is due the story so far, once for each long break."""
    visit, _created = Visit.objects.get_or_create(browser=browser, seat_id=sitting.seat.id)
    state, now = sitting.game.state, timezone.now()
    due = (
        bool(state.revealed)
        and not state.finished
        and (visit.recapped_at is None or visit.recapped_at < now - LONG_BREAK)
        and Game.objects.filter(pk=sitting.game.id, played_at__lt=now - LONG_BREAK).exists()
    )
    if due or visit.forgotten:
        Visit.objects.filter(pk=visit.pk).update(
            forgotten=False, recapped_at=now if due else visit.recapped_at
        )
    return due


def forget(browser: str, seat_id: int) -> None:
    Visit.objects.filter(browser=browser, seat=seat_id).update(forgotten=True)
