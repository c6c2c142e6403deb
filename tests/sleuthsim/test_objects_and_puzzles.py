"""S1–S5 and S19–S23: what a hex holds, and how it is won."""

import pytest

from casefiles.sleuthsim.rules.cards import TAROT, Slot
from casefiles.sleuthsim.rules.hexes import Direction
from casefiles.sleuthsim.rules.state import Barrier
from tests.sleuthsim.positions import card, cards, codes, offered, play, position

CHECK, PHYSICAL, MENTAL = Barrier


def enter(top, rolls, picks="", **setup):
    state = position(top=top, exits={Direction.NORTH: None}, **setup)
    return play(state, "go:north", f"d20=2 d6=1 d6=3 {rolls}", picks)


def test_the_deck_is_people_clues_and_props():
    kinds = [(each.is_person, each.is_clue, each.is_prop) for each in TAROT]
    assert [sum(column) for column in zip(*kinds, strict=True)] == [38, 36, 4]
    assert all(sum(kind) == 1 for kind in kinds)


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_a_hex_holds_1d4_objects(count):
    state = enter("major7 major8 major9 major10", f"d4={count}")
    assert len(state.room.people) == len(state.evidence) == count


def test_courts_and_props_earn_an_action_card_and_majors_do_not():
    state = enter("major7 cups12 staves10", "d4=3", picks="hearts9 clubs2")
    assert codes(state.evidence) == "major7 cups12 staves10"
    assert codes(state.actions) == "hearts9 clubs2"
    assert codes(each.card for each in state.room.people) == "major7 cups12"
    assert state.slots == {}


@pytest.mark.parametrize(
    ("suit", "earned"),
    [("cups", "hearts"), ("swords", "spades"), ("staves", "clubs"), ("pentacles", "diamonds")],
)
def test_a_one_acquires_the_clue_and_a_card_of_its_suit(suit, earned):
    state = enter(f"{suit}3", "d4=1 d4=1")
    assert (codes(state.evidence), codes(state.actions)) == (f"{suit}3", f"{earned}1")


def test_a_pack_lacking_the_suit_gives_nothing():
    every_heart = " ".join(f"hearts{rank}" for rank in range(1, 14))
    assert codes(enter("cups3", "d4=1 d4=1", actions=every_heart).actions) == every_heart


@pytest.mark.parametrize(
    ("rolls", "barrier"), [("d4=2 d6=1", CHECK), ("d4=3 d6=1", PHYSICAL), ("d4=4 d4=1", MENTAL)]
)
def test_other_clues_stay_in_the_hex_with_their_result(rolls, barrier):
    state = enter("cups3", f"d4=1 {rolls}")
    assert (state.evidence, state.room.clues) == ([], [(card("cups3"), barrier)])


@pytest.mark.parametrize(("moves", "threshold"), [(0, 3), (7, 3), (9, 4), (15, 4), (17, 5), (23, 5)])
@pytest.mark.parametrize(("actions", "bonus"), [("spades9", 0), ("hearts2 hearts3 clubs4", 2)])
def test_a_check_must_exceed_the_rounds_threshold(moves, threshold, actions, bonus):
    state = position(clues={"cups3": CHECK}, actions=actions, moves=moves)
    failed = play(state, "linger", f"d6={threshold - bonus}")
    assert (failed.evidence, failed.actions, len(failed.room.clues)) == ([], state.actions, 1)
    passed = play(state, "linger", f"d6={threshold - bonus + 1}")
    assert (codes(passed.evidence), passed.room.clues) == ("cups3", [])


def test_checks_go_in_the_order_drawn_so_one_can_help_the_next():
    state = play(position(clues={"cups7": CHECK, "cups3": CHECK}), "linger", "d6=4 d6=3")
    assert codes(state.evidence) == "cups7 cups3"


@pytest.mark.parametrize(("moves", "dice"), [(0, 1), (9, 2), (17, 3)])
@pytest.mark.parametrize(("barrier", "sides"), [(PHYSICAL, 6), (MENTAL, 4)])
def test_every_visit_rolls_fresh_targets_for_clues_and_doors(moves, dice, barrier, sides):
    state = position(clues={"cups3": barrier}, exits={Direction.NORTH: barrier}, moves=moves)
    for value in (2, 3):
        state = play(state, "linger", f"d{sides}={value} " * dice + f"d{sides}=1 " * dice)
        assert [puzzle.target for puzzle in state.puzzles] == [value * dice, dice]


def test_a_physical_puzzle_takes_clues_and_props_of_its_suit_totalling_exactly():
    held = "cups1 cups2 cups9 cups10 cups11 swords5 swords6 major11"
    state = play(position(held, "hearts11", clues={"cups3": PHYSICAL}, moves=9), "linger", "d6=5 d6=6")
    assert offered(state, "solve") == ["solve:cups3:cups1,cups10", "solve:cups3:cups2,cups9"]
    state = play(state, "solve:cups3:cups1,cups10")
    assert codes(state.discard) == "cups1 cups10"
    assert card("cups3") in state.evidence
    assert state.slots[Slot.MOTIVE] in cards("cups2 cups9")
    assert (state.puzzles, state.room.clues, state.moves) == ([], [], 10)


def test_a_mental_puzzle_spends_action_cards_which_return_to_the_pack():
    state = play(position("cups4", "hearts1 hearts3 clubs4", clues={"cups3": MENTAL}), "linger", "d4=4")
    assert offered(state, "solve") == ["solve:cups3:hearts1,hearts3"]
    state = play(state, "solve:cups3:hearts1,hearts3", picks="hearts3")
    assert (codes(state.actions), codes(state.evidence)) == ("clubs4 hearts3", "cups4 cups3")


def test_a_door_takes_any_single_suit_and_stays_open():
    state = position("cups1 swords3 staves4 pentacles4", exits={Direction.NORTH_EAST: PHYSICAL})
    state = play(state, "linger", "d6=4")
    assert offered(state, "solve") == ["solve:north-east:staves4", "solve:north-east:pentacles4"]
    state = play(play(state, "solve:north-east:staves4"), "linger")
    assert offered(state, "go") == ["go:north-east"]
