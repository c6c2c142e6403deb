"""Every route against every role. A new route fails here until it has a row in ROUTES.

A row names the route and who gets in. Everybody else must be turned away, and must change nothing. If the
route has a new parameter, give it a value in `World.values`.
"""

import re
from dataclasses import dataclass, field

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
from tests.support.cases import SQUARE, publish_data, teapot_data
from tests.support.scores import PERFECT, played
from tests.support.staff import staff_client

ROLES = ("visitor", "own table", "other table", "phone", "author", "other author", "host")
EVERYONE, NOBODY = set(ROLES), set()
# Each seat asks with its own token, so the other table reaches its own game and must learn nothing of ours.
# Roles without a seat ask with all that they can know, which is the game's id.
SEATS, TABLES = {"own table", "other table", "phone"}, {"own table", "other table"}
AUTHOR, AUTHORS, HOST = {"author"}, {"author", "other author"}, {"host"}
STAFF = AUTHORS | HOST


@dataclass(frozen=True)
class Rule:
    allowed: set
    # The form to POST. With None, the route is asked with GET.
    form: dict | None = None
    query: str = ""
    # Which of a role's games a token opens: live, finished or boxed.
    game: str = "live"
    # Parameters that differ from World.values.
    values: dict = field(default_factory=dict)


def rows(prefix, names, allowed, **options):
    return {f"{prefix}{name}": Rule(allowed, **options) for name in names.split()}


def model_rows(model, listing, adding, changing, deleting=None):
    """The routes that the admin makes for a model."""
    name, path = f"admin:{model.replace('.', '_')}_", f"admin/{model.replace('.', '/')}/<path:object_id>/"
    one = {"model": model}
    return {
        f"{name}changelist": Rule(listing),
        f"{name}add": Rule(adding, query="case={case_id}"),
        **rows(name, "change history", changing, values=one),
        f"{name}delete": Rule(changing if deleting is None else deleting, values=one),
        # An old address, which leads to the change page.
        path: Rule(changing, values=one),
    }


# A route is known by its name or, if it has none, by its pattern.
ROUTES = {
    **rows("play:", "shelf how_to_play case cover another_box join", EVERYONE),
    **rows("play:", "table read picture search", SEATS),
    **rows("play:", "envelope room_qr", TABLES),
    "play:set_up_box": Rule(TABLES, game="boxed"),
    **rows("play:", "take wait compare show answer hint judge note delete_note pin", SEATS, form={}),
    **rows("play:", "flag tally undo correct vote ready", SEATS, form={}),
    **rows("play:", "finish room", TABLES, form={"sure": "1", "close": "1"}),
    "play:playtest": Rule(AUTHOR),
    "scores:debrief": Rule(SEATS, game="finished"),
    **rows("scores:", "shared enter event_cover board event_qr", EVERYONE),
    **rows("scores:", "games export_csv export_xlsx game delete cases leaderboard", HOST),
    **rows("scores:", "events event delete_event", HOST),
    "scores:series": Rule(HOST, query="name=Claire+Harper"),
    "scores:host_debrief": Rule(HOST, form={"spoilers": ""}),
    **rows("scores:", "rename archive run_event", HOST, form={"team": "Renamed", "close": ""}),
    "scores:overturn": Rule(HOST, form={"question": 1, "verdict": "wrong", "reason": "They peeked."}),
    "scores:case_charts": Rule(AUTHOR | HOST),
    "scores:accept": Rule(AUTHOR, form={"phrase": "the tall man"}),
    **rows("sleuthsim:", "home rules", EVERYONE),
    # A solo game's address is its secret, and only the visitor has been playing one.
    **rows("sleuthsim:", "game journal export", {"visitor"}),
    "health/": Rule(EVERYONE),
    "set_language": Rule(EVERYONE, form={"language": "en"}),
    "first_account": Rule(NOBODY),
    "transfer:import_case": Rule(AUTHORS),
    **rows("transfer:", "export_yaml export_zip photos card_sheet", AUTHOR),
    **rows("transfer:", "template_xlsx template_csv template_tsv", AUTHOR),
    **rows("printing:", "options cards papers picture", AUTHOR),
    "admin:login": Rule(EVERYONE),
    "admin:logout": Rule(STAFF, form={}),
    **rows("admin:", "index password_change password_change_done jsi18n", STAFF),
    "admin:app_list": Rule(AUTHORS),
    "admin:autocomplete": Rule(NOBODY, query="app_label=cases&model_name=case&field_name=owner"),
    "admin:view_on_site": Rule(NOBODY, values={"model": "cases.case"}),
    "admin/(?P<url>.*)$": Rule(NOBODY),
    **model_rows("cases.case", AUTHORS, AUTHORS, AUTHOR),
    **rows("admin:cases_case_", "publish withdraw change_secret duplicate restore", AUTHOR, form={}),
    **rows("admin:cases_case_", "upload_picture", AUTHOR, form={}),
    **rows("admin:cases_case_", "renumber picture", AUTHOR),
    **model_rows("cases.card", AUTHORS, AUTHOR, AUTHOR),
    **model_rows("cases.document", AUTHORS, AUTHOR, AUTHOR),
    **model_rows("cases.link", AUTHORS, AUTHOR, AUTHOR),
    **model_rows("cases.question", AUTHORS, AUTHOR, AUTHOR),
    **model_rows("cases.cover", AUTHORS, NOBODY, AUTHOR, NOBODY),
    **model_rows("cases.introduction", AUTHORS, NOBODY, AUTHOR, NOBODY),
    **model_rows("cases.solution", AUTHORS, NOBODY, AUTHOR, NOBODY),
    # These are for superusers.
    **model_rows("auth.user", NOBODY, NOBODY, NOBODY),
    "admin:auth_user_password_change": Rule(NOBODY),
    **model_rows("auth.group", NOBODY, NOBODY, NOBODY),
    **model_rows("axes.accessattempt", NOBODY, NOBODY, NOBODY),
    **model_rows("axes.accesslog", NOBODY, NOBODY, NOBODY),
    **model_rows("axes.accessfailurelog", NOBODY, NOBODY, NOBODY),
}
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
