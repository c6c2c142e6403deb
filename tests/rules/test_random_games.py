import json
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from casefiles.rules import leads, scoring
from casefiles.rules.game import play
from casefiles.rules.moves import Answer, Compare, Draw, Finish, Open, Refusal
from casefiles.rules.records import state_from_data, state_to_data
from casefiles.rules.state import State
from casefiles.rules.visible import lead_groups
from tests.support.random_cases import allowed_by_the_rulebook, random_case


@settings(max_examples=200)
@given(st.integers(0, 10**6), st.integers(0, 10**6))
def test_the_count_locks_and_score_always_obey_the_rules(case_seed, game_seed):
    case, chance = random_case(case_seed), Random(game_seed)
    state, pages, links, answers = State(), [], set(), {}
    for _ in range(40):
        cards = [key for key in pages if isinstance(key, int)]
        allowed = {
            key for key in [*case.card, *case.document] if allowed_by_the_rulebook(case, pages, links, key)
        }
        assert state.count == len(cards)
        assert {*leads.drawable(case, state), *leads.openable(case, state)} == allowed
        assert {
            lead.target for group in lead_groups(case, state) for lead in group.leads if lead.status == "open"
        } == allowed
        kind = chance.choice(["take", "take", "compare", "answer"])
        if kind == "take":
            key = chance.choice([*case.card, *case.document])
            try:
                state = play(case, state, Draw(key) if isinstance(key, int) else Open(key))
                pages.append(key)
                assert key in allowed
            except Refusal:
                assert key not in allowed
        elif kind == "compare" and len(cards) > 1:
            pair = chance.sample(cards, 2)
            state = play(case, state, Compare(*pair))
            links |= {link.id for link in case.links if sorted(link.cards) == sorted(pair)}
        elif kind == "answer":
            question, text = chance.randint(1, 3), chance.choice(["Ann", "ann!", "Bob", ""])
            state = play(case, state, Answer(question, text))
            said = text.lower().strip("!")
            if answers.get(question, ("", 0))[0] != said:
                answers[question] = (said, 5 if len(cards) <= 2 else 4 if len(cards) <= 4 else 3)
    state = play(case, state, Finish())
    assert scoring.total(case, state) == sum(points for said, points in answers.values() if said == "ann")
    assert state_from_data(json.loads(json.dumps(state_to_data(state)))) == state
