from dataclasses import replace

import pytest

from casefiles.sleuthsim import playing
from casefiles.sleuthsim.rules import saves
from casefiles.sleuthsim.rules.content import ROOMS
from casefiles.sleuthsim.rules.hexes import Direction, Place
from casefiles.sleuthsim.rules.policies import sensible
from casefiles.sleuthsim.rules.state import Barrier, Dialog, Dusk, Offer, Rethink, Secret
from casefiles.sleuthsim.rules.view import see
from casefiles.sleuthsim.screen.hexmap import sheets
from casefiles.sleuthsim.screen.lessons import LESSONS
from tests.sleuthsim.positions import FULL_SET, START, card, cards, person, play, position
from tests.sleuthsim.sitting import WINNING_WORD, choices_on, game_at, page_of, post, state_of

pytestmark = pytest.mark.django_db


def page_at(client, state, **options):
    return page_of(client.get(game_at(state, **options).get_absolute_url()))


def texts(page, selector):
    return [" ".join(element.text.split()) for element in page.select(selector)]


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
    assert not page.select("#sl-board [style], button[name=card], button[name=document]")


def test_every_lesson_has_a_moment_and_a_place_on_the_page(client):
    shown = set()
    for state in POSITIONS.values():
        game = game_at(state, teaching=True)
        game.entries.create(turn=1, event={"kind": "check", "text": "A check."})
        shown |= {
            each["data-lesson"] for each in page_of(client.get(game.get_absolute_url())).select(".sl-lesson")
        }
    assert shown == {lesson.key for lesson in LESSONS}
    assert len(page_of(client.get("/sleuthsim/rules/")).select(".sl-rulebook section")) == len(LESSONS)


def test_a_lesson_is_given_once_and_lessons_can_be_turned_off(client):
    game = game_at(position("cups4 cups5", exits={Direction.NORTH: None}), teaching=True)

    def lessons_after(choice):
        page = page_of(client.get(post(client, game, choice).url))
        return {each["data-lesson"] for each in page.select(".sl-lesson")}

    assert lessons_after("arrange:cups5") == {"moving", "clues", "arranging"}
    assert lessons_after("lessons-off") == set()
    assert lessons_after("lessons-on") == {"moving", "clues", "arranging"}
    assert lessons_after("linger") == set()


def test_a_puzzle_says_whether_it_can_be_solved(client):
    state = position("cups4", clues={"cups3": Barrier.PHYSICAL, "swords3": Barrier.PHYSICAL})
    page = page_at(client, play(state, "linger", "d6=4 d6=4"))
    assert texts(page, ".sl-thing .sl-tag") == ["Can be solved", "Cannot be solved now"]


def test_each_slot_says_what_it_lacks(client):
    page = page_at(client, position("cups1 cups4 swords4 staves6"))
    assert texts(page, ".sl-slots li > span") == [
        "Beat a major in a dialog",
        "Swap in your 4",
        "✓ A cup of drugged cocoa",
        "Needs the 4, two shifts down",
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
        board = page_of(client.get(game.get_absolute_url())).select_one("#sl-board")
        board.select_one("[name=csrfmiddlewaretoken]").decompose()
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
