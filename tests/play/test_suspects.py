"""The grid of suspects, each one's page, and their names on the cards."""

import pytest

from casefiles.frame.limits import MAX_ADDED_PEOPLE, MAX_JOTTING_LENGTH
from casefiles.play.dossiers import merged
from casefiles.play.models import Dossier
from casefiles.rules.names import id_of
from tests.support.cases import SQUARE, publish_data
from tests.support.table import Seat, notice, words

MABON, ORR, MRS_ORR = map(id_of, ["Captain Mabon", "Mr Orr", "Mrs Orr"])


def quay_data():
    return {
        "format": 2,
        "slug": "quay",
        "title": "The Quay",
        "cover": "A bell rang.",
        "introduction": {
            "text": "The Captain sent for you.\n\nIt was raining.",
            "actions": [
                {"interrogate": 1, "label": "Captain Mabon"},
                {"go": 2, "label": "The slipway"},
            ],
        },
        "cast": [
            {"name": "Mr Orr", "role": "the ferryman", "aliases": ["Orr"]},
            {"name": "Mrs Orr", "role": "the cook"},
            {"name": "Captain Mabon", "role": "the harbour master", "aliases": ["the Captain"], "card": 1},
        ],
        "cards": [
            {
                "number": 1,
                "title": "Captain Mabon",
                "image": "mabon.svg",
                "alt": "A beard",
                "text": 'He blames Mrs *Orr* & "her <kind>".',
            },
            {"number": 2, "title": "The slipway", "text": "Weed.\n\nOrr saw the Captain here."},
            {
                "number": 3,
                "title": "Cornered",
                "text": "He sighs.",
                "unlock": {"shown": {"card": 2, "to": 1}},
            },
        ],
        "questions": [{"text": "Who rang it?", "answer": "Mabon"}],
        "solution": "It was Mr Orr.",
    }


@pytest.fixture
def quay(db):
    publish_data(quay_data(), {"mabon.svg": SQUARE})
    return Seat.start("quay")


def names(page):
    return [words(name) for name in page.select("#suspects h3")]


def written(seat, key, topic="motive"):
    return seat.page().select_one(f"#grid-{topic}-{key} textarea").text


def added(seat, name):
    seat.post("suspects/add", name=name)
    return Dossier.objects.get(game=seat.game_id, name=name).key


def test_people_join_an_empty_grid_as_they_are_met_and_get_a_portrait_with_their_card(quay):
    page = quay.page()
    assert names(page) == ["Captain Mabon"] and not page.select("#suspects img, #new-person")
    page = quay.play("draw 1").page()
    assert names(page) == ["Captain Mabon", "Mrs Orr"]
    assert [picture["src"] for picture in page.select("#suspects img")] == [f"{quay.url}pages/1/picture"]
    assert [box.text for box in page.select("#suspects textarea")] == [""] * 6
    assert not page.select("#suspects .stamp")


def test_a_page_has_the_passages_that_name_them_and_their_open_leads(quay):
    page = quay.play("draw 2").page(f"suspect/{MABON}/").select_one("#reader")
    assert [(one.a["href"], words(one.div)) for one in page.select(".passage")] == [
        (f"{quay.url}pages/introduction/", "The Captain sent for you."),
        (f"{quay.url}pages/2/", "Orr saw the Captain here."),
    ]
    assert [mark.text for mark in page.select("mark")] == ["The Captain", "the Captain"]
    assert [lead["value"] for lead in page.select("[name=card]")] == ["1"]
    assert not page.select("[href*=confront]")


def test_a_drawn_person_can_be_confronted_by_a_seat_that_draws(quay):
    phone, path = quay.play("draw 1").join("Ana"), f"suspect/{MABON}/"
    assert quay.page(path).select_one("#reader [href*=confront]")["href"] == f"{quay.url}confront/?to=1"
    assert not phone.page(path).select("#reader [href*=confront]")
    assert not quay.page(path).select("#reader [name=card]")


def test_a_name_on_a_card_opens_that_person_and_leaves_the_words_as_they_were(quay):
    text = quay.play("draw 1").page().select_one("#stage .card-text")
    assert text.get_text().strip() == 'He blames Mrs Orr & "her <kind>".'
    assert {link["href"] for link in text.select("a")} == {f"{quay.url}suspect/{MRS_ORR}/"}


def test_a_page_that_was_never_drawn_links_to_nobody_after_the_end(quay):
    assert not quay.play("finish").page("pages/2/").select("#reader .named")
    assert names(quay.page()) == ["Captain Mabon"]


def test_a_draw_that_brings_nobody_new_sends_nothing_of_the_grid(quay):
    quay.play("draw 1; draw 2; show 2 1")
    update = quay.htmx("take", quay.game.version, card=3).text
    assert "He sighs" in update and "jotting" not in update


