"""A game at one version, whole and immutable. Screens are drawn from it, never from the models."""

from collections import OrderedDict
from dataclasses import dataclass, field
from datetime import datetime
from threading import Lock
from typing import Any, NamedTuple
from uuid import UUID

from casefiles.play.deck import Deck, deck_for, page_key
from casefiles.play.models import Game, Note, Pin, Seat, Tally
from casefiles.rules.case import INTRODUCTION, Case, PageKey
from casefiles.rules.records import state_from_data
from casefiles.rules.state import State
from casefiles.rules.visible import may_read

REMEMBERED_GAMES = 4_000


class Screen(NamedTuple):
    """What is on the stage of every screen."""

    # One page, or two cards side by side.
    showing: tuple[PageKey, ...] = (INTRODUCTION,)
    # The card whose draw waits for the table to agree to cross a threshold.
    paused_on: int | None = None
    unlocked: tuple[int, ...] = ()


class SeatView(NamedTuple):
    id: int
    name: str
    is_table: bool
    has_phone: bool
    vote: str
    voted_at_count: int
    ready_to_leave_box: int


class NoteView(NamedTuple):
    key: str
    author: str
    text: str
    card: int | None


@dataclass(frozen=True, eq=False)
class Snapshot:
    id: UUID
    version: int
    deck: Deck
    state: State
    screen: Screen
    move_count: int

    team: str
    relaxed: bool
    individual: bool
    playtest: bool
    sealed: bool
    phones_draw: bool
    room_code: str
    room_expires_at: datetime | None

    seats: tuple[SeatView, ...]
    notes: tuple[NoteView, ...]
    pins: frozenset[PageKey]
    tallies: tuple[tuple[str, int], ...]

    # Regions already worked out from this snapshot, shared by the seats that see the same.
    memo: dict[Any, Any] = field(default_factory=dict, init=False, repr=False)

    @property
    def case(self) -> Case:
        return self.deck.case

    @property
    def solution_open(self) -> bool:
        return self.state.finished and not self.sealed

    @property
    def players(self) -> tuple[SeatView, ...]:
        return tuple(seat for seat in self.seats if not seat.is_table)

    def seat(self, seat_id: int) -> SeatView | None:
        """None once the seat has been removed."""
        return next((seat for seat in self.seats if seat.id == seat_id), None)

    def may_read(self, key: PageKey) -> bool:
        return may_read(self.case, self.state, key, self.solution_open)

    def may_draw(self, seat: SeatView) -> bool:
        return seat.is_table or self.phones_draw


OPTIONS = (
    "team",
    "relaxed",
    "individual",
    "playtest",
    "sealed",
    "phones_draw",
    "room_code",
    "room_expires_at",
)

_latest: OrderedDict[UUID, Snapshot] = OrderedDict()
_latest_lock = Lock()


def remember(snapshot: Snapshot) -> None:
    with _latest_lock:
        known = _latest.get(snapshot.id)
        if known is None or known.version < snapshot.version:
            _latest[snapshot.id] = snapshot
        _latest.move_to_end(snapshot.id)
        if len(_latest) > REMEMBERED_GAMES:
            _latest.popitem(last=False)


def remembered(game_id: UUID) -> Snapshot | None:
    """The last snapshot that this process saw, which may be out of date."""
    return _latest.get(game_id)


def current(game_id: UUID) -> Snapshot:
    """The game as it is now; one query if nothing has changed. Raises Game.DoesNotExist."""
    known = remembered(game_id)
    if known and Game.objects.filter(pk=game_id, version=known.version).exists():
        return known
    snapshot = load(game_id)
    remember(snapshot)
    return snapshot


def load(game_id: UUID) -> Snapshot:
    # The game's row comes first: rows read later can be newer than its version, but never older.
    row = Game.objects.values("version", "summary", "screen", "move_count", "edition__digest", *OPTIONS).get(
        pk=game_id
    )
    screen: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value for name, value in row["screen"].items()
    }
    return Snapshot(
        id=game_id,
        version=row["version"],
        deck=deck_for(row["edition__digest"]),
        state=state_from_data(row["summary"]),
        screen=Screen(**screen),
        move_count=row["move_count"],
        **{name: row[name] for name in OPTIONS},
        seats=load_seats(game_id),
        notes=load_notes(game_id),
        pins=load_pins(game_id),
        tallies=load_tallies(game_id),
    )


def load_seats(game_id: UUID) -> tuple[SeatView, ...]:
    return tuple(
        SeatView(
            seat.pk,
            seat.name,
            seat.is_table,
            bool(seat.token) and not seat.is_table,
            seat.vote,
            seat.voted_at_count,
            seat.ready_to_leave_box,
        )
        for seat in Seat.objects.filter(game=game_id, removed=False)
    )


def load_notes(game_id: UUID) -> tuple[NoteView, ...]:
    return tuple(NoteView(*row) for row in Note.objects.filter(game=game_id).values_list(*NoteView._fields))


def load_pins(game_id: UUID) -> frozenset[PageKey]:
    return frozenset(map(page_key, Pin.objects.filter(game=game_id).values_list("page", flat=True)))


def load_tallies(game_id: UUID) -> tuple[tuple[str, int], ...]:
    return tuple(Tally.objects.filter(game=game_id).values_list("symbol", "count"))
