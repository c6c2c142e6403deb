from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from casefiles.frame.addresses import reach_of
from casefiles.play import evening, turns
from casefiles.play.models import Event, Game
from casefiles.scores import reveal
from tests.support.cases import publish_data, teapot_data
from tests.support.scores import ALL_RIGHT, SHORTEST, board, enter, ranks, spoilers_in, texts
from tests.support.table import Seat, notice, soup


@pytest.fixture
def wait(monkeypatch):
    """Stops time. Each call moves it on, and lets the timekeeper look."""
    now = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: now[0])

    def pass_time(keep_time=True, **length):
        now[0] += timedelta(**length)
        if keep_time:
            evening.keep_time()

    return pass_time


def test_nobody_reads_or_plays_before_the_common_start(create, run):
    event = create(waiting="on", minutes=30)
    table = enter(event, "Owls")
    phone = table.join("Ann")
    for seat in (table, phone):
        assert "Waiting for the host" in texts(seat.get(), "#stage")[0]
        assert spoilers_in(seat.get()) == texts(seat.get(), "[name=card]") == []
        assert "stamp" not in texts(seat.get("search/?q=the"), "main")[0].lower()
    for path in (reverse("play:recap", args=[table.token]), f"{table.url}envelope/"):
        assert texts(table.client.get(path), "#reader") == [""]
    assert table.get("pages/introduction/").status_code == 404
    assert "not started" in notice(table.post("take", card=1))
    assert "not started" in notice(table.post("finish", sure=1))
    assert texts(table.get(), "#event") == ["Time left: 30:00 Clock stopped"]
    run(event, "start")
    assert table.play("draw 1").state.count == 1
    assert len(texts(phone.get(), "#event [data-ends-at]")) == 1


def test_the_clock_pauses_extends_runs_out_and_collects_after_a_warning(create, run, wait):
    event = create(waiting="on", minutes=30, sealed="on")
    owls, bats = enter(event, "Owls"), enter(event, "Bats")
    run(event, "start")
    wait(minutes=10)
    run(event, "pause")
    wait(hours=1)
    run(event, extend=5)
    assert texts(owls.get(), "#event .countdown") == ["25:00"]
    run(event, "resume")
    wait(minutes=24, seconds=59)
    assert owls.play("draw 1").state.count == 1
    wait(seconds=1)
    assert "about to be collected" in texts(bats.get(), "#event")[0]
    assert "Time is up" in notice(bats.post("take", card=1))
    owls.answer(1, "Voss")
    wait(seconds=60, keep_time=False)
    assert "being collected" in notice(bats.post("answer", question=1, text="Voss"))
    wait()
    assert ranks(board(event)) == [("1", "Owls", "5"), ("2", "Bats", "0")]
    assert texts(owls.get(), "#event") == [""]


@pytest.mark.parametrize("button", ["pause", "resume"])
def test_minutes_sent_twice_from_one_page_are_added_once(create, run, wait, button):
    event = create(minutes=30)

    def add_five(page):
        return run(event, extend=5, seen=soup(page).select_one("[form=run][name=seen]")["value"])

    page = run(event, button)
    add_five(page)
    page = add_five(page)
    assert "no further time" in texts(page, "p.error[role=alert]")[0]
    add_five(page)
    assert texts(run(event, "pause"), ".countdown") == ["40:00"]


@pytest.mark.parametrize("reprieve", [{"call_off": ""}, {"extend": 5}])
def test_a_collection_can_be_called_off(create, run, wait, reprieve):
    event = create()
    table = enter(event, "Owls")
    run(event, "collect")
    run(event, **reprieve)
    wait(minutes=2)
    assert table.play("draw 1").state.count == 1


def test_an_interrupted_collection_is_taken_up_again(create, run, wait, monkeypatch):
    event = create(sealed="on")
    for team in "ABC":
        enter(event, team)
    run(event, "collect")
    finish, calls = turns.finish, []

    def die_at_the_second(*arguments, **options):
        calls.append(1)
        if len(calls) == 2:
            raise SystemExit
        finish(*arguments, **options)

    monkeypatch.setattr(turns, "finish", die_at_the_second)
    with pytest.raises(SystemExit):
        wait(seconds=60)
    assert (Game.objects.filter(finished_at=None).count(), ranks(board(event))) == (2, [])
    wait()
    assert len(ranks(board(event))) == 3


