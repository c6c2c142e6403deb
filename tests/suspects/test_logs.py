import logging
import re

import pytest
from django.urls import URLResolver, get_resolver

from suspects import logs
from tests.support.table import Seat

SECRET = "kZ3-unguessable_9Qx"


@pytest.fixture
def log(caplog):
    caplog.handler.setFormatter(logs.DiscreetFormatter())
    return caplog


def routes(resolver, before=""):
    for one in resolver.url_patterns:
        route = before + str(one.pattern)
        yield from routes(one, route) if isinstance(one, URLResolver) else [route]


def test_every_kind_of_secret_address_is_hidden_even_in_a_bare_line(log):
    def filled(found):
        return SECRET if found[1] == "slug" and found[2] not in logs.PUBLIC_ARGUMENTS else "1"

    addresses = [re.sub(r"<(\w+):(\w+)>", filled, route) for route in routes(get_resolver())]
    secret = [address for address in addresses if SECRET in address]
    assert len(secret) > 20
    for address in [*secret, f"admin/?key={SECRET}", f" redis://:{SECRET}@127.0.0.1"]:
        logging.getLogger("uvicorn.error").warning("Trouble with /%s", address)
    assert [line for line in log.text.splitlines() if SECRET in line] == []


def test_a_crash_is_logged_with_its_traceback_and_without_the_token(teapot_draft, log, monkeypatch):
    seat = Seat.start("cold-teapot")
    seat.client.raise_request_exception = False
    monkeypatch.setattr("casefiles.play.turns.draw", lambda *_: {}[seat.token])
    assert seat.htmx("take", card=1).status_code == 500
    assert "/table/[hidden]/take/" in log.text and "KeyError" in log.text and "moves.py" in log.text
    assert seat.token not in log.text


def test_a_slow_request_is_a_warning_that_names_its_pattern(teapot_draft, log, monkeypatch):
    seat = Seat.start("cold-teapot")
    monkeypatch.setattr(logs, "SLOW_SECONDS", 0)
    seat.get()
    assert log.records[-1].levelname == "WARNING" and "GET /table/<slug:token>/ 200" in log.text


def test_an_unknown_host_is_one_line_that_names_the_variable(client, log):
    assert client.get("/", headers={"Host": "suspects.lan"}).status_code == 400
    assert "'suspects.lan' to SUSPECTS_HOSTS" in log.text and "Traceback" not in log.text
