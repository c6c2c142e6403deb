"""R21 to R25, on a case that has one of each."""

import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from casefiles.formats.walkthrough import read_moves
from casefiles.rules import leads, scoring, visible
from casefiles.rules.case import Action, Lock
from casefiles.rules.game import play, replay
from casefiles.rules.moves import Answer, Ask, Compare, Discard, Draw, Open, Refusal, Show
from casefiles.rules.records import move_from_data, move_to_data, state_from_data, state_to_data
from casefiles.rules.state import State
from tests.support.cases import ROOT, read_case
from tests.support.random_cases import allowed_by_the_rulebook, random_case_with_choices

BELL = read_case(ROOT / "tests" / "data" / "harbour-bell.yaml")


def after(moves, case=BELL):
    return replay(case, [move for _, move in read_moves(moves.replace("; ", "\n"))])


def refusal(moves, case=BELL):
    with pytest.raises(Refusal) as refused:
        after(moves, case)
    return refused.value.code


def showing(state, case=BELL):
    return {lead.target: lead for group in visible.lead_groups(case, state) for lead in group.leads}


def with_card(number, case=BELL, **changes):
    cards = tuple(replace(card, **changes) if card.number == number else card for card in case.cards)
    return replace(case, cards=cards)


@pytest.mark.parametrize(
    ("moves", "met"),
    [
        ("draw 2; draw 5", True),
        ("draw 1; draw 2; draw 3; draw 4", False),
        ("draw 1; draw 2; draw 4; compare 1 4", False),
        ("draw 1; draw 2; draw 4; compare 1 4; draw 3", True),
    ],
)
def test_an_either_lock_takes_one_whole_alternative_and_hides_until_then(moves, met):
    assert (8 in showing(after(moves)), 8 in leads.drawable(BELL, after(moves))) == (met, met)


@pytest.mark.parametrize("text", ["tower", "The TOWER!", "“a tówer”", "belfry", "the  belfry", "bel-fry"])
def test_the_word_opens_its_card_for_free(text):
    before = after("draw 2")
    state = play(BELL, before, Ask(text))
    assert (leads.newly_unlocked(BELL, before, state), state.count) == ([6], 1)
    assert leads.lock_is_met(BELL, state, BELL.locks[6])


@pytest.mark.parametrize("text", ["towers", "the old tower", "tower or belfry", "the", "la tower"])
def test_the_whole_text_must_be_the_word(text):
    assert refusal(f"draw 2; ask {text}; draw 6") == "no-lead"


@pytest.mark.parametrize(
    ("language", "spelling", "typed", "opens"),
    [
        ("fr", "église", "L’Eglise", True),
        ("fr-CA", "la tour", "une tour", True),
        ("de", "Mühle", "die Muehle", True),
        ("en", "A 12", "a12", True),
        ("en", "A 12", "12", False),
        ("en", "1927", "the 1927", True),
        ("en", "anvil", "vil", False),
    ],
)
def test_articles_are_those_of_the_cases_language(language, spelling, typed, opens):
    case = replace(with_card(6, unlock=Lock(word=(spelling,))), language=language)
    assert (6 in leads.drawable(case, after(f"ask {typed}", case))) == opens


def test_a_word_that_comes_too_early_is_like_a_wrong_one_and_can_be_asked_again():
    assert after("ask tower") == replace(after("ask cellar"), asked=("tower",))
    assert 6 not in showing(after("ask tower; draw 2"))
    state = after("ask tower; draw 2; ask cellar; ask The Tower; draw 6")
    assert (state.asked, state.count) == (("tower", "cellar"), 2)


def test_one_word_opens_only_those_of_its_cards_that_are_ready():
    case = with_card(7, with_card(6, unlock=Lock(word=("tower",))), unlock=Lock(word=("tower",)))
    case = with_card(1, case, actions=(Action("go", 7, "Up"),))
    assert leads.drawable(case, after("ask tower; draw 1", case)) == [2, 6]
    assert leads.drawable(case, after("ask tower; draw 1; ask tower", case)) == [2, 6, 7]


def test_a_hit_is_free_and_a_miss_counts_once():
    state = after("draw 1; draw 2; draw 3; show 3 1; show 3 1; show 2 3; show 2 1; draw 7")
    assert (len(state.drawn), state.count, state.misses) == (4, 6, ((3, 1), (2, 3)))
    assert scoring.cards_left(BELL, state) == 4


def test_a_hit_is_remembered_until_the_rest_of_the_lock_holds():
    case = with_card(7, unlock=replace(BELL.locks[7], cards=(3,)))
    assert after("draw 1; draw 2; show 2 1; draw 3; draw 7", case).count == 4


