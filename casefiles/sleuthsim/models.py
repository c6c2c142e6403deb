import secrets

from django.db import models
from django.urls import reverse


def new_address() -> str:
    return secrets.token_hex(12)


class Game(models.Model):
    """One case. Whoever has its address may play it."""

    class Outcome(models.TextChoices):
        SOLVED = "solved", "Solved"
        OUTARGUED = "outargued", "Lost to the Teacher"
        INCOMPLETE = "incomplete", "Denouement unfinished"

    address = models.CharField(max_length=24, unique=True, default=new_address)
    browser = models.CharField(max_length=32, db_index=True)
    word = models.TextField(blank=True, help_text="The shared word that it was dealt from, if any.")
    seed = models.CharField(max_length=64)
    chance_used = models.PositiveIntegerField()
    state = models.JSONField()
    turn = models.PositiveIntegerField(
        default=0, help_text="Choices made. A form quotes it to prove it is fresh."
    )
    scene = models.PositiveIntegerField(
        default=0, help_text="The first turn whose events are still on screen."
    )
    teaching = models.BooleanField(default=False)
    lessons_seen = models.JSONField(default=list)
    # Copied from the state, so that a list of cases need not open each one.
    title = models.CharField(max_length=200)
    progress = models.CharField(max_length=100)
    outcome = models.CharField(max_length=12, choices=Outcome.choices, blank=True)
    played_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("sleuthsim:game", args=[self.address])


class Entry(models.Model):
    """A paragraph of the journal: an event, or the player's own writing."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="entries")
    turn = models.PositiveIntegerField()
    event = models.JSONField(null=True)
    writing = models.TextField(blank=True)
    key = models.CharField(max_length=32, blank=True, default="", help_text="Names the box that wrote it.")
    version = models.PositiveIntegerField(default=0, help_text="Counts that box's changes.")

    class Meta:
        ordering = ["pk"]
        indexes = [models.Index(fields=["game", "turn"])]

    def __str__(self) -> str:
        return self.event["text"] if self.event else self.writing
