import re
import secrets
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

Handler = Callable[[HttpRequest], HttpResponseBase]

BROWSER_COOKIE = "browser"
BROWSER_COOKIE_AGE = 400 * 24 * 3600
POLICY_HEADER = "Content-Security-Policy"
POLICY = (
    "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
# For the pages that lay out the case map, which is done in WebAssembly.
POLICY_WITH_WASM = POLICY.replace("script-src 'self'", "script-src 'self' 'wasm-unsafe-eval'")


def content_security_policy(get_response: Handler) -> Handler:
    """A view that needs another policy sets the header itself."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.headers.setdefault(POLICY_HEADER, POLICY)
        return response

    return middleware


def browser_key(get_response: Handler) -> Handler:
    """Give each browser a random key, by which the shelf finds its games without an account."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        sent = request.COOKIES.get(BROWSER_COOKIE, "")
        key = sent if re.fullmatch(r"[0-9a-f]{32}", sent) else secrets.token_hex(16)
        request.browser_key = key  # type: ignore[attr-defined]
        response = get_response(request)
        if key != sent:
            secure = settings.SESSION_COOKIE_SECURE
            response.set_cookie(
                BROWSER_COOKIE, key, BROWSER_COOKIE_AGE, secure=secure, httponly=True, samesite="Lax"
            )
        return response

    return middleware


def browser_of(request: HttpRequest) -> str:
    return request.browser_key  # type: ignore[attr-defined]


class TextCompression(GZipMiddleware):
    """Compress pages, scripts and styles. Fonts and photos gain nothing, and a move's answer is small."""

    def process_request(self, request: HttpRequest) -> None:
        # Compressing marks a tag as weak, and WhiteNoise would not know its own tag again.
        if tag := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = tag.removeprefix("W/")

    def process_response(self, request: HttpRequest, response: Any) -> Any:
        is_text = response.get("Content-Type", "").startswith(("text/", "image/svg"))
        if request.method == "GET" and response.status_code == 200 and is_text:
            return super().process_response(request, response)
        return response
