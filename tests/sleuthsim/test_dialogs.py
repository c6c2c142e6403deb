"""S26, S32–S36 and S40: exchanges, their spoils, and suspects."""

from itertools import combinations

import pytest

from casefiles.sleuthsim.rules.cards import Slot
from casefiles.sleuthsim.rules.exchanges import beats, convert
from casefiles.sleuthsim.rules.state import Rethink, Spoils, Visit
from tests.sleuthsim.positions import Script, card, cards, codes, offered, person, play, position

HANDS = {
    3: "hearts11 hearts12 hearts13",
    2: "hearts11 hearts12 hearts1",
    1: "hearts11 hearts2 hearts1",
    0: "hearts3 hearts2 hearts1",
}


def argue(wins, debate=False, who="major5", evidence=None, hidden="swords2 swords3 swords5", **setup):
    rival = person(who, hidden, actions="clubs7 clubs8 clubs9")
    state = position(evidence or f"{who} cups4", HANDS[wins], people=[rival], **setup)
    state = play(state, f"present:{who}:{state.evidence[-1].code}", "d6=1 d6=1" if debate else "d6=3 d6=4")
    return play(state, "lay:" + HANDS[wins].replace(" ", ","))


@pytest.mark.parametrize("debate", [False, True])
def test_rank_decides_first_aces_are_low_and_blanks_lose(debate):
    assert beats(card("diamonds2"), card("hearts1"), debate)
    assert beats(card("hearts13"), card("diamonds12"), debate)
    assert not beats(card("hearts1"), card("diamonds13"), debate)
    assert not beats(None, card("diamonds1"), debate)


@pytest.mark.parametrize(
    ("first", "second"), list(combinations(cards("hearts5 spades5 clubs5 diamonds5"), 2))
)
def test_suit_breaks_ties_in_reverse_for_debates(first, second):
    assert (beats(first, second, False), beats(second, first, False)) == (True, False)
    assert (beats(first, second, True), beats(second, first, True)) == (False, True)


def test_identical_cards_favour_you_only_in_interrogations():
    assert beats(card("clubs5"), card("clubs5"), debate=False)
    assert not beats(card("clubs5"), card("clubs5"), debate=True)


@pytest.mark.parametrize(
    ("results", "trust", "converted", "left"),
    [
        ("LWL", 1, "WWL", 0),
        ("WWL", 3, "WWW", 2),
        ("WWW", 2, "WWW", 2),
        ("LLL", 1, "WLL", 0),
        ("LWW", -1, "LLW", 0),
        ("WLL", -3, "LLL", -2),
        ("WLW", 0, "WLW", 0),
    ],
)
def test_trust_flips_the_leftmost_exchanges_and_is_used_up(results, trust, converted, left):
    assert convert([r == "W" for r in results], trust) == ([r == "W" for r in converted], left)


def test_they_lay_their_own_cards_face_down_and_you_make_up_with_blanks():
    state = position("major5", "hearts9", people=[person("major5", actions="hearts1")])
    dialog = (state := play(state, "present:major5:major5", "d6=3 d6=4")).phase
    assert (codes(dialog.face_down), codes(dialog.face_up)) == ("hearts1", "hearts2 hearts3")
    assert offered(state) == ["lay:hearts9,blank,blank", "lay:blank,hearts9,blank", "lay:blank,blank,hearts9"]


def test_you_draw_three_of_your_cards_and_may_not_rearrange_slots():
    state = position("major5 cups1 cups2", "clubs4 clubs5 clubs6 clubs7", people=[person("major5")])
    assert offered(state, "arrange") == ["arrange:cups2"]
    state = play(state, "present:major5:major5", "d6=3 d6=4", picks=f"{HANDS[0]} clubs7 clubs4 clubs6")
    assert codes(state.phase.hand) == "clubs7 clubs4 clubs6"
    assert len(offered(state)) == len(offered(state, "lay")) == 6


@pytest.mark.parametrize("wins", [0, 1, 2, 3])
def test_each_exchange_won_exposes_a_secret_and_two_win_the_interrogation(wins):
    state = argue(wins)
    rival = state.room.people[0]
    assert sum(secret.face_up for secret in rival.secrets) == wins
    assert state.phase == Spoils(rival.card) if wins >= 2 else state.phase.debate
    assert (codes(state.actions), codes(rival.actions)) == (HANDS[wins], "clubs7 clubs8 clubs9")


def test_the_winner_chooses_one_face_up_secret():
    state = argue(2)
    assert offered(state) == ["collect:swords2", "collect:swords3", "decline"]
    state = play(state, "collect:swords3")
    assert (state.slots[Slot.METHOD], state.phase) == (card("swords3"), Visit())


def test_winning_against_someone_with_no_secrets_ends_the_presentation():
    assert argue(3, hidden="").phase == Visit()


def test_trust_and_mistrust_change_who_wins():
    assert (argue(1, trust=1).phase.name, argue(1, trust=1).trust) == ("spoils", 0)
    assert (argue(2, trust=-1).phase.name, argue(2, trust=-1).trust) == ("dialog", 0)


def test_a_follow_up_debate_draws_fresh_hands():
    state = position(
        "major5", f"{HANDS[0]} spades13", people=[person("major5", actions="clubs7 clubs8 clubs9")]
    )
    state = play(state, "present:major5:major5", "d6=3 d6=4")
    state = play(state, "lay:hearts1,hearts2,hearts3", picks="spades13")
    assert state.phase.debate and card("spades13") in state.phase.hand


def test_winning_a_debate_grants_an_optional_shift():
    state = argue(2, debate=True)
    assert state.phase == Rethink()
    assert play(state, "decline").slots[Slot.MOTIVE] == card("cups4")


def test_losing_a_debate_discards_a_slotted_card_and_a_spare_takes_its_place():
    state = argue(1, debate=True, evidence="major5 cups4 cups8")
    assert (codes(state.discard), state.slots, state.phase) == (
        "cups4",
        {Slot.MOTIVE: card("cups8")},
        Visit(),
    )


def test_losing_with_empty_slots_costs_nothing():
    assert argue(0, debate=True, evidence="major5 cups10").discard == []


@pytest.mark.parametrize("debate", [False, True])
@pytest.mark.parametrize(
    ("who", "suspected"),
    [("major5", True), ("major1", True), ("major0", False), ("major2", False), ("cups13", False)],
)
def test_a_beaten_major_is_a_suspect_unless_victim_or_companion(who, suspected, debate):
    assert argue(2, debate, who).slots.get(Slot.PERPETRATOR) == (card(who) if suspected else None)


def test_no_suspect_without_both_the_win_and_the_card():
    assert argue(1).suspects == []
    assert argue(3, evidence="cups4").suspects == []


def test_discarding_a_suspects_card_ends_the_status():
    state = position("major9 cups4", suspects="major9", people=[person("major5")])
    script = Script()
    state = play(play(state, "present:major5:cups4", "d6=1 d6=1"), "lay:blank,blank,blank", script=script)
    assert script.offered == [cards("major9 cups4")]
    assert (state.suspects, Slot.PERPETRATOR in state.slots) == ([], False)
