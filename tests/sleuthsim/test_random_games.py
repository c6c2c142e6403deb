"""What must hold after every choice of every game."""

import json
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from casefiles.sleuthsim.rules import game, saves
from casefiles.sleuthsim.rules.cards import SLOT_OF, TAROT
from casefiles.sleuthsim.rules.chance import SeededChance
from casefiles.sleuthsim.rules.choices import Arrange, Linger
from casefiles.sleuthsim.rules.policies import sensible
from casefiles.sleuthsim.rules.state import Closed, Dialog, Offer, Person, Secret
from casefiles.sleuthsim.rules.view import see
from tests.sleuthsim.positions import cards, position

# A visit has at most a move, 12 puzzles, and a presentation with two dialogs and its reward.
LONGEST_DAY = 25 * 18 + 10


def check_no_card_is_lost_or_doubled(state):
    people = [person for room in state.rooms for person in room.people]
    lying = [clue.card for room in state.rooms for clue in room.clues]
    on_offer = [state.phase.card] if isinstance(state.phase, Offer) else []
    assert Counter(state.primary + state.discard + state.evidence + lying + on_offer) == Counter(TAROT)
    kept = [secret.card for person in people for secret in person.secrets]
    assert Counter(state.secondary + state.set_aside + kept) == Counter(TAROT)
    for hand in (state.actions, [person.card for person in people], *(person.actions for person in people)):
        assert len(set(hand)) == len(hand)


def check_the_position_is_sound(state):
    eligible = [card for card in state.evidence if card.is_clue or card in state.suspects]
    assert set(state.slots) == {SLOT_OF[card.suit] for card in eligible}
    assert all(card in eligible and SLOT_OF[card.suit] is slot for slot, card in state.slots.items())
    assert set(state.suspects) <= set(state.evidence) - {state.victim, state.companion}
    assert len({frozenset(door.ends) for door in state.doors}) == len(state.doors)
    assert -3 <= state.trust <= 3 and state.moves <= 24 and state.day <= state.days


@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(seed=st.integers(0, 10**9), days=st.integers(1, 3), sense=st.integers(0, 3))
def test_cards_are_conserved_a_choice_always_exists_and_every_day_ends(seed, days, sense):
    dice, whims = SeededChance(str(seed)), SeededChance(f"whims{seed}")
    state, _ = game.open_case(dice, days)
    steps = Counter()
    while not isinstance(state.phase, Closed):
        view = see(state)
        assert any(not isinstance(choice, Arrange) for choice in view.choices)
        choice = sensible(view, whims) if whims.roll(4) <= sense else whims.pick(view.choices)
        steps[state.day] += not isinstance(choice, Arrange)
        assert steps[state.day] <= LONGEST_DAY
        state, events = game.play(state, choice, dice)
        assert events, "the journal logs every choice"
        assert not any("{" in event.text or "None" in event.text + event.reason for event in events)
        check_no_card_is_lost_or_doubled(state)
        check_the_position_is_sound(state)
    assert game.legal_choices(state) == []


def positions_of(seed):
    dice = SeededChance(seed)
    state, _ = game.open_case(dice)
    while not isinstance(state.phase, Closed):
        yield state
        state, _ = game.play(state, sensible(see(state), dice), dice)


def test_states_and_events_survive_json_and_playing_leaves_the_old_state_alone():
    for state in positions_of("json"):
        saved = json.dumps(saves.dump_state(state))
        names = [choice.code for choice in game.legal_choices(state)]
        assert len(set(names)) == len(names)
        _, events = game.play(state, sensible(see(state), None), SeededChance("other"))
        assert saves.load_state(json.loads(saved)) == state
        assert [saves.load_event(json.loads(json.dumps(saves.dump_event(e)))) for e in events] == events


def test_the_view_is_the_same_whatever_the_hidden_cards_are():
    dialogs = 0
    for state in positions_of("secrets"):
        other = state.copy()
        other.primary.reverse()
        other.secondary.reverse()
        for person in (person for room in other.rooms for person in room.people):
            person.secrets = [each if each.face_up else Secret(TAROT[0]) for each in person.secrets]
            person.actions = []
        if isinstance(phase := other.phase, Dialog) and phase.face_down:
            dialogs += 1
            swapped = tuple(card._replace(rank=card.rank % 13 + 1) for card in phase.face_down)
            other.phase = Dialog(phase.person, phase.debate, swapped, phase.face_up, phase.hand)
        assert see(other) == see(state)
    assert dialogs


def test_the_journal_is_the_same_whichever_secrets_are_dealt():
    def events_with(secondary):
        state = position(people=[Person(TAROT[5])], moves=17, secondary=cards(secondary))
        return game.play(state, Linger(), SeededChance("deal"))[1]

    assert events_with("cups2 swords3 staves4") == events_with("major7 major8 major9")
