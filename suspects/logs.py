"""Logs that say what happened, and hold nothing that lets their reader into a game."""

import logging
import re
import time
from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase

Handler = Callable[[HttpRequest], HttpResponseBase]

SLOW_SECONDS = 2
HIDDEN = "[hidden]"
# Any other text that a URL pattern captures is taken for a secret.
PUBLIC_ARGUMENTS = {"app_label", "extension", "kind", "object_id", "page", "picture", "slug", "symbol", "who"}
# For lines that come with no request, or with one that matched no pattern.
SECRET_IN_TEXT = re.compile(
    r"""(?x)
    ( /(?:table|invitation|sleuthsim/case|join|room|events|result/[\w-]+|first-account
        |testing|leagues|uploads)/ )
        [\w-]++ (?!\.(?:py|html))
    | ( [?&][\w-]+= ) [^\s&"']+
    | ( ://[^\s:/@]*: ) [^\s@]+ (?=@)
    """
)

log = logging.getLogger("suspects.requests")


class DiscreetFormatter(logging.Formatter):
    """Works on the finished text, so that tracebacks and other packages' lines are covered too."""

    def format(self, record: logging.LogRecord) -> str:
        if record.name == "django.security.DisallowedHost":
            message = record.getMessage().replace("ALLOWED_HOSTS", "SUSPECTS_HOSTS")
            plain = {"msg": message, "args": (), "exc_info": None, "exc_text": None}
            record = logging.makeLogRecord(vars(record) | plain)
        text = super().format(record)
        if match := getattr(getattr(record, "request", None), "resolver_match", None):
            for name, value in match.kwargs.items():
                if name not in PUBLIC_ARGUMENTS and isinstance(value, str) and value:
                    text = re.sub(rf"(?<![\w-]){re.escape(value)}(?![\w-])", HIDDEN, text)
        return SECRET_IN_TEXT.sub(lambda found: (found[1] or found[2] or found[3]) + HIDDEN, text)


def request_log(get_response: Handler) -> Handler:
    """A line for each request, by its URL pattern and never by its address. A slow one is a warning."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        started = time.perf_counter()
        response = get_response(request)
        seconds = time.perf_counter() - started
        level = logging.WARNING if seconds >= SLOW_SECONDS else logging.INFO
        if log.isEnabledFor(level):
            route = f"/{request.resolver_match.route}" if request.resolver_match else "(no page)"
            log.log(level, "%s %s %d in %.0f ms", request.method, route, response.status_code, seconds * 1000)
        return response

    return middleware