def test_jottings_and_stamps_are_shared_and_are_no_moves(quay):
    phone = quay.join("Ana")
    phone.post("suspects/jot", who=MABON, about="alibi", text="<b>Asleep</b>", seen="")
    page = quay.post("suspects/stamp", who=MABON, stamp="prime")
    assert written(quay, MABON, "alibi") == "<b>Asleep</b>"
    assert words(page.select_one("#suspects .stamp")) == "Prime suspect"
    off = page.select_one("#suspects [aria-pressed=true]")["value"]
    assert not phone.post("suspects/stamp", who=MABON, stamp=off).select("#suspects .stamp")
    assert quay.game.move_count == 0


def test_two_people_typing_in_one_box_each_keep_their_line(quay):
    phone = quay.join("Ana")
    for seat, seen, text in [
        (quay, "", "Debts"),
        (phone, "", "Jealous"),
        (quay, "Debts", "Debts at the club"),
        (phone, "Jealous", "Jealous of Orr"),
    ]:
        seat.htmx("suspects/jot", who=MABON, about="motive", text=text, seen=seen)
    assert written(quay, MABON) == "Debts at the club\nJealous of Orr"


@pytest.mark.parametrize(
    ("seen", "typed", "saved", "result"),
    [
        ("a", "", "a", ""),
        ("a", "a b", "a c", "a c\na b"),
        ("a", "", "a\nb", "b"),
        ("a", "", "a b", "a b"),
        ("a", "a b", "", "a b"),
        ("a", "a b", "a b", "a b"),
        ("a\nb", "a\nb 2", "a 1\nb", "a 1\nb 2"),
    ],
)
def test_merging_drops_only_what_its_writer_saw_and_took_out(seen, typed, saved, result):
    assert merged(seen, typed, saved) == result


def test_too_long_a_jotting_is_refused_and_handed_back(quay):
    text = "x" * (MAX_JOTTING_LENGTH + 1)
    said = notice(quay.post("suspects/jot", who=MABON, about="means", text=text))
    assert f"{MAX_JOTTING_LENGTH} characters" in said and text in said
    assert not Dossier.objects.exists()


@pytest.mark.parametrize(
    ("action", "fields", "reason"),
    [
        ("jot", {"who": MABON, "about": "name", "text": "Bob"}, "valid choice"),
        ("stamp", {"who": MABON, "stamp": "guilty"}, "valid choice"),
        ("stamp", {"who": ORR, "stamp": "prime"}, "not on your list"),
        ("add", {"name": "Bob"}, "as you meet them"),
        ("rename", {"who": MABON, "name": "Bob"}, "whom you added"),
        ("remove", {"who": MABON}, "whom you added"),
    ],
)
def test_what_cannot_be_written_is_refused(quay, action, fields, reason):
    assert reason in notice(quay.post(f"suspects/{action}", **fields))
    assert not Dossier.objects.exists()


def test_a_boxed_game_adds_renames_and_removes_its_own_people(box):
    key, other = added(box.play("draw 7"), "The <butler>"), added(box, "Lady Ash")
    box.post("suspects/jot", who=key, about="motive", text="Unpaid")
    assert "on the list already" in notice(box.post("suspects/add", name=" lady  ash"))
    assert "on the list already" in notice(box.post("suspects/rename", who=key, name="LADY ASH"))
    assert words(box.page(f"suspect/{key}/").select_one("#reader h2")) == "The <butler>"
    assert names(box.post("suspects/rename", who=key, name="Hobbs")) == ["Hobbs", "Lady Ash"]
    assert written(box, key) == "Unpaid"
    assert names(box.post("suspects/remove", who=other)) == ["Hobbs"]
    assert "not on your list" in box.get(f"suspect/{other}/", hx_request="true").text


def test_the_list_of_added_people_has_a_limit(box):
    Dossier.objects.bulk_create(
        Dossier(game=box.game, key=str(number), name=f"Guest {number}")
        for number in range(MAX_ADDED_PEOPLE - 1)
    )
    assert len(names(box.post("suspects/add", name="The last"))) == MAX_ADDED_PEOPLE
    assert "list is full" in notice(box.post("suspects/add", name="One more"))


def test_somebody_added_to_a_case_without_a_cast_is_found_in_its_pages(db):
    publish_data({**quay_data(), "cast": []}, {"mabon.svg": SQUARE})
    table = Seat.start("quay")
    mabon, orr = added(table, "Mabon"), added(table, "Orr")
    assert [one["value"] for one in table.page(f"suspect/{mabon}/").select("#reader [name=card]")] == ["1"]
    page = table.play("draw 1").page(f"suspect/{orr}/")
    assert [one.a["href"] for one in page.select(".passage")] == [f"{table.url}pages/1/"]
    assert page.select_one("#stage .named")["href"] == f"{table.url}suspect/{orr}/"
    assert page.select_one(f"#suspect-{mabon} img")["src"] == f"{table.url}pages/1/picture"
