"""S24 and S25."""

import pytest

from casefiles.sleuthsim.rules.hexes import Direction
from casefiles.sleuthsim.rules.state import Barrier, Offer, Visit
from tests.sleuthsim.positions import START, card, codes, offered, play, position


def offer(**setup):
    return play(position(top="swords7", moves=8, **setup), "linger")


@pytest.mark.parametrize("move", range(1, 25))
def test_the_companion_speaks_on_moves_9_and_17(move):
    state = play(position(moves=move - 1), "linger")
    assert isinstance(state.phase, Offer if move in (9, 17) else Visit)
    assert state.round == (1 if move <= 8 else 2 if move <= 16 else 3)


def test_the_card_comes_before_that_moves_visit_and_is_discarded():
    state = play(position(top="swords7", moves=8, exits={Direction.NORTH: None}), "go:north")
    assert (len(state.rooms), state.phase.card) == (1, card("swords7"))
    assert offered(state) == [
        "upright",
        *(f"inverted:{s}" for s in ("cups", "swords", "staves", "pentacles")),
    ]
    state = play(state, "upright", "d20=2 d6=1 d6=3 d4=1")
    assert (state.here, codes(state.discard)) == (START.towards(Direction.NORTH), "swords7")


@pytest.mark.parametrize(
    ("held", "left"),
    [
        ("hearts9 diamonds10", "hearts9"),
        ("spades9 hearts9", "spades9"),
        ("clubs9 spades9", "clubs9"),
        ("clubs9 diamonds9", "diamonds9"),
    ],
)
def test_upright_costs_the_highest_action_card(held, left):
    state = play(offer(actions=held), "upright")
    assert (state.trust, codes(state.actions), state.actions_owed) == (1, left, 0)


def test_with_no_action_card_upright_cancels_only_the_next_one_earned():
    clues = {"cups1": Barrier.CHECK, "swords1": Barrier.CHECK}
    state = play(offer(clues=clues), "upright", "d6=6 d6=6")
    assert (codes(state.actions), state.actions_owed) == ("spades1", 0)


def test_inverted_gives_the_packs_highest_card_even_when_one_is_owed():
    state = play(offer(actions="clubs13", actions_owed=1), "inverted:staves")
    assert (state.trust, codes(state.actions), state.actions_owed) == (-1, "clubs13 clubs12", 1)


@pytest.mark.parametrize(
    ("trust", "choice", "after"),
    [(3, "upright", 3), (-3, "inverted:cups", -3), (-1, "upright", 0), (2, "inverted:cups", 1)],
)
def test_trust_is_one_score_from_minus_three_to_three(trust, choice, after):
    assert play(offer(trust=trust), choice).trust == after
