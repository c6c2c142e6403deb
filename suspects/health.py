"""/health/, for a monitor or a load balancer."""

import shutil

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from casefiles.play.models import Game

LOW_DISK_BYTES = 50 * 1024 * 1024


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
    try:
        Game.objects.exists()
    except DatabaseError:
        return "unreachable"
    return "ok"


def _disk() -> str:
    try:
        return "ok" if shutil.disk_usage(settings.DATA_DIR).free >= LOW_DISK_BYTES else "nearly full"
    except OSError:
        return "unreachable"
