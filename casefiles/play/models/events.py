import secrets

from django.db import models
from django.utils import timezone

from casefiles.cases.models import Edition
from casefiles.frame.limits import MAX_NAME_LENGTH
from casefiles.play.models.leagues import League


def new_event_key() -> str:
    return secrets.token_urlsafe(9)


class Event(models.Model):
    """Many tables playing one edition. Change one only through `play.events`."""

    name = models.CharField(max_length=MAX_NAME_LENGTH)
    edition = models.ForeignKey(Edition, models.PROTECT, related_name="events")
    # Lets anyone start a table and watch the board. It opens no game.
    key = models.CharField(max_length=32, unique=True, default=new_event_key, editable=False)
    sealed = models.BooleanField(default=False)
    # The host closes entry, or it closes by itself once `tables` have started.
    closed = models.BooleanField(default=False)
    tables = models.PositiveIntegerField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    league = models.ForeignKey(League, models.SET_NULL, null=True, blank=True, related_name="events")

    # Tables can enter, but cannot play until the host starts them all.
    waiting = models.BooleanField(default=False)
    # A running clock has the first, and a stopped one the second.
    ends_at = models.DateTimeField(null=True, blank=True, db_index=True)
    seconds_left = models.PositiveIntegerField(null=True, blank=True)
    message = models.TextField(blank=True, default="")
    # The tables have been warned that their sheets are collected then.
    collect_at = models.DateTimeField(null=True, blank=True, db_index=True)
    # Of a box, so that no table can set up its own.
    host_set_questions = models.BooleanField(default=False)

    # The host has the last word on verdicts, and the seal waits for the ranks to be declared.
    host_marks = models.BooleanField(default=False)
    # The seal also waits for the end of the reveal.
    host_reveals = models.BooleanField(default=False)
    declared_at = models.DateTimeField(null=True, blank=True)
    # From before ranks were declared. Its own are final once it is over, and its games can still be changed.
    needs_no_declaring = models.BooleanField(default=False)
    revealing = models.BooleanField(default=False)
    slide = models.PositiveIntegerField(default=0)
    # When its seal was broken.
    opened_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name

    @property
    def clock_setting(self) -> str:
        """Changes whenever the clock is started, stopped or given more time, but not as it runs."""
        return str(self.ends_at or self.seconds_left or 0)

    @property
    def opens_by_itself(self) -> bool:
        return self.sealed and not self.host_marks

    @property
    def is_provisional(self) -> bool:
        return not (self.declared_at or self.needs_no_declaring)

    @property
    def may_reopen(self) -> bool:
        return not (self.opened_at or self.declared_at or self.collect_at)


class Rescue(models.Model):
    """A host's code that moves a table to another device, once. The row stays as the record of it."""

    game = models.ForeignKey("Game", models.CASCADE, related_name="rescues")
    host = models.CharField(max_length=150)
    code = models.CharField(max_length=8)
    issued_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()
    used_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"A rescue by {self.host}"
