"""The one way in which a stored game changes: under its lock, in one transaction, told to every screen."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from casefiles.frame.limits import MAX_MOVES
from casefiles.play import events, hub, models, results
from casefiles.play.notices import Declined
from casefiles.play.snapshot import Screen, Snapshot, load, remember, remembered
from casefiles.rules import scoring
from casefiles.rules.game import play
from casefiles.rules.moves import Finish, Judge, Move, Refusal
from casefiles.rules.records import move_to_data, state_to_data


class Change:
    """Collects what one request changes. `now` is the game with the changes so far."""

    def __init__(self, before: Snapshot) -> None:
        self.before = before
        self.now = before
        self.columns: dict[str, Any] = {}

    def refresh(self, **parts: Any) -> None:
        """Take in what the caller has written to rows of their own, such as `notes=load_notes(id)`."""
        self.now = replace(self.now, **parts)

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
        if now.move_count >= MAX_MOVES and not isinstance(move, Finish):
            raise Refusal("too-many-moves", f"a game can hold {MAX_MOVES} moves at most")
        if isinstance(move, Judge) and not host and _host_has_ruled(now.id, move):
            raise Declined(_("The host has ruled on that answer. The debrief gives the reason."))
        sequence, at = now.move_count + 1, timezone.now()
        kind, data = move_to_data(move)
        models.Move.objects.create(
            game_id=now.id,
            sequence=sequence,
            seat_id=seat_id,
            host=host,
            reason=reason,
            kind=kind,
            data=data,
            at=at,
        )
        self.columns.update(
            summary=state_to_data(state), move_count=sequence, drawn=state.count, played_at=at
        )
        if state.finished and not now.relaxed:
            self.columns["total"] = scoring.total(now.case, state)
        if isinstance(move, Finish):
            self.columns["finished_at"] = at
        self.refresh(state=state, move_count=sequence)


@contextmanager
def changing(game_id: UUID) -> Iterator[Change]:
    """Raises Game.DoesNotExist. An exception in the block leaves the game as it was."""
    games = models.Game.objects.filter(pk=game_id)
    with transaction.atomic():
        # PostgreSQL locks the row here; SQLite has locked the database since the transaction began.
        version = games.select_for_update().values_list("version", flat=True).get()
        known = remembered(game_id)
        change = Change(known if known and known.version == version else load(game_id))
        yield change
        if change.now is change.before and not change.columns:
            return
        change.refresh(version=version + 1)
        games.update(version=version + 1, **change.columns)
        transaction.on_commit(lambda: _tell(change.now))
        if change.now.solution_open and not results.SOURCES.isdisjoint(change.columns):
            results.record_result(change.now)
        elif change.now.sealed and "finished_at" in change.columns:
            # After the commit, so that of two tables finishing together one sees that both have.
            transaction.on_commit(lambda: events.table_finished(game_id))


def _host_has_ruled(game_id: UUID, move: Judge) -> bool:
    rulings = models.Move.objects.filter(game=game_id, kind="judge").exclude(host="")
    return any((one.data["player"], one.data["question"]) == (move.player, move.question) for one in rulings)


def _tell(snapshot: Snapshot) -> None:
    remember(snapshot)
    hub.publish(snapshot.id, snapshot)


def delete_game(game_id: UUID) -> None:
    models.Game.objects.filter(pk=game_id).delete()
    transaction.on_commit(lambda: hub.publish(game_id, None))
