import asyncio
from threading import Event

from django.http import HttpResponse

from suspects.gateway import ADMIN_THREADS, Gateway


def test_a_table_is_answered_while_every_admin_thread_is_busy():
    table_served, answered = Event(), []

    def django(environ, start_response):
        if environ["PATH_INFO"].startswith("/admin/"):
            table_served.wait(5)
        answered.append(environ["PATH_INFO"])
        table_served.set()
        start_response("200 OK", [])
        response = HttpResponse()
        response.close = lambda: None
        return response

    async def receive():
        return {"type": "http.request"}

    async def send(message):
        pass

    async def crowd():
        gateway = Gateway(django, 1)
        scope = {"method": "GET", "query_string": b"", "http_version": "1.1"}
        paths = ["/admin/"] * (ADMIN_THREADS + 5) + ["/table/"]
        await asyncio.gather(*(gateway({**scope, "path": path}, receive, send) for path in paths))

    asyncio.run(crowd())
    assert answered == ["/table/"] + ["/admin/"] * (ADMIN_THREADS + 5)
