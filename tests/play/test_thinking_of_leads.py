"""R21 to R25 at the table."""

import re

import pytest

from casefiles.play.access import ticket_for
from casefiles.play.snapshot import current
from casefiles.play.updates import update_html
from tests.support.cases import ROOT, publish_file
from tests.support.table import Seat, drawable, notice, words

# Six cards, which is the last count of the first threshold.
SIX = "draw 1; draw 2; draw 3; draw 5; draw 8; ask tower; draw 6"


@pytest.fixture
def bell(db):
    publish_file(ROOT / "tests" / "data" / "harbour-bell.yaml")
    return Seat.start("harbour-bell")


def test_only_a_case_that_has_them_offers_asking_and_confronting_and_it_says_so_beforehand(bell, table):
    said = [words(seat.page().select_one("#asking")) for seat in (bell, table)]
    assert "confront" in said[0] and said[1] == ""
    assert [
        len(re.findall("asking for|confront", bell.client.get(f"/cases/{slug}/").text))
        for slug in ("harbour-bell", "cold-teapot")
    ] == [2, 0]
    assert "by asking" in notice(table.post("ask", word="tower"))
    assert "confronted" in notice(table.play("draw 1; draw 2").post("confront/show", exhibit=1, to=2))


def test_a_word_that_comes_too_early_gets_the_very_reply_of_a_wrong_one(bell):
    def reply(word):
        seat = Seat.start("harbour-bell")
        response = seat.htmx("ask", 0, word=word)
        return f"{response.text}{response['HX-Trigger']}".replace(word, "…").replace(seat.token, "")

    assert reply("belfry") == reply("cellar") and "Nothing new comes of" in reply("belfry")


def test_a_phone_asks_for_free_and_every_screen_gets_the_lead(bell):
    phone = bell.play("ask Belfry!; draw 2").join("Ana")
    assert 6 not in drawable(bell.page())
    assert notice(phone.post("ask", word="the belfry")) == ""
    page = bell.page()
    assert "Climb the tower" in words(page.select_one("#stage .unlocked")) and bell.state.count == 1
    assert words(page.select_one("#asked")) == "Asked so far: Belfry!"


def test_a_miss_is_priced_beforehand_counted_once_and_remembered(bell):
    bell.play("draw 1; draw 2; draw 3")
    assert [words(one) for one in bell.page("confront/").select(".people a")] == [
        "1 The harbour master",
        "3 The galley",
    ]
    assert "takes the count to 4" in words(bell.page("confront/?to=1").select_one("#reader"))
    for _ in range(2):
        page = bell.post("confront/show", exhibit=3, to=1)
        assert "Never saw it in my life" in words(page.select_one("#stage"))
        assert words(page.select_one("#tracker p")) == "4 cards and misses"
    assert [words(one) for one in bell.page("confront/?to=1").select(".exhibits label")] == [
        "3 The galley Shrugged off",
        "2 The quay",
    ]
    assert bell.game.drawn == 3
    assert "Only the shared screen" in notice(bell.join("Ana").post("confront/show", exhibit=2, to=1))


def test_a_hit_is_free_and_opens_its_lead(bell):
    stage = bell.play("draw 1; draw 2").post("confront/show", exhibit=2, to=1).select_one("#stage")
    assert "strikes home" in words(stage) and drawable(stage) == [7] and bell.state.count == 2


def test_on_a_thresholds_last_card_a_hit_pauses_just_as_a_miss_does(bell):
    bell.play(SIX)
    pauses = [bell.post("confront/show", exhibit=card, to=1).select_one("#pause") for card in (3, 2)]
    assert words(pauses[0]) == words(pauses[1]) != "" and bell.state.shown == ()
    fields = {one["name"]: one["value"] for one in pauses[1].select("input")}
    page = bell.post("confront/show", **fields)
    assert "strikes home" in words(page) and not page.select("#pause *")


def test_a_choice_warns_beforehand_and_looks_closed_afterwards(bell):
    def lead(card):
        return next(one for one in bell.page().select("#leads .lead") if words(one).startswith(f"{card} "))

    bell.play("draw 2")
    assert ["closes others" in words(lead(card)) for card in (3, 4, 5)] == [False, True, True]
    bell.play("draw 5")
    assert "closed" in lead(4)["class"] and drawable(bell.page()) == [1, 3, 8]
    assert "closed when you chose" in notice(bell.post("take", card=4))
    assert "brass button" in bell.play("finish").get("pages/4/").text


def test_an_option_is_picked_and_judged_for_sure(bell):
    assert [one["value"] for one in bell.page().select("#sheet--form-1 [name=text]")] == [
        "the cook",
        "the Captain",
        "the diver",
    ]
    assert "one of the options" in notice(bell.post("answer", question=1, text="Mabon"))
    assert (
        bell.post("answer", question=1, text="the diver").select_one("[name=text][checked]")["value"]
        == "the diver"
    )
    assert bell.play("finish").state.response(None, 1).verdict == "wrong"


def test_no_word_pair_shrug_or_option_key_reaches_a_browser_early(bell):
    phone, before = bell.join("Ana"), current(bell.game_id)
    bell.play("draw 1; draw 2; draw 3")
    for seat in (bell, phone):
        heard = [
            seat.get(path).text for path in ("", "confront/", "confront/?to=1", "pages/1/", "search/?q=a")
        ]
        heard.append(update_html(ticket_for(seat.token), before, current(seat.game_id), "en"))
        assert (
            re.findall("(?i)belfry|Climb|Hear him|Never saw|my knot|Search the dinghy", "".join(heard)) == []
        )

    def alike(elements):
        return len({re.sub(r"\d+|the \w+|The \w+", "", str(one)) for one in elements}) == 1

    page = bell.page("confront/?to=1")
    assert alike(page.select(".exhibits input")) and alike(page.select(".options-to-pick input"))
