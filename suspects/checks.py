"""Misconfiguration, found before serving and reported with what to do about it."""

import os
import re
from importlib.util import find_spec
from typing import Any

from django.conf import settings
from django.core import checks
from django.core.exceptions import ImproperlyConfigured
from django.core.files.storage import storages
from django.http.request import split_domain_port

from suspects.environment import INSTALL_SERVER_EXTRA, POSTGRESQL, host_of

Messages = list[checks.CheckMessage]


def _error(number: int, message: str, hint: str) -> Messages:
    return [checks.Error(message, hint=hint, id=f"suspects.E{number:03}")]


@checks.register()
def public_url(**kwargs: Any) -> Messages:
    url = settings.PUBLIC_URL
    if not url or (re.fullmatch(r"https?://[^/?#@\s]+", url) and host_of(url)):
        return []
    hint = "Give only a scheme and a host, such as https://suspects.example.org. A path is not supported."
    return _error(1, f"SUSPECTS_PUBLIC_URL is {url!r}, which is not a site's address.", hint)


@checks.register()
def host_names(**kwargs: Any) -> Messages:
    for host in settings.ALLOWED_HOSTS:
        name, port = split_domain_port(host)
        if host != "*" and (port or not name):
            hint = "List bare names or addresses, with no scheme or port: suspects.lan,192.168.1.20"
            return _error(2, f"SUSPECTS_HOSTS holds {host!r}, which no request can match.", hint)
    return []


@checks.register()
def redis_url(**kwargs: Any) -> Messages:
    if not settings.REDIS_URL:
        return []
    if not find_spec("redis"):
        return _error(3, "REDIS_URL needs the redis package.", INSTALL_SERVER_EXTRA)
    from redis import ConnectionPool

    try:
        ConnectionPool.from_url(settings.REDIS_URL)
    except ValueError:
        return _error(4, "REDIS_URL cannot be read.", "It looks like redis://HOST:6379/0.")
    return []


@checks.register()
def picture_storage(**kwargs: Any) -> Messages:
    try:
        storages.create_storage(settings.STORAGES["default"])
    except (ImproperlyConfigured, TypeError) as error:
        hint = (
            "SUSPECTS_STORAGE names an installed storage class, and SUSPECTS_STORAGE_OPTIONS its arguments."
        )
        return _error(5, f"The storage for pictures cannot be set up: {error}", hint)
    return []


@checks.register(deploy=True)
def deployment(**kwargs: Any) -> Messages:
    found: Messages = []
    if not settings.PUBLIC_URL.startswith("https://"):
        hint = (
            "Set it to the site's https:// address. That also turns on secure cookies, HSTS and the redirect."
        )
        found.append(
            checks.Warning("SUSPECTS_PUBLIC_URL is not an https:// address.", hint, id="suspects.W001")
        )
    if settings.DATABASES["default"]["ENGINE"] == POSTGRESQL and not os.environ.get("SUSPECTS_SECRET_KEY"):
        hint = "Set SUSPECTS_SECRET_KEY alike on every machine, or a sign-in on one will not hold on another."
        found.append(checks.Warning("The secret key is this machine's own.", hint, id="suspects.W002"))
    return found
