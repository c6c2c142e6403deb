"""S27–S31, S38 and S39: secrets, reactions, shifts and raises."""

import pytest

from casefiles.sleuthsim.rules.cards import Slot
from casefiles.sleuthsim.rules.state import Barrier, Rethink, Visit
from tests.sleuthsim.positions import Script, card, cards, codes, offered, person, play, position


def meeting(evidence="major5 cups4", hidden="swords2", exposed="", **setup):
    return position(evidence, people=[person("major5", hidden, exposed)], **setup)


def show(state, total, shown="cups4", then="", picks=""):
    return play(state, f"present:major5:{shown}", f"d6={total // 2} d6={total - total // 2} {then}", picks)


@pytest.mark.parametrize(("moves", "dealt", "new"), [(0, 0, 1), (0, 1, 0), (9, 1, 1), (17, 0, 3), (17, 2, 1)])
def test_secrets_are_topped_up_to_the_round_counting_those_already_taken(moves, dealt, new):
    state = play(position(people=[person("major5", dealt=dealt)], moves=moves), "linger")
    assert len(state.room.people[0].secrets) == new


def test_each_minor_secret_brings_an_action_card_of_its_suit():
    state = position(people=[person("major5", dealt=0)], moves=17, secondary=cards("cups2 major9 staves13"))
    assert codes(play(state, "linger", picks="hearts8 clubs3").room.people[0].actions) == "hearts8 clubs3"


def test_collected_secrets_are_reshuffled_and_then_the_deal_is_skipped():
    piles = {"secondary": cards("major8"), "set_aside": cards("major9")}
    script = Script()
    state = play(position(people=[person("major5", dealt=0)], moves=17, **piles), "linger", script=script)
    holder = state.room.people[0]
    assert (codes(each.card for each in holder.secrets), holder.dealt) == ("major8 major9", 2)
    assert (state.set_aside, script.shuffles) == ([], 1)


@pytest.mark.parametrize(
    ("total", "reaction"),
    [(2, "debate")]
    + [(total, "nothing") for total in (3, 4, 5, 6)]
    + [(total, "interrogation") for total in (7, 8, 9)]
    + [(10, "physical"), (11, "mental"), (12, "secret")],
)
def test_the_reaction_table(total, reaction):
    state = show(meeting(), total, then={10: "d6=1", 11: "d4=1"}.get(total, ""))
    if state.phase.name == "dialog":
        assert reaction == ("debate" if state.phase.debate else "interrogation")
    elif state.phase.name == "bargain":
        assert reaction == state.phase.puzzle.barrier
    else:
        assert reaction == ("secret" if card("swords2") in state.evidence else "nothing")
    assert card("cups4") in state.evidence


def test_one_presentation_a_visit():
    state = show(meeting(), 3)
    assert offered(state, "present") == []
    assert offered(play(state, "linger"), "present") == ["present:major5:major5", "present:major5:cups4"]


@pytest.mark.parametrize(
    ("shown", "payments"), [("cups4", ["cups4"]), ("staves12", ["staves4"]), ("major5", ["cups4", "staves4"])]
)
def test_a_bargain_demands_the_shown_suit_or_any_for_a_major(shown, payments):
    state = show(meeting("major5 cups4 staves4 staves12"), 10, shown, then="d6=4")
    assert offered(state) == [*(f"solve:swords2:{each}" for each in payments), "decline"]


def test_solving_a_bargain_collects_the_secret_and_shuffles():
    state = show(meeting(actions="hearts5", moves=9), 11, then="d4=2 d4=3")
    script = Script()
    state = play(state, "solve:swords2:hearts5", script=script)
    assert (codes(state.evidence), codes(state.actions)) == ("major5 cups4 swords2", "spades1")
    assert (codes(state.set_aside), script.shuffles, state.phase) == ("swords2", 1, Visit())
    assert card("swords2") not in state.primary


def test_a_declined_secret_stays_face_up_and_can_be_offered_again():
    state = play(show(meeting(), 10, then="d6=1"), "decline")
    assert state.room.people[0].secrets == [(card("swords2"), True)]
    assert show(play(state, "linger"), 10, then="d6=1").phase.puzzle.card == card("swords2")


def test_a_bargain_prefers_a_face_down_secret():
    assert show(meeting(exposed="cups9"), 10, then="d6=1").phase.puzzle.card == card("swords2")


@pytest.mark.parametrize("total", [10, 11])
def test_with_no_secrets_there_is_no_bargain(total):
    assert show(meeting(hidden=""), total).phase == Visit()


@pytest.mark.parametrize(("hidden", "exposed"), [("", "swords2"), ("cups4", "")])
def test_a_twelve_raises_any_clue_by_two_when_it_brings_nothing_new(hidden, exposed):
    state = show(meeting("major5 cups4 cups6 staves7 swords8 pentacles10", hidden, exposed), 12)
    assert state.phase == Rethink(raising=True)
    assert offered(state) == ["trade:cups6:cups8", "trade:staves7:staves9", "decline"]
    state = play(state, "trade:cups6:cups8")
    assert (state.slots[Slot.MOTIVE], codes(state.discard), state.actions) == (card("cups4"), "cups6", [])


def test_collecting_a_twin_that_you_hold_gives_a_shift():
    state = show(meeting(hidden="major5", actions="hearts1"), 11, then="d4=1")
    assert play(state, "solve:major5:hearts1").phase == Rethink(raising=False)


def test_a_collected_person_is_not_placed_on_the_map():
    state = show(meeting(hidden="cups13"), 12)
    assert card("cups13") in state.evidence
    assert len(state.room.people) == 1


def test_shifts_move_slotted_clues_by_one_within_one_to_nine_and_not_onto_a_held_card():
    state = position("cups1 swords9 staves5 staves6", phase=Rethink())
    assert offered(state) == [
        "trade:cups1:cups2",
        "trade:staves5:staves4",
        "trade:swords9:swords8",
        "decline",
    ]


@pytest.mark.parametrize("setup", [{}, {"discard": cards("cups5")}, {"clues": {"cups5": Barrier.MENTAL}}])
def test_a_shift_takes_its_card_from_the_deck_the_discards_or_a_hex(setup):
    state = play(position("cups4", **setup), "linger", "d4=1" if "clues" in setup else "")
    state.phase = Rethink()
    script = Script()
    state = play(state, "trade:cups4:cups5", script=script)
    assert (codes(state.evidence), codes(state.discard), state.actions) == ("cups5", "cups4", [])
    assert (state.slots, state.room.clues, state.puzzles) == ({Slot.MOTIVE: card("cups5")}, [], [])
    assert card("cups5") not in state.primary
    assert script.shuffles == (0 if setup else 1)
