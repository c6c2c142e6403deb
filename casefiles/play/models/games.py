import uuid

from django.db import models
from django.utils import timezone

from casefiles.cases.models import Edition
from casefiles.frame.limits import MAX_NAME_LENGTH


class Game(models.Model):
    """Change one only through `changes.changing`, which keeps every screen and cache in step."""

    # No secret: hosts' pages use it. What lets anyone play is a seat's token.
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    edition = models.ForeignKey(Edition, models.PROTECT, related_name="games")
    team = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    relaxed = models.BooleanField(default=False)
    individual = models.BooleanField(default=False)
    playtest = models.BooleanField(default=False)
    # The browser that started it had drawn a card of the case or opened its solution, or a host says so.
    replay = models.BooleanField(default=False)
    # While True, finishing freezes the answers but does not show the solution.
    sealed = models.BooleanField(default=False)
    archived = models.BooleanField(default=False)
    event = models.ForeignKey("Event", models.SET_NULL, null=True, related_name="games")
    league_team = models.ForeignKey("LeagueTeam", models.SET_NULL, null=True, related_name="games")

    phones_draw = models.BooleanField(default=False)
    room_code = models.CharField(max_length=8, blank=True, db_index=True)
    room_expires_at = models.DateTimeField(null=True)

    # Rises with every change of any kind, so that a screen can tell whether it has missed one.
    version = models.PositiveIntegerField(default=0)
    screen = models.JSONField(default=dict)
    # The last write of each screen that has sent one, so that a write sent twice is applied once.
    receipts = models.JSONField(default=list)

    # What a replay of the moves gives, but for the last `unsummarised`. Read it with `snapshot.stored_state`.
    summary = models.JSONField()
    unsummarised = models.PositiveIntegerField(default=0)
    move_count = models.PositiveIntegerField(default=0)
    drawn = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(null=True)

    started_at = models.DateTimeField(default=timezone.now, db_index=True)
    played_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"{self.team or 'A game'}, {self.started_at:%Y-%m-%d}"


class Seat(models.Model):
    """The shared screen, a player's phone, or (with no token) a player who uses the shared screen."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    token = models.CharField(max_length=32, null=True, unique=True)  # noqa: DJ001 (many seats have none)
    is_table = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)
    # The shared screen has agreed that the next phone to join under this name gets the player's sheet.
    handed_over = models.BooleanField(default=False)
    # A vote holds only at the count at which it was cast, and readiness only for that box.
    vote = models.CharField(max_length=12, blank=True)
    voted_at_count = models.PositiveIntegerField(default=0)
    ready_to_leave_box = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name or "The table"


class Move(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="moves", db_index=False)
    sequence = models.PositiveIntegerField()
    # None for a host's move, which names the host and gives a reason instead.
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="moves")
    host = models.CharField(max_length=150, blank=True)
    reason = models.TextField(blank=True)
    kind = models.CharField(max_length=12)
    data = models.JSONField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["sequence"]
        constraints = [models.UniqueConstraint(fields=["game", "sequence"], name="one_move_per_place")]

    def __str__(self) -> str:
        return f"{self.sequence}. {self.kind}"


class Note(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="notes")
    # Chosen by the writer's browser, so that a save sent twice makes one note.
    key = models.CharField(max_length=32)
    author = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    text = models.TextField()
    card = models.PositiveIntegerField(null=True)

    class Meta:
        ordering = ["-id"]
        constraints = [models.UniqueConstraint(fields=["game", "key"], name="one_note_per_key")]

    def __str__(self) -> str:
        return self.text[:40]


class Pin(models.Model):
    """A page kept at hand or, in a boxed game, a number seen as a lead but not yet taken."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="pins")
    page = models.CharField(max_length=12)
    words = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "page"], name="one_pin_per_page")]

    def __str__(self) -> str:
        return self.page


class Tally(models.Model):
    """Symbols counted by hand in a boxed game."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="tallies")
    symbol = models.CharField(max_length=MAX_NAME_LENGTH)
    count = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["game", "symbol"], name="one_tally_per_symbol")]

    def __str__(self) -> str:
        return f"{self.count} × {self.symbol}"


class Visit(models.Model):
    """A browser has sat in this seat, so its shelf offers to resume."""

    browser = models.CharField(max_length=32)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="visits")
    # Taken off that shelf. The row stays, so that another game of the case is still a replay.
    forgotten = models.BooleanField(default=False)
    # When it was last greeted with the story so far.
    recapped_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["browser", "seat"], name="one_visit_per_seat")]

    def __str__(self) -> str:
        return f"A visit to {self.seat}"
