import pytest

from casefiles.rules import scoring
from tests.support.cases import chain, chain_data
from tests.support.positions import WORKED_EXAMPLE, after, draws

CASE = chain()


def test_the_worked_example_scores_five_three_and_nought():
    state = after(CASE, WORKED_EXAMPLE)
    assert [scoring.points(CASE, state, None, number) for number in (1, 2, 3)] == [5, 3, 0]
    assert [state.response(None, number).ticks for number in (1, 2, 3)] == [(1,), (1, 3), (2,)]
    assert scoring.total(CASE, state) == 8


@pytest.mark.parametrize(
    ("count", "box", "points"), [(0, 1, 5), (30, 1, 5), (31, 2, 4), (45, 2, 4), (46, 3, 3)]
)
def test_the_edges_of_each_threshold(count, box, points):
    state = after(CASE, draws(1, count), "answer 1 Fuchsia; finish")
    assert state.response(None, 1).ticks == (box,)
    assert scoring.total(CASE, state) == points


@pytest.mark.parametrize("again", ["Miss Fuchsia", "miss  FÜCHSIA!", "Miss-Fuchsia", "MissFuchsia"])
def test_the_same_words_again_are_no_change(again):
    response = after(CASE, "answer 1 Miss Fuchsia", draws(1, 31), f"answer 1 {again}").response(None, 1)
    assert (response.ticks, len(response.history), response.text) == ((1,), 1, again)


def test_changing_an_answer_and_changing_it_back_costs_the_later_box():
    state = after(
        CASE, "answer 1 Fuchsia", draws(1, 31), "answer 1 Plum", draws(32, 46), "answer 1 Fuchsia; finish"
    )
    assert state.response(None, 1).ticks == (1, 2, 3)
    assert scoring.total(CASE, state) == 3


def test_clearing_ticks_nothing_and_writing_afterwards_is_a_change():
    cleared = "; ".join(["answer 1 Fuchsia", draws(1, 31), "answer 1"])
    assert after(CASE, cleared).response(None, 1).ticks == (1,)
    assert scoring.total(CASE, after(CASE, cleared, "finish")) == 0
    assert scoring.total(CASE, after(CASE, cleared, "answer 1 Fuchsia; finish")) == 4


def test_an_unsure_answer_scores_nothing_until_it_is_judged_and_both_verdicts_are_kept():
    assert scoring.total(CASE, after(CASE, "answer 1 the lady in pink; finish")) == 0
    state = after(CASE, "answer 1 the lady in pink; finish; judge 1 right")
    assert scoring.total(CASE, state) == 5
    assert (state.response(None, 1).proposed, state.response(None, 1).judged) == ("unsure", "right")


def test_each_player_has_ticks_of_their_own():
    state = after(CASE, "@Ana answer 1 Fuchsia", draws(1, 31), "@Ben answer 1 Fuchsia; finish")
    assert [scoring.total(CASE, state, player) for player in state.players] == [0, 5, 4]


def test_a_question_may_have_points_of_its_own():
    questions = chain_data()["questions"]
    questions[0]["points"] = [10, 6, 1]
    case = chain(questions=questions)
    assert scoring.max_score(case) == 20
    assert scoring.total(case, after(case, draws(1, 31), "answer 1 Fuchsia; answer 2 attic; finish")) == 10


def test_a_draft_whose_last_threshold_has_an_end_can_still_be_played_past_it():
    case = chain(thresholds=[{"up_to": 1, "points": 5}, {"up_to": 2, "points": 4}])
    assert scoring.total(case, after(case, draws(1, 3), "answer 1 Fuchsia; finish")) == 4


def test_the_rating_is_the_highest_one_earned(teapot):
    assert [scoring.rating(teapot, total)[:9] for total in (8, 9, 15)] == [
        "The stamp",
        "A sound a",
        "Claire co",
    ]
