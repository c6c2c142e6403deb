"""Without scripts, the server asks what `hx-confirm` would have asked."""

import pytest

from casefiles.play.snapshot import load
from tests.support.server import ROOT
from tests.support.table import soup, words


def submit(seat, form):
    fields = {one["name"]: one["value"] for one in form.select("input[name], button[name]")}
    return seat.client.post(form["action"], fields, follow=True)


@pytest.mark.parametrize(
    ("action", "is_done"),
    [
        ("note/delete", lambda game: not game.notes),
        ("players/remove", lambda game: not game.players),
        ("players/hand-over", lambda game: game.players[0].handed_over),
        ("suspects/remove", lambda game: not game.dossiers),
        ("room/individual", lambda game: game.individual),
    ],
)
def test_a_step_is_taken_only_after_its_question(table, action, is_done):
    table.join("Ana <b>")
    table.post("note", text='Two "lines"\nof <i>notes</i>')
    table.post("suspects/add", name="Edith")
    before = load(table.game_id)
    form = table.page(f"suspect/{before.dossiers[0].key}/").select_one(f'form[action="{table.url}{action}/"]')

    question = soup(submit(table, form)).select_one("#notice form")
    assert words(question.p) == " ".join(form["hx-confirm"].split())
    assert load(table.game_id).version == before.version and not is_done(before)

    assert not soup(submit(table, question)).select("#notice form")
    assert is_done(load(table.game_id))


def test_with_scripts_the_browser_has_asked_already(table):
    table.htmx("room/individual", individual=1, ask_first="Really?")
    assert table.game.individual


def test_every_question_that_htmx_asks_is_sent_to_the_server_too():
    templates = [path.read_text(encoding="utf-8") for path in (ROOT / "templates").rglob("*.html")]
    asking = [text for text in templates if "hx-confirm" in text]
    assert asking and all(text.count("hx-confirm") == text.count('name="ask_first"') for text in asking)


def test_any_form_can_be_asked_about(table):
    page = table.post("answer", question=1, text="Voss", ask_first="Really?")
    assert words(page.select_one("#notice form p")) == "Really?" and not table.state.sheets
