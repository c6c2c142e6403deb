"""When to collect garbage: the young between requests, and all of it in a lull.

A full collection stops the process. Python makes one whenever many objects have been made, which is in the
midst of heavy work, although nearly all of those free themselves. Here it waits, unless much is at stake.
"""

import gc
import sys
import time
from collections.abc import Callable
from threading import Thread

from casefiles.play import hub

LOOK_EVERY_SECONDS = 10
LULL_SECONDS = 60
# Memory is counted in Python's small blocks, of which a million take about 100 MB.
WORTH_A_LULL = 20_000
WORTH_A_PAUSE = 2_000_000
BLOCKS_A_SOCKET = 500
# After this many, Python collects generation 1, and what is then in use waits for a full collection.
YOUNG_COLLECTIONS = 10


def between_requests() -> None:
    """A request is a reference cycle, so collect while none is in use: at half the count, to come first."""
    if gc.get_count()[1] >= YOUNG_COLLECTIONS // 2:
        gc.collect(1)


def blocks_in_use() -> int:
    """Less those of open sockets, so that a hall filling with players is not taken for garbage."""
    return sys.getallocatedblocks() - BLOCKS_A_SOCKET * hub.open_sockets()


class Collector:
    def __init__(self, seconds_idle: Callable[[], float]) -> None:
        self.seconds_idle = seconds_idle
        # The least in use since the last collection.
        self.least = blocks_in_use()

    def look(self) -> None:
        in_use = blocks_in_use()
        self.least = min(self.least, in_use)
        if in_use - self.least > (WORTH_A_LULL if self.seconds_idle() > LULL_SECONDS else WORTH_A_PAUSE):
            gc.collect()
            self.least = blocks_in_use()

    def take_over(self) -> None:
        """For the rest of the process's life. Python goes on with the young objects, which is quick."""
        gc.set_threshold(2_000, YOUNG_COLLECTIONS, 10_000)
        Thread(target=self._keep_looking, name="garbage", daemon=True).start()

    def _keep_looking(self) -> None:
        while True:
            time.sleep(LOOK_EVERY_SECONDS)
            self.look()