def test_a_fault_at_one_table_holds_up_no_other_table_and_no_other_event(
    create, run, wait, monkeypatch, caplog
):
    faulty, sound = create(), create()
    for event, team in ((faulty, "Cats"), (faulty, "Owls"), (faulty, "Rats"), (sound, "Bats")):
        enter(event, team)
    for event in (faulty, sound):
        run(event, "collect")
    finish = turns.finish

    def fail_for_the_owls(change, *arguments, **options):
        if change.now.team == "Owls":
            raise KeyError
        finish(change, *arguments, **options)

    monkeypatch.setattr(turns, "finish", fail_for_the_owls)
    wait(seconds=60)
    assert [game.team for game in Game.objects.filter(finished_at=None)] == ["Owls"]
    assert f"A table at event {faulty.pk} could not" in caplog.text


def test_a_fault_in_one_event_holds_up_no_other_events_clock(create, run, wait, monkeypatch, caplog):
    events = [create(), create()]
    for event in events:
        enter(event, "Owls")
        run(event, "collect")
    monkeypatch.setattr("casefiles.play.events.open_if_all_done", lambda event_id: {}[event_id])
    wait(seconds=60)
    assert all(f"Event {event.pk} could not" in caplog.text for event in events)


def test_a_message_reaches_every_table_as_text_until_it_is_taken_down(create, run):
    event = create()
    early = enter(event, "Owls")
    assert "at most 300" in texts(run(event, message="x" * 301), ".error")[0]
    run(event, message="Soup <b>now</b>")
    for page in (early.get(), enter(event, "Bats").get(), board(event)):
        assert texts(page, "#host-message") == ["From the host: Soup <b>now</b>"]
    run(event, "unsay")
    assert texts(early.get(), "#host-message") == []


def test_a_rescue_code_works_once_shuts_out_the_old_device_and_is_on_the_record(create, host, wait):
    event = create(tables=1)
    dead = enter(event, "Owls").play("draw 1")
    phone, room_code = dead.join("Ann"), dead.game.room_code

    def issue():
        return texts(host.post(f"/host/games/{dead.game_id}/rescue/", follow=True), "#rescue-code")[0]

    def redeem(code):
        return Client().post(f"/events/{event.key}/rescue/", {"code": code.lower()})

    stale = issue()
    wait(minutes=16)
    assert "out of date" in redeem(stale).text
    replaced, code = issue(), issue()
    assert "out of date" in redeem(replaced).text and dead.get().status_code == 200
    spare = Seat(redeem(code).url)
    assert "out of date" in redeem(code).text
    assert (dead.get().status_code, dead.htmx("take", card=7).status_code) == (404, 404)
    assert spare.play("open A; draw 7").state.drawn == (1, 7)
    assert phone.get().status_code == 200 and spare.game.room_code != room_code
    record = texts(host.get(f"/host/games/{dead.game_id}/"), ".rescue-record")
    assert [line.startswith("Rescue code from hilda Used:") for line in record] == [False, False, True]
    assert [redeem("WRONG").status_code for _ in range(18)][-2:] == [200, 429]


def marking(host, event):
    return host.post(f"/host/events/{event.pk}/marking/", {"spoilers": ""}, follow=True)


def mark(host, event, text, verdict):
    group = next(one for one in soup(marking(host, event)).select(".groups li") if one.q.text == text)
    return host.post(f"/host/events/{event.pk}/marking/", {verdict: group.button["value"]}, follow=True)


