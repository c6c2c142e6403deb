"""The solution is told a step at a time (R20), and nothing of a later step reaches a seat."""

import re
from itertools import combinations

import pytest

from casefiles.play import narration, snapshot
from casefiles.play.access import ticket_for
from casefiles.play.changes import changing
from casefiles.play.models import Event, Game
from casefiles.play.updates import update_html
from tests.support.cases import SQUARE, chain_data, publish_data
from tests.support.scores import played
from tests.support.table import Seat, notice, words

# Named in full, since a random token can hold "zz".
MARKER = r"zz(?:scene|alt|file|answer|rating|reasoning)\d?"


@pytest.fixture
def story(db):
    """Its steps: scene 0, scene 1, question 2, scene 2, questions 3 and 1, the close."""
    scenes = [
        {"text": f"zzscene{n}", "alt": f"zzalt{n}", "image": f"zzfile{n}.svg", "settles": [n + 1]}
        for n in (1, 2)
    ]
    data = chain_data(4, solution={"text": "zzscene0", "scenes": scenes})
    data["ratings"] = [{"from": 0, "text": "zzrating"}]
    for number, question in enumerate(data["questions"], 1):
        question.update(answer=f"zzanswer{number}", reasoning=[{"text": "zzreasoning", "cards": [1]}])
    pictures = {f"zzfile{n}.svg": SQUARE.replace(b"<rect", f'<rect x="{n}"'.encode()) for n in (1, 2)}
    return publish_data(data, pictures)


def opened(moves="answer 1 Fuchsia; answer 2 attic; answer 3 a sash", **options):
    table = Seat.start("chain", **options).play(moves)
    table.post("finish", sure=1)
    return table


def step(table):
    return narration.step_of(snapshot.load(table.game_id))


def press(table, button="next"):
    """Send the form as the page has it."""
    form = table.page().select_one(f"button[name={button}]").find_parent("form")
    return table.post("tell", **{button: 1, **{one["name"]: one["value"] for one in form.select("input")}})


def within_reach(seat):
    paths = ["", "envelope/", "pages/solution/", "search/?q=zz", "?tab=questions"]
    texts = [seat.get(path, hx_request=htmx).text for path in paths for htmx in ("", "true")]
    texts.append(seat.htmx("show", page="solution").text)
    found = set(re.findall(MARKER, "".join(texts)))
    return found | {f"picture{n}" for n in range(4) if seat.get(f"scenes/{n}/picture").status_code == 200}


def test_nothing_arrives_before_its_turn(story):
    table = Seat.start("chain").play("draw 1; answer 1 Fuchsia")
    seats, revealed = [table, table.join("Ana")], set()
    versions = [snapshot.current(table.game_id)]
    assert within_reach(table) == set()
    for action, news in [
        ("finish", {"zzscene0"}),
        ("tell", {"zzscene1", "zzalt1", "picture1"}),
        ("tell", {"zzanswer2"}),
        ("tell", {"zzscene2", "zzalt2", "picture2"}),
        ("tell", {"zzanswer3", "zzanswer1"}),
        ("tell", {"zzrating"}),
    ]:
        table.htmx(action, sure=1, next=1)
        versions.append(snapshot.current(table.game_id))
        revealed |= news
        for seat in seats:
            updates = (update_html(ticket_for(seat.token), *pair, "en") for pair in combinations(versions, 2))
            sent = set(re.findall(MARKER, "".join(updates)))
            assert sent == {one for one in revealed if one.startswith("zz")}
            assert within_reach(seat) == revealed
        found = table.page("search/?q=zzscene2").select("#found-solution")
        assert bool(found) == ("zzscene2" in revealed)


def test_a_page_is_the_same_whatever_the_verdicts_still_to_come(story):
    table = opened(individual="on", players="Ana", moves="answer 1 Fuchsia; @Ana answer 3 rope")
    for _ in range(4):
        pages = set()
        for verdict in ("wrong", "right"):
            table.htmx("judge", question=1, verdict=verdict)
            table.htmx("judge", question=3, verdict=verdict, player="Ana")
            assert table.game.total == (5 if verdict == "right" else 0)
            pages.add(str(table.page().select("#tracker, #stage, #sheets, #signals")))
        assert len(pages) == 1
        press(table)
    assert words(table.page().select_one(".running")) == "So far The table 5 Ana 5"


def test_each_question_is_turned_with_what_was_said_the_truth_and_the_running_score(story):
    table = opened()
    press(table)
    page = press(table)
    assert words(page.select_one(".turned")) == (
        "2 Where? You said attic Right · 5 pts proposed Right Wrong The truth zzanswer2"
    )
    assert words(page.select_one("#tracker")) == "0 cards drawn 5 so far"
    assert len(page.select("#sheets .judging")) == 1
    press(table)
    assert words(press(table).select_one(".running")) == "So far 10 + ? (1 to judge)"


