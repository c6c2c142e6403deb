"""Watching the events' clocks while `serve` runs, so that they run out even if no page is open."""

import logging
from contextlib import AbstractContextManager

from casefiles.frame.outage import is_outage
from casefiles.play.evening import keep_time
from suspects.background import repeating

EVERY_SECONDS = 2

log = logging.getLogger(__name__)


def look_at_clocks() -> None:
    try:
        keep_time()
    except Exception as error:
        # Requests report an outage, and need no echo every two seconds.
        if not is_outage(error):
            log.exception("The events' clocks could not be read.")


def timekeeping() -> AbstractContextManager[None]:
    return repeating(look_at_clocks, EVERY_SECONDS)
