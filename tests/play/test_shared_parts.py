"""What is kept for all games holds no game's names, words or keys, or it would grow with each."""

import pytest
import yaml

from casefiles.play.regions import parts
from casefiles.play.snapshot import current
from casefiles.play.suspects import added_people, suspects_of
from casefiles.rules.leads import drawable
from tests.support.cases import BUNDLED, TEAPOT, publish_data
from tests.support.table import Seat

OWN = "Quokka"
EARLY_PAUSE = {"thresholds": [{"up_to": 1, "points": 5}, {"points": 3}]}


@pytest.mark.parametrize(
    "file",
    [TEAPOT.with_name("harbour-bell.yaml"), BUNDLED / "the-last-tirade/case.yaml", TEAPOT],
    ids=["on screen", "boxed", "no cast"],
)
def test_no_players_words_or_room_code_are_kept_for_other_games(db, monkeypatch, file):
    kept, render = set(), parts._render_for_all_games

    def keeping(*key):
        kept.add((key[1], repr(key)))
        return render(*key)

    monkeypatch.setattr(parts, "_render_for_all_games", keeping)
    case = yaml.safe_load(file.read_bytes()) | EARLY_PAUSE
    publish_data(case)
    table = Seat.start(case["slug"], team=f"{OWN} team", players=f"{OWN} senior", individual="on")
    phone, code = table.join(OWN), table.game.room_code

    def look():
        assert OWN in table.get().text
        assert OWN in phone.get().text
        for path in ["envelope/", *(f"suspect/{who.key}/" for who in suspects_of(current(table.game_id)))]:
            assert table.get(path).status_code == 200

    game = current(table.game_id)
    lead = next(iter(drawable(game.case, game.state)), 1)
    phone.htmx("vote", lead=lead)
    table.htmx("flag", number=lead, text=OWN)
    table.htmx("tally", symbol=OWN)
    table.htmx("ask", word=OWN)
    for name in (OWN, "Alder"):
        table.htmx("suspects/add", name=name)
    for who in suspects_of(current(table.game_id)):
        phone.htmx("suspects/jot", who=who.key, about="alibi", text=OWN)
    phone.htmx("note", key="a" * 8, text=OWN)
    phone.htmx("board/sticky", key="b" * 16, text=OWN, on="introduction")
    look()
    for _ in range(2):
        game = current(table.game_id)
        table.htmx("take", card=next(iter(drawable(game.case, game.state)), game.state.count + 1))
    phone.answer(2, OWN, OWN)
    assert table.state.response(OWN, 2).text == OWN
    look()
    table.htmx("finish", sure="1")
    for step in range(4):
        look()
        table.htmx("tell", step=step)
    table.post("tell", skip="1")
    look()

    assert {"pause", "tracker/over"} <= {template for template, _ in kept}
    own = [OWN, OWN.lower(), repr(code), *(key for _, key in added_people(current(table.game_id)))]
    assert not {template for template, values in kept if any(word in values for word in own)}
