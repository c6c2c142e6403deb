import pytest

from casefiles.formats.case_yaml import case_from_data
from casefiles.rules import leads, scoring
from casefiles.rules.moves import Refusal
from casefiles.rules.visible import FIRST, LOCKED, lead_groups
from tests.support.cases import teapot_data
from tests.support.positions import after, draws

STUDY = "draw 1; open A; draw 7"
BOX = case_from_data({"format": 1, "slug": "box", "title": "Box", "deck": 53})


def shown(case, state):
    return {lead.target: lead for group in lead_groups(case, state) for lead in group.leads}


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ("draw 2", "no-lead"),
        ("draw 99", "no-lead"),
        ("draw 3", "no-lead"),
        ("draw 1; draw 1", "already-drawn"),
        ("draw 1; draw 7", "no-lead"),
        ("open A", "not-invited"),
        ("open introduction", "not-invited"),
        ("draw 1; open A; open A", "already-open"),
        (f"{STUDY}; draw 3", "locked"),
        (f"{STUDY}; draw 9; draw 4; draw 10", "no-lead"),
        ("draw 1; compare 1 4", "not-drawn"),
        ("draw 1; compare 1 1", "same-card"),
        ("answer 4 x", "no-question"),
        ("answer 0 x", "no-question"),
        ("answer 1 " + "x" * 2001, "too-long"),
        ("hint 1; hint 1", "no-hint"),
        ("draw 1; undo", "not-boxed"),
        ("draw 1; correct 1 2", "not-boxed"),
        ("judge 1 right", "not-finished"),
        ("finish; draw 1", "finished"),
        ("finish; answer 1 Voss", "finished"),
        ("finish; finish", "finished"),
        ("finish; judge 1 right", "no-answer"),
        ("finish; judge 1 perhaps", "no-verdict"),
        ("finish; @Ana judge 1 wrong", "no-sheet"),
    ],
    ids=lambda value: value[:40],
)
def test_an_illegal_move_is_refused_with_its_code(teapot, moves, code):
    with pytest.raises(Refusal) as refused:
        after(teapot, moves)
    assert refused.value.code == code


def test_opening_and_comparing_are_free(teapot):
    state = after(teapot, STUDY, "draw 9; draw 4; compare 4 9; compare 9 4; compare 1 7")
    assert (state.count, state.links) == (4, ("print",))
    assert leads.drawable(teapot, state) == [2, 5, 6, 10, 11]


def test_a_symbol_lock_shows_its_progress_from_the_first_symbol(teapot):
    assert 3 not in shown(teapot, after(teapot, "draw 1; open A"))
    last = lead_groups(teapot, after(teapot, STUDY, "draw 9"))[-1]
    assert (last.source, last.leads[0].progress) == (LOCKED, (leads.Progress("tea", 2, 3),))


def test_a_lead_that_has_just_been_unlocked_is_announced(teapot):
    before, state = after(teapot, STUDY, "draw 9"), after(teapot, STUDY, "draw 9; draw 5")
    assert leads.newly_unlocked(teapot, before, state) == [3]
    assert leads.newly_unlocked(teapot, state, after(teapot, STUDY, "draw 9; draw 5; draw 6")) == []


def test_any_other_lock_hides_the_action_for_its_card():
    data = teapot_data()
    data["cards"][0]["actions"].append({"interrogate": 10, "label": "Accuse Voss"})
    case = case_from_data(data)
    assert 10 not in shown(case, after(case, STUDY, "draw 9; draw 4"))
    assert shown(case, after(case, STUDY, "draw 9; draw 4; compare 4 9"))[10].label == "Accuse Voss"


def test_a_locked_card_with_an_action_needs_that_action_too():
    data = teapot_data()
    data["cards"][7]["actions"] = [{"examine": 3, "label": "The caddy"}]
    case = case_from_data(data)
    assert 3 not in leads.drawable(case, after(case, STUDY, "draw 9; draw 5"))
    assert 3 in leads.drawable(case, after(case, STUDY, "draw 9; draw 5; draw 2; draw 8"))


def test_an_instruction_to_draw_stays_on_top_until_it_is_taken(teapot):
    top = lead_groups(teapot, after(teapot, STUDY, "draw 6; draw 2"))[0]
    assert (top.source, [lead.target for lead in top.leads]) == (FIRST, [12])
    assert lead_groups(teapot, after(teapot, STUDY, "draw 6; draw 12"))[0].source != FIRST


def test_a_box_takes_any_number_once_even_beyond_its_size():
    state = after(BOX, "draw 40; draw 2; draw 99")
    assert (state.drawn, len(leads.drawable(BOX, state))) == ((40, 2, 99), 51)


def test_a_corrected_number_keeps_its_place():
    state = after(BOX, "draw 4; draw 5; correct 4 14")
    assert (state.drawn, state.amendments) == ((14, 5), 1)
    with pytest.raises(Refusal, match="already been drawn"):
        after(BOX, "draw 4; draw 5; correct 4 5")


def test_after_an_undo_answers_tick_the_furthest_box_reached():
    state = after(BOX, draws(1, 31), "undo; answer 1 Fuchsia")
    assert (state.count, state.response(None, 1).ticks) == (30, (2,))
    assert not scoring.next_draw_crosses(BOX, state)
