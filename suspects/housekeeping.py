"""Finishing what was left undone and clearing away what nobody needs, when `serve` starts and every hour."""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager

from django.contrib.sessions.models import Session
from django.utils import timezone

from casefiles.cases.transfer.uploads import remove_abandoned_uploads
from casefiles.play.evening import catch_up
from casefiles.play.playtests import remove_old_playtests
from suspects.background import repeating
from suspects.backups.making import remove_abandoned_drafts

EVERY_SECONDS = 3600
BATCH = 500

log = logging.getLogger(__name__)


def remove_expired_sessions() -> None:
    """A few at a time, so that no move waits long for the database."""
    expired = Session.objects.filter(expire_date__lt=timezone.now())
    while keys := list(expired.values_list("pk", flat=True)[:BATCH]):
        expired.filter(pk__in=keys).delete()


CHORES: list[Callable[[], object]] = [
    catch_up,
    remove_abandoned_drafts,
    remove_abandoned_uploads,
    remove_expired_sessions,
    remove_old_playtests,
]


def tidy() -> None:
    for chore in CHORES:
        try:
            chore()
        except Exception as error:
            log.warning("%s failed, and will be tried again in an hour: %r", chore.__name__, error)


def housekeeping() -> AbstractContextManager[None]:
    return repeating(tidy, EVERY_SECONDS)
