"""Addresses that work on other devices too, as text and as a QR code."""

from io import BytesIO

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse


def public_address(request: HttpRequest, path: str) -> str:
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)


def qr_response(address: str) -> HttpResponse:
    image = BytesIO()
    segno.make_qr(address, error="m").save(image, kind="svg", light="#fff", omitsize=True)
    return HttpResponse(image.getvalue(), content_type="image/svg+xml")