def test_no_score_is_final_while_a_verdict_is_open(story):
    table = opened()
    page = press(table, "skip")
    assert [words(page.select_one(one)) for one in (".score", "#tracker p + p", "tfoot th")] == [
        "10 so far",
        "10 so far",
        "So far",
    ]
    assert not page.select(".rating")
    page = table.post("judge", question=3, verdict="right")
    assert [words(page.select_one(one)) for one in (".score", "#tracker p + p", "tfoot th", ".rating")] == [
        "15 out of 15",
        "15 out of 15",
        "Total",
        "zzrating",
    ]


def test_skipping_shows_everything_and_the_story_can_be_told_again(story):
    table = opened()
    page = press(table, "skip")
    assert {f"zz{kind}{n}" for kind in ("scene", "answer") for n in (1, 2)} < set(
        re.findall(MARKER, str(page))
    )
    assert not page.select("[name=next], [name=skip]")
    assert words(press(table, "again").select_one(".scene .card-text")) == "zzscene0"


def test_two_presses_at_one_step_make_one_step(story):
    table = opened()
    for _ in range(2):
        table.post("tell", next=1, step=0)
    assert step(table) == 1


def test_a_game_that_ended_without_a_step_is_at_the_last(story):
    table = opened()
    Game.objects.update(screen={"showing": ["solution"], "paused_on": None, "unlocked": []}, version=99)
    assert table.page().select(".result") and step(table) == 5


def test_a_phone_goes_on_only_where_phones_draw(story):
    table = Seat.start("chain")
    phone = table.join("Ana")
    table.post("finish", sure=1)
    assert not phone.page().select("[name=next]")
    assert notice(phone.post("tell", skip=1)) == "The shared screen goes on with the story."
    table.post("room", phones_draw=1)
    press(phone)
    assert step(table) == 1


def test_a_phone_judges_its_own_answer_on_the_stage_and_sees_every_sheet(story):
    table = Seat.start("chain", individual="on", players="Cy")
    ana = table.join("Ana")
    ana.answer(2, "attic", "Ana")
    table.play("@Cy answer 2 cellar").post("finish", sure=1)
    press(table)
    press(table)
    assert {words(one.p): len(one.select("button")) for one in ana.page().select(".said")} == {
        "Ana said": 2,
        "Cy said": 0,
    }


def test_a_sealed_table_is_told_from_the_start_once_the_seal_breaks(story):
    table = Seat.start("chain")
    with changing(table.game_id) as change:
        change.set(sealed=True)
    table.post("finish", sure=1)
    assert notice(table.post("tell", skip=1)) == "The solution is sealed"
    assert within_reach(table) == set()
    with changing(table.game_id) as change:
        change.set(sealed=False)
    assert within_reach(table) == {"zzscene0"}


def test_where_the_host_marks_no_screen_offers_a_verdict(story):
    event = Event.objects.create(name="Club night", edition=story.published, host_marks=True)
    table = played(story, "answer 2 a shed; finish", event=event)
    press(table)
    page = press(table)
    assert words(page.select_one(".said")) == "You said a shed Not judged yet"
    page = press(table, "skip")
    assert words(page.select_one(".result h2")) == "The host has the last word"
    assert words(page.select_one(".sheet-note")) == "The host has the last word"
    assert not page.select("[name=verdict]")
    assert page.select_one(".afterwards a")["href"] == f"/events/{event.key}/board/"


def test_the_ranking_explains_its_tie_break(story):
    moves = "draw 1; @Bo answer 1 Fuchsia; draw 2; draw 3; @Al answer 1 Fuchsia"
    page = press(opened(moves, individual="on", players="Al, Bo, Cy"), "skip")
    assert [words(place) for place in page.select(".ranking li")] == ["1. Bo 5", "2. Al 5", "3. Cy 0"]
    assert words(page.select_one(".tie-break span")) == "Bo 1 ; Al 3 ."


def test_a_relaxed_game_counts_right_answers_and_no_points(story):
    page = press(opened("answer 1 Fuchsia; answer 2 cellar", relaxed="on"), "skip")
    assert words(page.select_one(".right-answers")) == "1 right, out of 3"
    assert "pts" not in words(page.select_one("main")) and not page.select(".rating")


def test_a_box_is_sent_to_its_own_envelope_and_then_judges_on_the_stage(box):
    page = box.play("answer 1 Plum").post("finish", sure=1)
    assert words(page.select_one("#stage h2")) == "Open the envelope in your box"
    assert words(press(box).select_one(".said")) == "You said Plum You decide Right Wrong"
    box.post("judge", question=1, verdict="right")
    assert words(press(box).select_one(".score b")) == "5"


def test_the_debrief_does_not_wait_for_the_telling(story):
    assert {"zzreasoning", "zzscene2", "zzanswer3"} <= set(re.findall(MARKER, opened().get("debrief/").text))
