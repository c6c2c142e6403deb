"""Several workers on PostgreSQL and Redis."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Barrier

import psutil
import pytest
import redis

from casefiles.play import relay
from tests.support.cases import TEAPOT
from tests.support.remote import RemoteTable, bare_server, hears, running, submit, visitor
from tests.support.services import Postgres, Redis, wait_until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(scope="module")
def broker(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("redis")) as broker:
        yield broker


@pytest.fixture(scope="module")
def machine(postgres, broker, tmp_path_factory):
    """Makes a server with a data folder of its own, on the shared database, Redis and pictures."""
    shared = {
        "DATABASE_URL": postgres.url,
        "REDIS_URL": broker.url,
        "SUSPECTS_SECRET_KEY": "the same on every machine",
        "SUSPECTS_STORAGE_OPTIONS": json.dumps({"location": str(tmp_path_factory.mktemp("shared"))}),
    }
    return lambda **more: bare_server(tmp_path_factory.mktemp("machine"), **shared, **more)


@pytest.fixture(scope="module")
def pair(machine):
    first, second = machine(), machine()
    first.run("importcase", TEAPOT, "--publish")
    with running(first) as first.client, running(second) as second.client:
        yield first, second


@pytest.fixture
def tables(pair):
    """One table, as each of two servers has it."""
    here = RemoteTable.start(pair[0].client)
    return here, RemoteTable(pair[1].client, here.path)


def subscribers(broker):
    with redis.Redis.from_url(broker.url) as client:
        return client.pubsub_numsub(relay.CHANNEL)[0][1]


def test_a_server_without_redis_is_warned_of_the_others_on_its_database(machine, pair):
    loner = machine()
    loner.environment["REDIS_URL"] = ""
    loner.start().stop()
    assert "Another server is using this database" in loner.log
    assert "Another server" not in pair[0].log + pair[1].log


def test_a_move_on_one_worker_reaches_a_socket_on_another_after_idling(tables, pair):
    here, there = tables
    with there.socket() as socket:
        here.do("take", card=1)
        assert hears(socket, "Nobody has left")
        time.sleep(2 * relay.PING_SECONDS + 1)
        here.do("take", card=4)
        # Too soon for the periodic comparison of versions to have done it.
        assert hears(socket, "never touch tea", relay.DOUBT_SECONDS / 3)
    assert "Redis is away" not in pair[1].log


def test_moves_cross_while_redis_is_away_and_through_it_once_it_is_back(tables, pair, broker):
    here, there = tables
    with there.socket() as socket:
        broker.stop()
        try:
            here.do("take", card=1)
            assert hears(socket, "Nobody has left")
            health = there.client.get("/health/")
            assert (health.status_code, health.json()["redis"]) == (200, "unreachable")
        finally:
            broker.start()
        wait_until(lambda: "Redis is back" in pair[1].log and subscribers(broker) == 1)
        with redis.Redis.from_url(broker.url) as client:
            client.publish(relay.CHANNEL, b"\xff something else's message")
        for card, text in [(4, "never touch tea"), (2, "watering the ferns")]:
            here.do("take", card=card)
            assert hears(socket, text, relay.DOUBT_SECONDS / 3)
    assert there.client.get("/health/").json()["redis"] == "ok"
    assert "Traceback" not in pair[1].log


def test_a_database_that_goes_away_gives_503_with_the_text_and_play_resumes(tables, pair, postgres):
    here, there = tables
    fields = {"question": 1, "text": "Voss, I am sure", "seen": ""}
    with there.socket() as socket:
        postgres.stop()
        try:
            page = here.client.post(f"{here.path}answer/", data=fields)
            assert page.status_code == 503
            assert "cannot reach its database" in page.text and "Voss, I am sure</textarea>" in page.text
            assert [here.client.get(path).status_code for path in ("/", "/health/")] == [503, 503]
        finally:
            postgres.start()
        here.do("answer", **fields)
        assert hears(socket, "Voss, I am sure")
    assert "Unavailable: /table/[hidden]/answer/" in pair[0].log and here.token not in pair[0].log


def test_serve_runs_several_workers_and_takes_them_with_it(machine, pair):
    server = machine(SUSPECTS_LOG_LEVEL="info")
    with running(server, "--workers", "2") as client, ExitStack() as sockets:
        table = RemoteTable.start(client)
        workers = psutil.Process(server.process.pid).children()

        def workers_with_a_socket():
            """The system deals connections out as it likes, so go on until each worker has had one."""
            opened.append(sockets.enter_context(table.socket()))
            ports = {socket.local_address[1] for socket in opened}
            return sum(
                any(c.raddr and c.raddr.port in ports for c in one.net_connections()) for one in workers
            )

        opened = []
        wait_until(lambda: workers_with_a_socket() == 2, 60)
        with visitor(server.url) as other:
            RemoteTable(other, table.path).do("take", card=1)
        assert all(hears(socket, "Nobody has left") for socket in opened)
        server.process.terminate()
        assert server.process.wait(20) == 0
    wait_until(lambda: not any(one.is_running() and one.status() != "zombie" for one in workers))
    assert "POST /table/<slug:token>/take/ 200" in server.log and table.token not in server.log


SEALED_EVENTS = """
from casefiles.cases.models import Case
from casefiles.play.models import Event
edition = Case.objects.get(slug="cold-teapot").published
print(*(Event.objects.create(name="Friday", edition=edition, sealed=True, tables=2).key for _ in range(5)))
"""


def test_two_tables_that_finish_together_on_two_workers_break_the_seal_once(pair):
    together = Barrier(2)

    def finish(table):
        together.wait(60)
        table.do("finish", sure=1)

    def version(table):
        return int(table.get().text.split('data-version="')[1].split('"')[0])

    for key in pair[0].run("shell", "-v0", "-c", SEALED_EVENTS).split():
        tables = [
            RemoteTable(
                server.client, submit(server.client, f"/events/{key}/", team=team).headers["Location"]
            )
            for server, team in zip(pair, ("Owls", "Bats"), strict=True)
        ]
        before = [version(table) for table in tables]
        with tables[0].socket() as first, tables[1].socket() as second, ThreadPoolExecutor(2) as pool:
            list(pool.map(finish, tables))
            assert hears(first, "Voss steamed") and hears(second, "Voss steamed")
        # One change for its finishing, and one for the seal.
        assert [version(table) for table in tables] == [one + 2 for one in before]
