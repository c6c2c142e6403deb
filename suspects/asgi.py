"""HTTP goes to Django through a pool of threads that keep their connections; sockets go to Channels."""

import os
import sys
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.wsgi import get_wsgi_application
from django.urls import path, re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "suspects.settings")
django_application: Any = get_wsgi_application()

from casefiles.play.sockets import SeatSocket  # noqa: E402
from suspects.garbage import Collector  # noqa: E402
from suspects.gateway import Gateway  # noqa: E402

HTTP_THREADS = 8

gateway = Gateway(django_application, HTTP_THREADS)
# A move gives up the interpreter at each query, and waits this long to get it back from a busy thread.
sys.setswitchinterval(0.001)


async def no_such_socket(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


socket_routes: list[Any] = [
    path("table/<slug:token>/socket", SeatSocket.as_asgi()),
    re_path("", no_such_socket),  # type: ignore[arg-type]
]
application = ProtocolTypeRouter({"http": gateway, "websocket": URLRouter(socket_routes)})


def worker() -> ProtocolTypeRouter:
    """The application, for a process that does nothing but serve it."""
    Collector(gateway.seconds_idle).take_over()
    return application
