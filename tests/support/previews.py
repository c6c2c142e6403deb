"""Answering the preview of an upload, as a browser with no scripts would."""

from bs4 import BeautifulSoup


def soup(response):
    return BeautifulSoup(response.text, "html.parser")


def agree(client, page, **changed):
    form = page.select_one(".transfer form")
    inputs = form.select("input[name]:not([type=submit], [type=radio]), input[checked]")
    fields = {one["name"]: one.get("value", "") for one in inputs}
    return soup(client.post(form["action"], fields | changed, follow=True))


def undo(client, page):
    client.post(page.find_all("a", string="Undo this")[-1]["href"])
