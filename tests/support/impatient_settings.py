"""A server with an empty shelf that soon gives up on a client, and has a download that never ends."""

import itertools

from tests.support.bare_settings import *  # noqa: F403
from tests.support.bare_settings import MIDDLEWARE

PATIENCE_SECONDS = 2
MIDDLEWARE = [*MIDDLEWARE, f"{__name__}.trial_pages"]


def trial_pages(get_response):
    from hashlib import sha256

    from django.http import HttpResponse, StreamingHttpResponse

    def middleware(request):
        if request.path == "/endless/":
            return StreamingHttpResponse(itertools.repeat(bytes(65_536)), content_type="application/zip")
        if request.path == "/admin/digest/":
            return HttpResponse(sha256(request.read()).hexdigest())
        return get_response(request)

    return middleware