def test_the_host_types_a_boxs_questions_once_and_marks_them(create, host, run):
    box = publish_data({"format": 1, "slug": "box", "title": "A Box", "deck": 9})
    event = create(edition=box.published_id)
    early = enter(event, "Owls").play("draw 1")
    generous = {"questions": "Who?", "limits": "30, 45", "points": "50, 4, 3"}
    assert "only the host" in early.client.post(f"{early.url}set-up/", generous).text
    address, typed = f"/host/events/{event.pk}/questions/", {"questions": "Who?\nWhy?", "limits": "30, 45"}
    assert "thresholds are fixed" in texts(host.post(address, typed | {"points": "9, 8, 7"}), ".error")[0]
    host.post(address, typed | {"points": "5, 4, 3"})
    late = enter(event, "Bats")
    assert early.game.edition == late.game.edition and "Why?" in late.get().text
    assert late.client.post(f"{late.url}set-up/", typed | {"points": "50, 4, 3"}).status_code == 403
    early.play("answer 1 Plum; finish")
    late.play("answer 1 Peacock; finish")
    assert [place for place, _team, _total in ranks(board(event))] == ["–", "–"]
    mark(host, event, "Peacock", "right")
    mark(host, event, "Plum", "wrong")
    assert ranks(board(event)) == [("1", "Bats", "5"), ("2", "Owls", "0")]


def test_the_host_marks_alike_answers_together_without_their_teams(create, host, run, finish):
    event = create(sealed="on", host_marks="on", tables=4)
    sheets = {"Owls": "Voss", "Bats": "The tall man", "Cats": "the TALL man!", "Dogs": "Dunn"}
    tables = {team: enter(event, team).play(f"answer 1 {text}") for team, text in sheets.items()}
    for table in tables.values():
        finish(table)
    assert spoilers_in(host.get(f"/host/events/{event.pk}/marking/")) == []
    page = marking(host, event)
    groups = [(one["data-verdict"], one.span.text) for one in soup(page).select(".groups li")]
    assert groups[0] == ("unsure", "× 2") and sorted(groups[1:]) == [("right", "× 1"), ("wrong", "× 1")]
    assert not [team for team in sheets if team in page.text]
    mark(host, event, soup(page).q.text, "right")
    assert tables["Owls"].game.sealed and ranks(board(event)) == []
    run(event, "declare")
    assert [total for _place, _team, total in ranks(board(event))] == ["5", "5", "5", "0"]
    assert tables["Cats"].game.moves.last().host == "hilda"
    assert "declared" in texts(mark(host, event, "Dunn", "right"), ".error")[0]


def test_private_sheets_are_marked_before_the_ranks_are_declared(create, host, run):
    event = create(host_marks="on")
    table = enter(event, "Owls", players="Ann", individual="on")
    table.play("answer 1 Voss; @Ann answer 1 magic; finish")
    assert "not been judged" in texts(run(event, "declare"), ".error")[0]
    mark(host, event, "magic", "wrong")
    assert texts(run(event, "declare"), ".event-state h2") == ["Final ranks"]


def test_a_mark_that_agrees_with_the_app_binds_the_table_and_is_recorded_once(create, host):
    event = create()
    table = enter(event, "Owls").play("answer 1 Dunn; finish")
    for _twice in range(2):
        mark(host, event, "Dunn", "wrong")
    assert (table.play("judge 1 right").game.total, table.game.moves.filter(kind="judge").count()) == (0, 1)


def test_the_last_call_neither_opens_nor_shows_a_pause(create, run):
    event = create()
    paused, other = (enter(event, team).play(f"{SHORTEST}; draw 2") for team in ("Owls", "Bats"))
    assert paused.post("take", card=8).select("#pause form")
    run(event, "collect")
    assert "Time is up" in notice(other.post("take", card=8))
    assert texts(paused.get(), "#pause form") == [] and not other.game.screen.get("paused_on")


def test_a_table_cannot_judge_where_the_host_has_the_last_word(create):
    table = enter(create(host_marks="on"), "Owls").play("answer 1 magic; finish")
    assert texts(table.get(), "[name=verdict]") == []
    assert "host marks" in notice(table.post("judge", question=1, verdict="right"))


