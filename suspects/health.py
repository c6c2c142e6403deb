"""/health/, for a monitor or a load balancer."""

import logging
import shutil
import time
from threading import Lock, Thread

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from casefiles.frame.damage import database_file, find_damage, how_to_recover, is_damage
from casefiles.frame.limits import LOW_DISK_BYTES
from casefiles.play.models import Game

# However often a monitor asks, reading the whole file takes at most a fiftieth of one core.
REST_FACTOR = 50
WAIT_SECONDS = 1

log = logging.getLogger(__name__)


class Inspector:
    """Reads SQLite's file for damage. For a file too large to wait for, the last finding stands."""

    def __init__(self) -> None:
        self.damage = ""
        self.due = 0.0
        self.busy = Lock()

    def finds_damage(self) -> bool:
        if time.monotonic() >= self.due and self.busy.acquire(blocking=False):
            reader = Thread(target=self.inspect, name="inspector", daemon=True)
            reader.start()
            reader.join(WAIT_SECONDS)
        return bool(self.damage)

    def inspect(self) -> None:
        began = time.thread_time()
        try:
            if (damage := find_damage()) and not self.damage:
                log.error(how_to_recover(damage))
            self.damage = damage
        finally:
            self.due = time.monotonic() + REST_FACTOR * (time.thread_time() - began)
            self.busy.release()


inspector = Inspector()


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    """503 only without the database: short of that a worker still serves, and must not be taken out."""
    parts = {"database": _database(), "disk": _disk()}
    if settings.REDIS_URL:
        from casefiles.play import relay

        parts["redis"] = "ok" if relay.is_reachable() else "unreachable"
    if parts["database"] != "ok":
        return JsonResponse({"status": "down", **parts}, status=503)
    return JsonResponse({"status": "ok" if set(parts.values()) == {"ok"} else "degraded", **parts})


def _database() -> str:
    # Open connections would go on writing to a file that has been deleted or moved.
    if (file := database_file()) and not file.exists():
        return "missing"
    if inspector.finds_damage():
        return "damaged"
    try:
        Game.objects.exists()
    except DatabaseError as error:
        return "damaged" if is_damage(error) else "unreachable"
    return "ok"


def _disk() -> str:
    try:
        return "ok" if shutil.disk_usage(settings.DATA_DIR).free >= LOW_DISK_BYTES else "nearly full"
    except OSError:
        return "unreachable"
