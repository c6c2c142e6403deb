"""Every route against every role. A new route fails here until it has a row in a table of tests/routes/.

A row names the route and who gets in. Everybody else must be turned away, and must change nothing. If the
route has a new parameter, that table's module gives it a value from a function `values(world)`.
"""

import re
from importlib import import_module

import pytest
from asgiref.sync import async_to_sync
from django.apps import apps
from django.contrib.contenttypes.models import ContentType
from django.contrib.messages import get_messages
from django.db import connection, transaction
from django.test import Client
from django.urls import URLResolver, get_resolver

from casefiles.frame.middleware import POLICY_HEADER
from casefiles.play.models import Event
from casefiles.scores.sharing import shared_path
from casefiles.sleuthsim import playing
from suspects.asgi import socket_routes
from tests.play.test_sockets import Socket
from tests.support.cases import ROOT, SQUARE, publish_data, teapot_data
from tests.support.roles import NOBODY, ROLES, SEATS, Rule
from tests.support.scores import PERFECT, played
from tests.support.staff import staff_client

AREAS = [import_module(f"tests.routes.{path.stem}") for path in sorted(ROOT.glob("tests/routes/*.py"))]
# A route is known by its name or, if it has none, by its pattern.
ROUTES = {key: rule for area in AREAS for key, rule in area.ROUTES.items()}
SOCKETS = {"table/<slug:token>/socket": SEATS, "": NOBODY}

PARAMETER = re.compile(r"\(\?P<(\w+)>[^)]*\)|<(?:\w+:)?(\w+)>")
OUR_NOTE = "Only our table knows this"


class World:
    """One author's case, with games of it at two tables, and a client for each role."""

    def __init__(self):
        self.clients = {role: Client() for role in ROLES} | {
            "author": staff_client("agatha", "Authors"),
            "other author": staff_client("dorothy", "Authors"),
            "host": staff_client("hilda", "Hosts"),
        }
        data = teapot_data()
        data["cover"] = {"text": data["cover"], "image": "square.svg", "alt": "A square"}
        data["introduction"] |= {"image": "square.svg", "alt": "A square"}
        draft = publish_data(data, {"square.svg": SQUARE})
        self.draft = draft
        self.clients["author"].user.owned_cases.add(draft)
        box = publish_data({"format": 1, "slug": "box", "title": "A Box", "deck": 9})
        self.seats = {}
        for game, case, moves in (("live", draft, ""), ("finished", draft, PERFECT), ("boxed", box, "")):
            ours = played(case, moves)
            ours.htmx("note", text=OUR_NOTE)
            self.seats[game] = {
                "own table": ours,
                "phone": ours.join("Ann"),
                "other table": played(case, moves),
            }
        finished = self.seats["finished"]["own table"].game_id
        event = Event.objects.create(name="Friday", edition=draft.published)
        self.solo = playing.start_game("browser", word="teapot")
        self.values = {
            "slug": draft.slug,
            "secret": draft.secret,
            "case_id": draft.pk,
            "edition_id": draft.published_id,
            "picture_id": draft.pictures.get().pk,
            "question_id": draft.questions.first().pk,
            "content_type_id": ContentType.objects.get_for_model(draft).pk,
            "page": "introduction",
            "game_id": finished,
            "signature": shared_path(finished).split("/")[-2],
            "event_id": event.pk,
            "key": event.key,
            "id": self.clients["host"].user.pk,
            "app_label": "cases",
            "url": "no/such/page/",
        }
        for area in AREAS:
            if hasattr(area, "values"):
                self.values |= area.values(self)

    def path(self, pattern, rule, role):
        seats = self.seats[rule.game]
        seat = seats.get(role, seats["own table"])
        values = self.values | {
            "token": seat.token if role in seats else seat.game_id.hex,
            "address": self.solo.address if role == "visitor" else self.solo.pk,
            **rule.values,
        }
        if "<slug:code>" in pattern:
            values["code"] = seat.game.room_code
        if "model" in values:
            # The oldest row of each model of `cases` is the author's.
            row = apps.get_model(values["model"]).objects.order_by("pk").first()
            values["object_id"] = row.pk if row else 1
        path = PARAMETER.sub(lambda found: str(values[found[1] or found[2]]), pattern)
        return f"/{re.sub(r'[$^]', '', path)}?{rule.query.format(**values)}"

    def secrets_kept_from(self, role):
        tokens = [seat.token for seats in self.seats.values() for who, seat in seats.items() if who != role]
        return tokens if role in ("own table", "phone") else [*tokens, OUR_NOTE]


