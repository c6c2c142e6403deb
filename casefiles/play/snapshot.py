"""A game at one version, whole and immutable. Screens are drawn from it, never from the models."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from threading import Lock
from typing import Any, NamedTuple
from uuid import UUID

from cachetools import TTLCache
from django.db.models import Model

from casefiles.cases.models import Comment
from casefiles.play.board.arrangement import UNTOUCHED, Arrangement
from casefiles.play.briefing import NO_EVENT, Briefing, load_briefing
from casefiles.play.deck import Deck, deck_for, page_key
from casefiles.play.models import Board, Dossier, Event, Game, Move, Note, Pin, Seat, Tally, Trial
from casefiles.play.modes import Mode
from casefiles.play.receipts import Receipt
from casefiles.rules.case import INTRODUCTION, Case, PageKey
from casefiles.rules.game import play
from casefiles.rules.records import move_from_data, state_from_data
from casefiles.rules.state import State
from casefiles.rules.visible import may_read

# Memory holds this many ordinary games, and fewer where much has been written.
REMEMBERED_GAMES = 1_200
ORDINARY_GAME_BYTES = 100_000
REMEMBERED_SECONDS = 180
CHARACTERS_AROUND_AN_ANSWER = 40


class Screen(NamedTuple):
    """What is on the stage of every screen."""

    # One page, or two cards side by side.
    showing: tuple[PageKey, ...] = (INTRODUCTION,)
    # The card whose draw waits for the table to agree to cross a threshold.
    paused_on: int | None = None
    unlocked: tuple[int, ...] = ()
    # The table has put that draw aside to answer first, and still hears who is ready.
    answering: bool = False
    # Counts what has been put on the stage, so that screens notice the same page coming again.
    turn: int = 0
    # The card that has been laid before the person who is showing.
    laid_before: int | None = None
    # The card and the person of a confrontation that waits at a threshold.
    paused_confronting: tuple[int, ...] = ()
    # How far the solution has been told; see `narration`. A game that ended with none has heard it all.
    step: int | None = None

    @property
    def is_paused(self) -> bool:
        return self.paused_on is not None or bool(self.paused_confronting)

    def with_page(self, *showing: PageKey, unlocked: tuple[int, ...] = ()) -> "Screen":
        return self._replace(showing=showing, unlocked=unlocked, laid_before=None, turn=self.turn + 1)

    def without_pause(self) -> "Screen":
        return self._replace(paused_on=None, paused_confronting=(), answering=False)


class SeatView(NamedTuple):
    id: int
    name: str
    is_table: bool
    has_phone: bool
    vote: str
    voted_at_count: int
    ready_to_leave_box: int
    handed_over: bool = False


class NoteView(NamedTuple):
    key: str
    author: str
    text: str
    card: int | None


class DossierView(NamedTuple):
    key: str
    name: str = ""
    stamp: str = ""
    motive: str = ""
    means: str = ""
    alibi: str = ""


class CommentView(NamedTuple):
    id: int
    seat: int
    page: str
    question: str
    text: str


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
    flag_words: tuple[tuple[PageKey, str], ...] = ()
    dossiers: tuple[DossierView, ...] = ()
    briefing: Briefing = NO_EVENT
    board: Arrangement = UNTOUCHED
    # Each pair of cards that has been compared, once, with the lower number first.
    compared: tuple[tuple[int, int], ...] = ()
    # None unless it was started from a tester's link.
    comments: tuple[CommentView, ...] | None = None

    receipts: tuple[Receipt, ...] = ()
    unsummarised: int = 0

    @property
    def case(self) -> Case:
        return self.deck.case

    @property
    def mode(self) -> Mode:
        return self.deck.mode

    @property
    def solution_open(self) -> bool:
        return self.state.finished and not self.sealed

    @property
    def is_trial(self) -> bool:
        return self.comments is not None

    @property
    def players(self) -> tuple[SeatView, ...]:
        return tuple(seat for seat in self.seats if not seat.is_table)

    def seat(self, seat_id: int) -> SeatView | None:
        """None once the seat has been removed."""
        return next((seat for seat in self.seats if seat.id == seat_id), None)

    def may_read(self, key: PageKey) -> bool:
        return not self.briefing.waiting and may_read(self.case, self.state, key, self.solution_open)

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


def size_of_answers(state: State) -> int:
    """Roughly, in characters, with every answer that has since been changed."""
    entries = (entry for sheet in state.sheets.values() for row in sheet.values() for entry in row.history)
    return sum(len(entry.text) + CHARACTERS_AROUND_AN_ANSWER for entry in entries)


def _bytes_held(game: Snapshot) -> int:
    return ORDINARY_GAME_BYTES + size_of_answers(game.state) + sum(len(note.text) for note in game.notes)


_latest: TTLCache[UUID, Snapshot] = TTLCache(
    REMEMBERED_GAMES * ORDINARY_GAME_BYTES, REMEMBERED_SECONDS, getsizeof=_bytes_held
)
_latest_lock = Lock()


def remember(snapshot: Snapshot) -> None:
    with _latest_lock:
        known = _latest.get(snapshot.id)
        if known is None or known.version < snapshot.version:
            _latest[snapshot.id] = snapshot


def remembered(game_id: UUID) -> Snapshot | None:
    """The last snapshot that this process saw, which may be out of date."""
    with _latest_lock:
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
    row = Game.objects.values("version", "screen", "receipts", *STATE_COLUMNS, *OPTIONS).get(pk=game_id)
    screen: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value for name, value in row["screen"].items()
    }
    return Snapshot(
        id=game_id,
        version=row["version"],
        deck=deck_for(row["edition__digest"]),
        state=stored_state(row),
        screen=Screen(**screen),
        move_count=row["move_count"],
        **{name: row[name] for name in OPTIONS},
        **{name: loader(game_id) for name, (_, loader) in ROWS.items()},
        compared=load_compared(game_id),
        receipts=tuple(Receipt(*one) for one in row["receipts"]),
        unsummarised=row["unsummarised"],
    )


STATE_COLUMNS = ("pk", "edition__digest", "summary", "move_count", "unsummarised")


def stored_state(row: dict[str, Any]) -> State:
    """From a game's STATE_COLUMNS: its summary, and any moves made since that was written."""
    state, last = state_from_data(row["summary"]), row["move_count"]
    if row["unsummarised"]:
        case = deck_for(row["edition__digest"]).case
        since = Move.objects.filter(game=row["pk"], sequence__range=(last - row["unsummarised"] + 1, last))
        for kind, data in since.values_list("kind", "data"):
            state = play(case, state, move_from_data(kind, data))
    return state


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
            seat.handed_over,
        )
        for seat in Seat.objects.filter(game=game_id, removed=False)
    )


