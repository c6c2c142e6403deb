import secrets

from django.db import models
from django.utils import timezone

from casefiles.cases.models import Edition
from casefiles.frame.limits import MAX_NAME_LENGTH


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

    def __str__(self) -> str:
        return self.name
