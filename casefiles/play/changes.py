"""The one way in which a stored game changes: under its lock, in one transaction, told to every screen."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any
from uuid import UUID

from django.db import connection, transaction
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext as _

from casefiles.cases.models import Edition
from casefiles.frame.limits import MAX_MOVES
from casefiles.play import hub, models, results, statements
from casefiles.play.deck import deck_for
from casefiles.play.notices import Declined
from casefiles.play.snapshot import ROWS, Screen, Snapshot, load, remember, remembered, size_of_answers
from casefiles.rules import scoring
from casefiles.rules.game import play, replay
from casefiles.rules.moves import Discard, Finish, Judge, Move, Refusal
from casefiles.rules.records import move_from_data, move_to_data, state_to_data

# A game that has used up its moves has this many more, to be finished and judged.
CLOSING_MOVES = 1_000
# A summary holds every answer ever given. Past this many characters, it is written only now and then.
LONG_HISTORY = 30_000
SUMMARY_EVERY = 200
_TABLES = {name: f'"{model._meta.db_table}"' for name, (model, _loader) in ROWS.items()}

# Sent with `game_id` after the commit, so that of two tables finishing together one sees that both have.
sealed_game_finished = Signal()


class Change:
    """Collects what one request changes. `now` is the game with the changes so far.

    Write a game's seats, notes and other rows with the ORM as usual. The change sees those writes, takes
    them into `now`, and tells the screens.
    """

    def __init__(self, before: Snapshot) -> None:
        self.before = before
        self.columns: dict[str, Any] = {}
        self._now = before
        self._stale: set[str] = set()
        self._row_written = False

    @property
    def now(self) -> Snapshot:
        if self._stale:
            self.refresh(**{name: ROWS[name][1](self.before.id) for name in sorted(self._stale)})
        return self._now

    @now.setter
    def now(self, game: Snapshot) -> None:
        self._now = game

    def refresh(self, **parts: Any) -> None:
        """Give `now` these fields. A caller who knows what its rows have become spares a reload."""
        self._stale -= parts.keys()
        self._now = replace(self._now, **parts)

    def set(self, **options: Any) -> None:
        """Change options that the game's row and its snapshot both have."""
        self.columns.update(options)
        self.refresh(**options)

    def show(self, screen: Screen) -> None:
        if screen != self.now.screen:
            self.columns["screen"] = screen._asdict()
            self.refresh(screen=screen)

    def play(self, move: Move, seat_id: int | None, host: str = "", reason: str = "") -> None:
        """Append a move if it is legal now; otherwise raise Refusal."""
        now = self.now
        state = play(now.case, now.state, move)
        now.briefing.require(move, by_host=bool(host))
        limit = MAX_MOVES + CLOSING_MOVES * isinstance(move, Judge)
        if now.move_count >= limit and not (host or isinstance(move, Finish | Discard)):
            raise Refusal("too-many-moves", f"a game can hold {MAX_MOVES} moves at most")
        if isinstance(move, Judge) and not host and _host_has_ruled(now.id, move):
            raise Declined(_("The host has ruled on that answer. The debrief gives the reason."))
        sequence, at = now.move_count + 1, timezone.now()
        kind, data = move_to_data(move)
        statements.insert_move(
            game_id=now.id,
            sequence=sequence,
            seat_id=seat_id,
            host=host,
            reason=reason,
            kind=kind,
            data=data,
            at=at,
        )
        self.columns.update(move_count=sequence, drawn=len(state.drawn), played_at=at)
        if state.finished and not now.relaxed:
            self.columns["total"] = scoring.total(now.case, state)
        if isinstance(move, Finish):
            self.columns["finished_at"] = at
        self.refresh(state=state, move_count=sequence)
        if size_of_answers(state) > LONG_HISTORY and now.unsummarised < SUMMARY_EVERY and not state.finished:
            self.set(unsummarised=now.unsummarised + 1)
        else:
            self._summarise()

    def use_edition(self, edition: Edition) -> None:
        """The moves so far are played again, since other thresholds may tick other boxes."""
        deck = deck_for(edition.digest)
        rows = models.Move.objects.filter(game=self.before.id).values_list("kind", "data")
        self.columns["edition"] = edition
        self.refresh(deck=deck, state=replay(deck.case, (move_from_data(*row) for row in rows)))
        self._summarise()

    def _summarise(self) -> None:
        self.columns["summary"] = state_to_data(self.now.state)
        if self.now.unsummarised:
            self.set(unsummarised=0)

    def _notice_writes(self, execute: Callable[..., Any], sql: str, *details: Any) -> Any:
        if not sql.startswith("SELECT"):
            self._stale.update(name for name, table in _TABLES.items() if table in sql)
            self._row_written |= sql.startswith(f'UPDATE "{statements.GAMES}"')
        return execute(sql, *details)


@contextmanager
def changing(game_id: UUID) -> Iterator[Change]:
    """Raises Game.DoesNotExist. An exception in the block leaves the game as it was."""
    with transaction.atomic():
        version = statements.lock_game(game_id)
        known = remembered(game_id)
        change = Change(known if known and known.version == version else load(game_id))
        with connection.execute_wrapper(change._notice_writes):
            yield change
        if change.now is change.before and not (change.columns or change._row_written):
            return
        statements.update_game(game_id, version=version + 1, **change.columns)
        change.now = load(game_id) if change._row_written else replace(change.now, version=version + 1)
        transaction.on_commit(lambda: _tell(change.now))
        if change.now.state.finished and not results.SOURCES.isdisjoint(change.columns):
            results.record_result(change.now)
        if change.now.sealed and "finished_at" in change.columns:
            transaction.on_commit(lambda: sealed_game_finished.send(models.Game, game_id=game_id))
        hub.foretell(change.now)


def _host_has_ruled(game_id: UUID, move: Judge) -> bool:
    rulings = models.Move.objects.filter(game=game_id, kind="judge").exclude(host="")
    return any((one.data["player"], one.data["question"]) == (move.player, move.question) for one in rulings)


def _tell(snapshot: Snapshot) -> None:
    remember(snapshot)
    hub.publish(snapshot.id, snapshot)


def delete_game(game_id: UUID) -> None:
    models.Game.objects.filter(pk=game_id).delete()
    transaction.on_commit(lambda: hub.publish(game_id, None))