def load_notes(game_id: UUID) -> tuple[NoteView, ...]:
    return tuple(NoteView(*row) for row in Note.objects.filter(game=game_id).values_list(*NoteView._fields))


def load_pins(game_id: UUID) -> frozenset[PageKey]:
    return frozenset(map(page_key, Pin.objects.filter(game=game_id).values_list("page", flat=True)))


def load_tallies(game_id: UUID) -> tuple[tuple[str, int], ...]:
    return tuple(Tally.objects.filter(game=game_id).values_list("symbol", "count"))


def load_flag_words(game_id: UUID) -> tuple[tuple[PageKey, str], ...]:
    rows = Pin.objects.filter(game=game_id).exclude(words="").order_by("pk").values_list("page", "words")
    return tuple((page_key(page), words) for page, words in rows)


def load_dossiers(game_id: UUID) -> tuple[DossierView, ...]:
    rows = Dossier.objects.filter(game=game_id).values_list(*DossierView._fields)
    return tuple(DossierView(*row) for row in rows)


def load_board(game_id: UUID) -> Arrangement:
    data = Board.objects.filter(game=game_id).values_list("arrangement", flat=True).first()
    return Arrangement.from_data(data) if data else UNTOUCHED


def load_compared(game_id: UUID) -> tuple[tuple[int, int], ...]:
    """A miss leaves no trace in the state, but it is among the moves."""
    moves = Move.objects.filter(game=game_id, kind="compare").values_list("data", flat=True)
    pairs = ((move["first"], move["second"]) for move in moves)
    return tuple(dict.fromkeys((min(pair), max(pair)) for pair in pairs))


def load_comments(game_id: UUID) -> tuple[CommentView, ...] | None:
    if not Trial.objects.filter(game=game_id).exists():
        return None
    rows = Comment.objects.filter(game=game_id).values_list(*CommentView._fields)
    return tuple(CommentView(*row) for row in rows)


# The fields of a snapshot that come from rows of their own. A Change reloads one when its model is written.
ROWS: dict[str, tuple[type[Model], Callable[[UUID], Any]]] = {
    "seats": (Seat, load_seats),
    "notes": (Note, load_notes),
    "pins": (Pin, load_pins),
    "flag_words": (Pin, load_flag_words),
    "board": (Board, load_board),
    "tallies": (Tally, load_tallies),
    "dossiers": (Dossier, load_dossiers),
    "briefing": (Event, load_briefing),
    "comments": (Comment, load_comments),
}
