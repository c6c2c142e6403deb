"""For every seat, the old page plus any update is the new page."""

from random import Random

import pytest
from bs4 import BeautifulSoup

from casefiles.play.access import ticket_for
from casefiles.play.snapshot import current
from casefiles.play.suspects import suspects_of
from casefiles.play.updates import update_html
from casefiles.rules import leads
from tests.support.cases import BUNDLED, TEAPOT, publish_file
from tests.support.table import Seat

CHANGES = 45


def parsed(html):
    return BeautifulSoup(html, "html.parser", string_containers={})


def apply(page, update):
    """What static/js/updates.js does, without its care for typing and focus."""
    for step in update.div.find_all("template", recursive=False):
        elements = step.find_all(recursive=False)
        if step.has_attr("data-remove"):
            page[step["data-remove"]][1].remove(step["data-remove"])
        elif step.has_attr("data-region"):
            order, name, after = page.regions[step["data-region"]], elements[0]["id"], step["data-after"]
            order[:] = [other for other in order if other != name]
            order.insert(order.index(after) + 1 if after else 0, name)
            page[name] = (elements[0], order)
        else:
            page.fill(step["data-whole"], elements)


class Page(dict):
    """Each part's element and its region's order, by id."""

    def __init__(self, html, regions):
        self.regions = {}
        document = parsed(html)
        containers = {one["id"]: one for one in document.select("[id]")}
        for name in regions:
            self.fill(name, containers[name].find_all(recursive=False))

    def fill(self, region, elements):
        order = self.regions[region] = [element["id"] for element in elements]
        self.update({element["id"]: (element, order) for element in elements})

    def shown(self):
        return {region: [str(self[name][0]) for name in order] for region, order in self.regions.items()}


def something(chance, game):
    """An action and its fields. Many are legal only for some seats, or in some games."""
    case, state = game.case, game.state
    page = chance.choice([*state.revealed, "introduction"])
    lead = chance.choice(leads.drawable(case, state) or [1])
    key, text = chance.choice("ab") * 8, chance.choice(["Voss", "steam", "<b>tea</b>", "the cook", ""])
    sheet = {"question": chance.randint(1, 3), "player": chance.choice(["", "", "Ana", "Cy"])}
    who = chance.choice([one.key for one in suspects_of(game)] or [""])
    seen = state.response(sheet["player"] or None, sheet["question"]).text
    return chance.choice(
        [
            *[("take", {"card": lead, "confirm": chance.choice(["", 1, 2])})] * 7,
            ("take", {"document": "A"}),
            ("wait", {}),
            ("ask", {"word": chance.choice(["tower", "attic"])}),
            *[("confront/show", {"exhibit": page, "to": 1})] * 2 * case.offers_confronting,
            ("compare", {"pair": chance.choice([[4, 9], [page, 1]])}),
            ("show", {"page": page}),
            *[("answer", {**sheet, "text": text, "seen": seen})] * 3,
            ("hint", {"question": 1, "level": 1}),
            ("judge", {**sheet, "verdict": chance.choice(["right", "wrong"])}),
            ("note", {"key": key, "text": text, "about": chance.choice(["", page])}),
            ("pin", {"page": page, "pinned": chance.randint(0, 1)}),
            ("board/file", {"page": page, "name": text, "before": state.revealed[:1]}),
            ("board/sticky", {"key": key * 2, "text": text, "on": page}),
            ("board/tie", {"page": [page, "introduction"], "label": text}),
            ("flag", {"number": lead}),
            ("tally", {"symbol": "tea"}),
            ("undo", {"latest": state.drawn[-1] if state.drawn else 1}),
            ("correct", {"wrong": page, "right": lead}),
            ("suspects/add", {"name": chance.choice(["Voss", "Edith"])}),
            ("suspects/jot", {"who": who, "about": "alibi", "text": text}),
            ("suspects/stamp", {"who": who, "stamp": chance.choice(["", "prime"])}),
            ("vote", {"lead": lead}),
            ("ready", {"ready": 1}),
            ("room", chance.choice([{"phones_draw": 1}, {"individual": 1}, {"name": "Di"}, {"close": 1}])),
        ]
    )


@pytest.mark.parametrize(("slug", "seed"), [("cold-teapot", 1), ("harbour-bell", 2), ("the-last-tirade", 3)])
def test_the_old_page_and_any_update_make_the_new_page(teapot_draft, slug, seed):
    publish_file(BUNDLED / "the-last-tirade")
    publish_file(TEAPOT.with_name("harbour-bell.yaml"))
    chance = Random(seed)
    table = Seat.start(slug, players="Cy", individual="on" * (seed % 2))
    seats = [table, table.join("Ana"), table.join("Ben")]
    regions = [
        step["data-whole"] for step in parsed(table.get(hx_request="true").text).select("[data-whole]")
    ]
    shown = {seat: (current(table.game_id), Page(seat.get().text, regions)) for seat in seats}
    for change in range(CHANGES):
        if change == CHANGES - 8:
            table.finish()
        action, fields = something(chance, current(table.game_id))
        chance.choice([table, *seats]).htmx(action, **fields)
        # A screen hears of one change or of several at once, as when it polls or its socket lags.
        seat, now = chance.choice(seats), current(table.game_id)
        was, page = shown[seat]
        apply(page, parsed(update_html(ticket_for(seat.token), was, now, "en")))
        assert page.shown() == Page(seat.get().text, regions).shown(), (change, action, fields)
        shown[seat] = (now, page)
    assert now.state.finished and now.version > CHANGES / 3
