from dataclasses import replace

import pytest

from casefiles.sleuthsim import playing
from casefiles.sleuthsim.rules import saves
from casefiles.sleuthsim.rules.choices import Present
from casefiles.sleuthsim.rules.content import ROOMS
from casefiles.sleuthsim.rules.hexes import Direction, Place
from casefiles.sleuthsim.rules.policies import sensible
from casefiles.sleuthsim.rules.state import Barrier, Dialog, Dusk, Offer, Rethink, Secret
from casefiles.sleuthsim.rules.view import see
from casefiles.sleuthsim.screen.hexmap import sheets
from casefiles.sleuthsim.screen.lessons import LESSONS
from tests.sleuthsim.positions import FULL_SET, START, card, cards, person, play, position
from tests.sleuthsim.sitting import WINNING_WORD, choices_on, game_at, page_at, page_of, post, state_of, texts

pytestmark = pytest.mark.django_db


def every_kind_of_position():
    rival = person("major5", "swords2", "staves3", actions="spades9")
    clues = {"cups3": Barrier.PHYSICAL, "staves8": Barrier.CHECK}
    exits = {Direction.NORTH: None, Direction.CEILING: None, Direction.SOUTH: Barrier.MENTAL}
    hand = "hearts4 spades4 clubs4 diamonds4 hearts1 hearts3"
    room = position("major5 cups4 cups1 swords7", hand, people=[rival], clues=clues, exits=exits)
    room = play(room, "linger", "d6=1 d6=4 d4=4")
    dialog = play(room, "present:major5:cups4", "d6=3 d6=4")
    winning = play(position("major5", hand, people=[rival], trust=3), "present:major5:major5", "d6=3 d6=4")
    dusk = position(FULL_SET, suspects="major5", phase=Dusk(), moves=24, days=2)
    teacher = play(dusk, "proceed")
    return {
        "visit": room,
        "dialog": dialog,
        "debate": play(room, "present:major5:cups4", "d6=1 d6=1"),
        "bargain": play(room, "present:major5:cups4", "d6=5 d6=5 d6=5"),
        "spoils": play(winning, "lay:hearts4,spades4,clubs4"),
        "trusted": winning,
        "shift": position("cups4 swords9", phase=Rethink()),
        "raise": position("cups4", phase=Rethink(raising=True)),
        "offer": position("cups4 cups5", "hearts2", phase=Offer(card("major7"), START), moves=9),
        "afternoon": position(moves=9),
        "last visit": position(moves=24),
        "dusk": dusk,
        "teacher": teacher,
        "night": (night := play(teacher, "lay:blank,blank,blank")),
        "morning": play(night, "proceed", "d10=1"),
        "closed": play(position(phase=Dusk(), moves=24), "proceed"),
    }


POSITIONS = every_kind_of_position()


@pytest.mark.parametrize("name", POSITIONS)
def test_the_page_offers_exactly_the_legal_choices(client, name):
    page = page_at(client, POSITIONS[name])
    assert choices_on(page) == {choice.code for choice in see(POSITIONS[name]).choices}
    assert not page.select("#sl-game [style], button[name=card], button[name=document]")


def lessons_on(page):
    return [each["data-lesson"] for each in page.select(".sl-lesson")]


def test_every_lesson_has_a_moment_and_a_place_and_comes_alone(client):
    seen = []
    for state in POSITIONS.values():
        game = game_at(state, teaching=True)
        game.lessons_seen = seen
        game.save()
        game.entries.create(turn=1, event={"kind": "check", "text": "A check."})
        while shown := lessons_on(page_of(client.get(game.get_absolute_url()))):
            assert len(shown) == 1 and shown[0] not in seen
            post(client, game, f"learnt:{shown[0]}")
            seen += shown
    every = sorted(lesson.key for lesson in LESSONS)
    assert sorted(seen) == every
    rules = page_of(client.get("/sleuthsim/rules/"))
    assert sorted(each["data-lesson"] for each in rules.select("[data-lesson]")) == every


def test_a_lesson_waits_until_it_is_dismissed_or_acted_on(client):
    game = game_at(position("cups4 cups5", exits={Direction.NORTH: None}), teaching=True)

    def lessons_after(choice):
        return lessons_on(page_of(client.get(post(client, game, choice).url)))

    assert lessons_after("arrange:cups5") == lessons_after("linger") == ["moving"]
    assert lessons_after("lessons-off") == []
    assert lessons_after("lessons-on") == ["moving"]
    assert lessons_after("learnt:moving") == lessons_after("linger") == ["clues"]
    assert lessons_after("learnt:clues") == ["arranging"]
    assert lessons_after("arrange:cups4") == []
    assert post(client, game, "learnt:nonsense").status_code == 409


def test_a_crowded_first_room_teaches_one_thing_and_forgets_none(client):
    game = playing.start_game("browser", word="qa104", teaching=True)
    for choice in ("proceed", "upright"):
        post(client, game, choice)
    assert lessons_on(page_of(client.get(game.get_absolute_url()))) == ["moving"]
    post(client, game, see(state_of(game)).offered(Present)[0].code)
    game.refresh_from_db()
    assert game.lessons_seen == ["goal", "companion"]


