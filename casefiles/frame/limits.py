"""Limits on what visitors send, each far above real use. docs/running.md states them."""

from dataclasses import dataclass
from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone

from casefiles.frame.models import Attempt

MAX_NAME_LENGTH = 60
MAX_NOTE_LENGTH = 10_000
MAX_NOTES = 1_000
MAX_JOTTING_LENGTH = 1_000
MAX_ADDED_PEOPLE = 40
MAX_PILES = 40
MAX_THREADS = 200
MAX_STICKIES = 200
MAX_STICKY_LENGTH = 120
MAX_COMMENT_LENGTH = 2_000
MAX_COMMENTS = 300
MAX_COMMENTS_ON_A_CASE = 3_000
MAX_MOVES = 20_000
MAX_SOCKET_MESSAGE_BYTES = 1_024

MEGABYTE = 1024 * 1024
MAX_FORM_BYTES = 5 * MEGABYTE // 2
# By the first address that matches. Each leaves room for the form around its files.
MAX_BODY_BYTES = {"/admin/files/": 2_010 * MEGABYTE, "/admin/": 510 * MEGABYTE}
SLOWEST_BYTES_A_SECOND = 500
LOW_DISK_BYTES = 50 * MEGABYTE


def body_limit(path: str) -> int:
    return next((limit for start, limit in MAX_BODY_BYTES.items() if path.startswith(start)), MAX_FORM_BYTES)


@dataclass(frozen=True)
class Throttle:
    kind: str
    allowed: int
    window: timedelta

    def is_spent(self, request: HttpRequest) -> bool:
        recent = Attempt.objects.filter(kind=self.kind, at__gt=timezone.now() - self.window)
        return recent.filter(address=_address(request)).count() >= self.allowed

    def record(self, request: HttpRequest) -> None:
        # Addresses are kept no longer than they are needed.
        Attempt.objects.filter(kind=self.kind, at__lte=timezone.now() - self.window).delete()
        Attempt.objects.create(kind=self.kind, address=_address(request))

    def admit(self, request: HttpRequest) -> bool:
        """Count this request and return True, unless its address has used up the allowance."""
        if self.is_spent(request):
            return False
        self.record(request)
        return True


def _address(request: HttpRequest) -> str:
    return request.META.get("REMOTE_ADDR", "")[:64]


# A whole convention may share one address.
NEW_GAMES = Throttle("new-game", 2_000, timedelta(hours=1))
WRONG_ROOM_CODES = Throttle("room-code", 20, timedelta(minutes=5))
DOWNLOADS = Throttle("download", 12, timedelta(hours=1))
PRINTOUTS = Throttle("printout", 60, timedelta(hours=1))
