"""Addresses that work on other devices too, as text and as a QR code."""

from io import BytesIO
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse

HOME_DOMAINS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".fritz.box")


def public_address(request: HttpRequest, path: str) -> str:
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)


def reach_of(address: str) -> str:
    """Where it works: "computer", "network", or "" for anywhere. A bare path means this computer."""
    host = urlsplit(address).hostname or "localhost"
    try:
        number = ip_address(host)
    except ValueError:
        if host == "localhost" or host.endswith(".localhost"):
            return "computer"
        return "network" if "." not in host or host.endswith(HOME_DOMAINS) else ""
    return "computer" if number.is_loopback else "" if number.is_global else "network"


def qr_response(address: str) -> HttpResponse:
    image = BytesIO()
    segno.make_qr(address, error="m").save(image, kind="svg", light="#fff", omitsize=True)
    return HttpResponse(image.getvalue(), content_type="image/svg+xml")