def test_the_rules_page_has_the_fine_points(client):
    page = page_of(client.get("/sleuthsim/rules/"))
    rows, text = texts(page, "tr"), texts(page, "main")[0]
    assert {"Staves Clubs Feasibility", "3–6 Nothing useful.", "7–9 An interrogation.", "3 5 3d6 3d4"} < set(
        rows
    )
    assert "interrogation: Hearts, Spades, Clubs, Diamonds. Identical cards go to you" in text
    assert "Diamonds, Clubs, Spades, Hearts. Identical cards go against you" in text
    assert all(words in text for words in ("A blank always loses", "Wander lets", "your highest action card"))


def test_the_picked_card_and_the_open_tab_last_as_long_as_the_scene(client):
    game = game_at(POSITIONS["visit"])

    def checked_after(choice):
        page = page_of(client.get(post(client, game, choice, shown="cups4", pane="cards").url))
        return [page.select_one(f"[name={name}][checked]")["value"] for name in ("shown", "pane")]

    for choice in ("write", "arrange:cups1", "lessons-on"):
        assert checked_after(choice) == ["cups4", "cards"]
    assert post(client, game, "linger", shown="cups4", pane="cards").url == game.get_absolute_url()


def test_a_puzzle_says_whether_it_can_be_solved(client):
    state = position("cups4", clues={"cups3": Barrier.PHYSICAL, "swords3": Barrier.PHYSICAL})
    page = page_at(client, play(state, "linger", "d6=4 d6=4"))
    assert texts(page, ".sl-thing .sl-tag") == ["Can be solved", "Cannot be solved now"]


def test_each_slot_says_what_it_lacks(client):
    page = page_at(client, position("cups1 cups4 swords4 staves6"))
    assert texts(page, ".sl-slots span") == [
        "Meet a major, and beat them in a dialog",
        "Swap in your 4",
        "✓ A cup of drugged cocoa",
        "Needs the 4, two shifts from your 6",
        "Needs the 4 of Pentacles",
    ]


@pytest.mark.parametrize(
    ("face_up", "trust", "forecast"),
    [
        ("clubs1 clubs2", 0, "A sure win"),
        ("clubs1 clubs13", 0, "Could go either way"),
        ("clubs1 clubs13", 1, "Wins with trust"),
        ("clubs1 clubs13", -1, "Loses to mistrust"),
        ("clubs12 clubs13", 0, "A sure loss"),
    ],
)
def test_forecasts_use_only_face_up_cards_and_trust(client, face_up, trust, forecast):
    hand = tuple(cards("hearts5 hearts6 hearts7"))
    dialog = Dialog(card("major5"), False, (card("spades1"),), tuple(cards(face_up)), hand)
    page = page_at(client, position(phase=dialog, trust=trust))
    assert set(texts(page, ".sl-line strong")) == {forecast}
    assert set(texts(page, ".sl-line span:first-child small")) == {"unknown"}


def test_the_map_shows_what_is_in_a_room(client):
    page = page_at(client, POSITIONS["visit"])
    counts = [
        len(page.select(f".sl-sheet .sl-{part}")) for part in ("someone", "token", "door", "seal", "stair")
    ]
    assert counts == [1, 2, 2, 1, 1]
    assert [button["value"] for button in page.select(".sl-step")] == ["go:north", "go:ceiling"]


def test_no_page_depends_on_the_seed_the_deck_order_or_a_face_down_card(client):
    game = playing.start_game("browser", word=WINNING_WORD, teaching=True)

    def everything_sent():
        board = page_of(client.get(game.get_absolute_url())).select_one("#sl-game")
        board.select_one("[name=csrfmiddlewaretoken]").decompose()
        board.select_one("[name=key]").decompose()
        return str(board), client.get(f"{game.get_absolute_url()}journal.md").text

    while not getattr((state := state_of(game)).phase, "face_down", None):
        playing.choose(game.address, game.turn, sensible(see(state), None).code)
    before = everything_sent()
    assert game.seed not in client.get(game.get_absolute_url()).text

    state.primary.reverse()
    state.secondary.reverse()
    for holder in (each for room in state.rooms for each in room.people):
        holder.secrets = [each if each.face_up else Secret(card("major0")) for each in holder.secrets]
    swapped = tuple(each._replace(rank=each.rank % 13 + 1) for each in state.phase.face_down)
    state.phase = replace(state.phase, face_down=swapped)
    game.state, game.seed, game.chance_used = saves.dump_state(state), "another", 0
    game.save()
    assert everything_sent() == before


def test_the_game_stays_english_in_a_french_frame(client):
    response = client.get(game_at(position()).get_absolute_url(), headers={"Accept-Language": "fr"})
    assert "Up to 10,000 characters" in page_of(response).select_one("main [lang=en]").text


def test_every_rooms_name_fits_its_hex():
    for area, rooms in ROOMS.items():
        for entry, room in enumerate(rooms, 1):
            state = position(here=Place(area, 0, 0))
            state.room.entry = entry
            lines = [line for line, _ in sheets(see(state))[0]["rooms"][0]["lines"]]
            assert " ".join(lines) == room.name and max(map(len, lines)) <= 12
