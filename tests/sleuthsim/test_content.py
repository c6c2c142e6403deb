from itertools import product

import pytest

from casefiles.sleuthsim.rules.cards import MAJORS, SLOT_OF, TAROT, Suit, Tarot
from casefiles.sleuthsim.rules.content import CARDS, ROOMS, TEACHERS
from casefiles.sleuthsim.rules.prose import story, words


def test_the_five_room_tables_hold_eighty_different_rooms():
    sizes = {area: len(rooms) for area, rooms in ROOMS.items()}
    assert sizes == {"first": 20, "second": 20, "third": 20, "lower": 10, "grounds": 10}
    rooms = [room for table in ROOMS.values() for room in table]
    assert len({room.name for room in rooms}) == len({room.description for room in rooms}) == 80


@pytest.mark.parametrize(
    ("fields", "cards"),
    [
        ("name upright inverted house detail", TAROT),
        ("role", [card for card in TAROT if card.is_person]),
        ("argument", [card for card in TAROT if card.is_clue]),
        ("victim as_victim crime as_crime confession", MAJORS),
    ],
)
def test_every_card_has_words_of_its_own(fields, cards):
    for field in fields.split():
        assert len({getattr(CARDS[card], field) for card in cards} - {""}) == len(cards), field


def test_every_teacher_has_every_line():
    assert len(TEACHERS) == 6
    assert all(all(vars(teacher).values()) for teacher in TEACHERS)


def test_every_crime_names_its_victim_in_mid_sentence():
    for crime in MAJORS:
        before, _ = CARDS[crime].as_crime.split("{victim}")
        assert before.endswith(" ") and not before.endswith(". ")


def test_every_line_of_every_denouement_names_the_perpetrator():
    for culprit, number in product(MAJORS, range(1, 10)):
        slots = {SLOT_OF[card.suit]: card for card in (culprit, *(Tarot(suit, number) for suit in Suit))}
        assert [CARDS[culprit].house in line for line in story.speech(MAJORS[0], slots)] == [True] * 5


@pytest.mark.parametrize(
    ("moves", "time"), [(0, "8.00 am"), (7, "11.30 am"), (8, "12.00 pm"), (24, "8.00 pm")]
)
def test_the_clock(moves, time):
    assert words.clock(moves) == time
