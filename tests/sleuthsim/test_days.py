"""S6–S10, S37 and S41–S43: the clock, the Denouement and the Teacher."""

import pytest

from casefiles.sleuthsim.rules import game
from casefiles.sleuthsim.rules.cards import TAROT, Slot
from casefiles.sleuthsim.rules.chance import SeededChance, seed_from_word
from casefiles.sleuthsim.rules.choices import Proceed
from casefiles.sleuthsim.rules.hexes import Direction
from casefiles.sleuthsim.rules.state import Closed, Dusk, Morning, Night
from tests.sleuthsim.positions import FULL_SET, Script, card, cards, codes, offered, play, position

KINGS = "hearts13 spades13 clubs13"


def dusk(evidence=FULL_SET, actions=KINGS, suspects="major5", **setup):
    return position(evidence, actions, suspects=suspects, phase=Dusk(), moves=24, **setup)


def defend(state, rolls=""):
    state = play(state, "proceed")
    return play(state, offered(state)[0], rolls)


def test_a_case_opens_with_three_different_majors_shuffled_back_and_empty_hands():
    state, _ = game.open_case(Script("d10=1"))
    assert codes([state.victim, state.crime, state.companion]) == "major0 major1 major2"
    assert state.primary == state.secondary == list(TAROT)
    assert (state.evidence, state.actions, state.trust) == ([], [], 0)


def test_the_first_visit_is_free():
    state = play(game.open_case(Script("d10=1"))[0], "proceed")
    state = play(state, "upright", "d20=1 d6=1 d6=1 d4=1")
    assert (state.moves, len(state.rooms)) == (0, 1)


def test_a_case_lasts_one_to_three_days():
    with pytest.raises(ValueError, match="not 4"):
        game.open_case(Script(), 4)


def test_the_day_ends_after_24_moves_and_no_sooner():
    state = position(moves=23)
    assert offered(state) == ["linger"]
    with pytest.raises(game.IllegalChoice):
        game.play(state, Proceed(), Script())
    assert offered(play(state, "linger")) == ["proceed"]


def test_an_exhausted_deck_skips_draws_and_ends_the_day_after_the_visit():
    state = position(primary=cards("major9"), exits={Direction.NORTH: None})
    state = play(state, "go:north", "d20=2 d6=1 d6=3 d4=4")
    assert offered(state) == ["proceed", "present:major9:major9"]
    assert play(state, "proceed").phase == Dusk()


@pytest.mark.parametrize(
    ("evidence", "suspects"),
    [
        (FULL_SET, ""),
        ("major5 cups4 swords4 staves4", "major5"),
        ("major5 cups4 swords4 staves4 pentacles5", "major5"),
        ("major5 cups10 swords10 staves10 pentacles10", "major5"),
        ("major5 cups12 swords12 staves12 pentacles12", "major5"),
    ],
)
def test_an_incomplete_denouement_never_reaches_the_teacher(evidence, suspects):
    assert play(dusk(evidence, suspects=suspects), "proceed").phase == Closed("incomplete")


def test_slots_can_be_rearranged_at_dusk_one_card_or_one_number_at_a_time():
    state = dusk(f"cups1 swords2 {FULL_SET} major9", suspects="major5 major9")
    assert offered(state, "arrange") == [
        "arrange:cups4",
        "arrange:swords4",
        "arrange:major9",
        "arrange:cups4,swords4",
    ]
    teacher = play(play(state, "arrange:cups4,swords4"), "proceed").phase
    assert (teacher.person, teacher.debate, teacher.face_down, len(teacher.face_up)) == (None, True, (), 3)


@pytest.mark.parametrize(
    ("actions", "trust", "outcome"),
    [
        (KINGS, 0, "solved"),
        ("hearts13 spades13", 0, "outargued"),
        ("hearts13 spades13", 1, "solved"),
        (KINGS, -1, "outargued"),
        ("hearts1 hearts13 spades13", 0, "outargued"),  # identical cards go to the Teacher
    ],
)
def test_the_teacher_must_lose_all_three_exchanges(actions, trust, outcome):
    assert defend(dusk(actions=actions, trust=trust)).phase == Closed(outcome)


def test_with_days_left_a_defeat_costs_a_card_and_then_you_rearrange():
    state = defend(dusk(f"{FULL_SET} cups9", actions="", days=2))
    assert (state.phase, codes(state.discard)) == (Night(), "major5")
    assert offered(state) == ["proceed", "arrange:cups9"]


def test_only_the_victim_the_crime_and_slotted_cards_carry_over():
    evening = dusk("major2 cups4 swords5 swords9 major9", suspects="major2 major9", days=3, trust=2)
    evening.companion, evening.actions_owed, evening.discard = card("major20"), 1, cards("staves1")
    script = Script("d10=9")
    state = play(evening, "proceed", script=script)
    assert (state.day, state.moves, state.trust, state.phase, state.here.area) == (
        2,
        0,
        0,
        Morning(),
        "grounds",
    )
    assert (state.victim, state.crime, state.slots) == (evening.victim, evening.crime, evening.slots)
    assert (codes(state.evidence), codes(state.actions)) == ("major2 cups4 swords5", "hearts1 spades1")
    assert state.suspects == [state.slots[Slot.PERPETRATOR]]
    assert set(state.primary) == set(TAROT) - set(state.evidence)
    assert (state.rooms, state.doors, state.discard, len(state.secondary)) == ([], [], [], 78)
    assert [each.rank for each in script.offered[0]] == list(range(3, 22))


def test_the_last_day_is_the_last():
    assert defend(dusk(actions="", days=2, day=2)).phase == Closed("outargued")


def test_a_seed_word_ignores_case_spacing_and_how_accents_were_typed():
    assert seed_from_word("  Café  NOIR ") == seed_from_word("cafe\u0301 noir") != seed_from_word("cafe noir")


def test_chance_resumes_from_its_counter():
    whole = SeededChance("teapot")
    rolls = [whole.roll(6) for _ in range(60)]
    resumed = SeededChance("teapot", used=20)
    assert [resumed.roll(6) for _ in range(40)] == rolls[20:]
    assert set(rolls) == {1, 2, 3, 4, 5, 6}