def test_the_reveal_goes_at_the_hosts_pace_and_no_table_runs_ahead(create, host, run, finish):
    scenes = [{"text": "First, the kettle."}, {"text": "Then, the thumb.", "settles": [1]}]
    data = teapot_data() | {
        "format": 2,
        "slug": "told",
        "solution": {"text": "Gather round.", "scenes": scenes},
    }
    event = create(edition=publish_data(data).published_id, host_reveals="on")
    answers = {"Owls": ALL_RIGHT, "Bats": "answer 1 voss", "Cats": "answer 1 Dunn"}
    tables = [enter(event, team).play(moves) for team, moves in answers.items()]
    for table in tables:
        finish(table)
    address = f"/host/events/{event.pk}/reveal/"
    assert "Declare the ranks" in texts(host.post(address, {"begin": ""}, follow=True), ".error")[0]
    run(event, "declare")
    assert spoilers_in(board(event)) == ranks(board(event)) == []
    page, slides = host.post(address, {"begin": ""}, follow=True), []
    while following := soup(page).select_one("#next"):
        slides += texts(board(event), ".slide")
        assert "Watch the big screen" in texts(tables[0].get(), "#stage")[0]
        assert tables[0].get("debrief/").status_code == 404
        for _double_click in range(2):
            page = host.post(address, {"slide": following["value"]}, follow=True)
    expected = [
        "Gather round",
        "kettle",
        "thumb",
        "Who took",
        "How was",
        "Where is",
        "3 Cats",
        "2 Bats",
        "place Owls",
    ]
    assert [words for words, slide in zip(expected, slides, strict=True) if words not in slide] == []
    assert "voss × 2 wrong dunn × 1 right in all: 2 of 3" in slides[3].lower()
    assert "Owls" not in "".join(slides[:-1])
    assert (texts(page, "h2"), spoilers_in(page)) == (["Final ranks"], [])
    assert "See the debrief" in texts(tables[0].get(), ".result")[0]


def test_the_reveal_counts_each_table_once_by_its_ranked_sheet(create, run):
    event = create()
    table = enter(event, "Owls", players="Ann, Bob", individual="on")
    table.play("@Ann answer 1 Voss; @Bob answer 1 Dunn; @Bob answer 2 steam; @Bob answer 3 the caddy; finish")
    run(event, "declare")
    reveal.go_to(event.pk, reveal.slides_of(event).index(("question", 1)), begin=True)
    assert "Wrong Dunn × 1 Right in all: 0 of 1." in texts(board(event), ".slide")[0]


def test_deleting_an_event_frees_its_waiting_tables(create, host):
    event = create(waiting="on")
    table = enter(event, "Owls")
    table.get()
    host.post(f"/host/events/{event.pk}/delete/")
    assert table.play("draw 1").state.count == 1 and not Event.objects.exists()


@pytest.mark.parametrize(
    ("public_url", "warning"),
    [("", "this computer"), ("http://192.168.1.9:8000", "this network"), ("https://cafe.example.org", "")],
)
def test_an_invitation_says_how_far_it_reaches(create, settings, public_url, warning):
    settings.PUBLIC_URL = public_url
    event = create(name="Tom & “Jo”")
    table = enter(event, "Owls")
    page = Client().get(f"/events/{event.key}/board/", headers={"Host": "localhost"})
    for place, path in (
        (soup(page), f"/events/{event.key}/"),
        (table.page().select_one("#room .joining"), f"/join/{table.game.room_code}/"),
    ):
        assert place.select_one("[data-copy-address]")["data-copy-address"].endswith(public_url + path)
        assert [warning in one.text for one in place.select(".reach")] == [True] * bool(warning)
    assert soup(page).select_one("[data-words]")["data-words"] == "Start your table at Tom & “Jo”:"


def test_home_names_and_numbers_reach_only_so_far():
    hosts = ["[::1]", "app.localhost", "10.0.0.2", "[fd00::2]", "laptop", "laptop.local", "example.org"]
    assert [reach_of(f"http://{host}:8000/") for host in hosts] == [*["computer"] * 2, *["network"] * 4, ""]