def test_on_a_thresholds_last_card_hit_and_miss_pause_alike():
    state = after("draw 1; draw 2; draw 3; draw 4; show 3 1; show 4 1")
    moves = [Show(2, 1), Show(2, 3), Draw(8), Show(3, 1), Ask("tower"), Ask("cellar")]
    assert [scoring.pauses_before(BELL, state, move) for move in moves] == [True] * 3 + [False] * 3
    assert [scoring.current_box(BELL, play(BELL, state, move)) for move in moves[:2]] == [1, 2]


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ("ask ?!", "no-word"),
        ("ask " + "x" * 201, "too-long"),
        ("draw 1; show 2 1", "not-drawn"),
        ("draw 2; show 2 1", "not-drawn"),
        ("draw 1; show 1 1", "same-card"),
        ("draw 1; draw 2; show 1 2", "not-person"),
        ("draw 2; draw 4; draw 5", "closed"),
        ("answer 1 the vicar", "no-option"),
        ("finish; ask tower", "finished"),
    ],
)
def test_refusals(moves, code):
    assert refusal(moves) == code


def test_a_case_without_such_locks_offers_neither_move(teapot):
    assert [refusal(moves, teapot) for moves in ("ask tower", "show 1 2")] == ["no-asking", "no-confronting"]
    assert visible.confrontable(BELL, after("draw 1; draw 2; draw 3")) == (1, 3)


def test_a_choice_warns_first_and_looks_closed_afterwards():
    assert [number for number, lead in showing(after("draw 2")).items() if lead.closes] == [4, 5]
    state = after("draw 2; draw 4")
    assert (showing(state)[5].status, showing(state)[5].closes) == ("closed", False)
    assert leads.drawable(BELL, state) == [1, 3]
    assert [visible.may_read(BELL, state, 5, ended) for ended in (False, True)] == [False, True]


def test_a_hidden_card_stays_hidden_when_it_is_closed():
    case = replace(BELL, only_one=((4, 6),))
    assert 6 not in showing(after("draw 2; draw 4; ask tower", case), case)
    assert refusal("draw 2; draw 4; ask tower; draw 6", case) == "no-lead"
    assert showing(after("draw 2; ask tower; draw 4", case), case)[6].status == "closed"


@pytest.mark.parametrize(
    ("typed", "kept", "verdict"), [("The captain", "the Captain", "right"), ("the cook", "the cook", "wrong")]
)
def test_an_option_is_right_or_wrong(typed, kept, verdict):
    response = after(f"answer 1 {typed}; finish").response(None, 1)
    assert (response.text, response.verdict) == (kept, verdict)


def test_a_players_sheet_can_be_discarded_but_not_the_tables():
    state = replay(BELL, [Answer(2, "tower", "Ann"), Answer(2, "quay"), Discard("Ann")])
    assert list(state.sheets) == [None]
    for player in ("Ann", None):
        with pytest.raises(Refusal):
            play(BELL, state, Discard(player))


def test_the_new_moves_and_their_state_are_stored_whole():
    for move in (Ask("tower"), Show(2, 1), Discard("Ann")):
        assert move_from_data(*json.loads(json.dumps(move_to_data(move)))) == move
    state = after("draw 1; draw 2; draw 3; show 3 1; show 2 1; ask cellar; ask tower; answer 2 tower")
    assert state_from_data(json.loads(json.dumps(state_to_data(state)))) == state
    assert "asked" not in state_to_data(State())


def test_in_random_games_the_leads_on_show_are_those_that_the_rulebook_allows():
    for seed in range(60):
        case, chance, state = random_case_with_choices(seed), Random(seed), State()
        for _ in range(60):
            cards = chance.choices(state.drawn or [1], k=2)
            letter, word = chance.choice("AB"), chance.choice(["tower", "well"])
            move = chance.choice(
                [Draw(chance.randint(1, 8)), Open(letter), Compare(*cards), Show(*cards), Ask(word)]
            )
            with suppress(Refusal):
                state = play(case, state, move)
            allowed = [n for n in case.card if allowed_by_the_rulebook(case, state.revealed, state.links, n)]
            locks = {number: case.locks.get(number, Lock()) for number in allowed}
            ready = [n for n, lock in locks.items() if not lock.shown or lock.shown in state.shown]
            if isinstance(move, Ask):
                assert {n for n in ready if word in locks[n].word} <= set(state.named), seed
            expected = [n for n in ready if not locks[n].word or n in state.named]
            on_show = [key for key, lead in showing(state, case).items() if lead.status == "open"]
            assert sorted(set(on_show) - set("AB")) == leads.drawable(case, state) == expected, seed
            assert state.count == len(state.drawn) + len(state.misses)