def every_route(patterns=None, prefix="", namespace=""):
    """(key, pattern) for each."""
    for one in get_resolver().url_patterns if patterns is None else patterns:
        pattern = prefix + str(one.pattern)
        if isinstance(one, URLResolver):
            yield from every_route(
                one.url_patterns, pattern, f"{one.namespace}:" if one.namespace else namespace
            )
        else:
            yield namespace + one.name if one.name else pattern, pattern


def ask(client, path, form):
    """The last response, whether it let the client in, and whether anything was written. All is undone."""
    cookies, statements = client.cookies.output(attrs=[], header="", sep=";"), set()

    def note_statement(execute, sql, *details):
        statements.add(sql.split()[0])
        return execute(sql, *details)

    with transaction.atomic(), connection.execute_wrapper(note_statement):
        response = client.get(path) if form is None else client.post(path, form)
        while response.status_code in (301, 302) and not is_turned_away(response):
            response = client.get(response.url)
        transaction.set_rollback(True)
    client.cookies.clear()
    client.cookies.load(cookies)
    return response, not is_turned_away(response), bool(statements & {"INSERT", "UPDATE", "DELETE"})


def is_turned_away(response):
    if response.status_code == 302:
        # The admin answers for a row that it will not show with a message on its front page.
        missing = any("Perhaps it was deleted" in str(one) for one in get_messages(response.wsgi_request))
        return missing or response.url.startswith("/admin/login/?next=")
    return response.status_code >= 400


def faults_of(world, pattern, rule, role):
    client, path = world.clients[role], world.path(pattern, rule, role)
    response, let_in, wrote = ask(client, path, rule.form)
    if let_in != (role in rule.allowed) or response.status_code not in (200, 302, 403, 404):
        yield f"{'got in' if let_in else 'was turned away'} with {response.status_code}"
    if role not in rule.allowed:
        if rule.form is None:
            _, let_in, wrote_by_post = ask(client, path, {"post": "yes"})
            wrote |= wrote_by_post
        if wrote or (let_in and rule.form is None):
            yield "wrote something, or got in by POST"
    body = response.getvalue().decode(errors="replace")
    if any(secret in body for secret in world.secrets_kept_from(role)):
        yield "was sent another seat's token or note"
    policy = response.headers.get(POLICY_HEADER, "")
    if "default-src" not in policy or re.search(r"script-src[^;]*'unsafe-", policy):
        yield f"was sent the policy {policy!r}"
    if ("wasm-unsafe-eval" in policy) != ('class="case-map"' in body):
        yield "was allowed WebAssembly without a map, or the reverse"


def test_every_route_has_a_row():
    assert {key for key, _ in every_route()} == set(ROUTES)
    assert {str(route.pattern) for route in socket_routes} == set(SOCKETS)


@pytest.mark.slow
def test_each_route_lets_in_its_own_roles_and_no_other(db):
    world = World()
    faults = [
        f"{key}: {role} {fault}"
        for key, pattern in every_route()
        if key in ROUTES
        for role in ROLES
        for fault in faults_of(world, pattern, ROUTES[key], role)
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.django_db(transaction=True)
def test_each_socket_lets_in_its_own_roles_and_no_other():
    world = World()

    async def first_message(path, cookies):
        socket = Socket(path.removesuffix("socket?"), version="none")
        socket.scope["headers"].append((b"cookie", cookies.encode()))
        message = (await socket.next())["text"] if await socket.opens() else None
        await socket.hang_up()
        return message

    for pattern, allowed in SOCKETS.items():
        for role in ROLES:
            path = world.path(pattern or "elsewhere/socket", Rule(allowed), role)
            cookies = world.clients[role].cookies.output(attrs=[], header="", sep=";")
            message = async_to_sync(first_message)(path, cookies)
            assert (message is not None) == (role in allowed), (pattern, role)
            if message:
                assert (OUR_NOTE in message) == (role != "other table")
                assert not [secret for secret in world.secrets_kept_from(role) if secret in message]
