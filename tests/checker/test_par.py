from dataclasses import replace

import pytest

from casefiles.checker.par import find_par, route_to
from casefiles.checker.report import check_case
from casefiles.rules.case import Evidence
from casefiles.rules.game import replay
from casefiles.rules.leads import holds_evidence
from casefiles.rules.moves import Draw
from tests.support.cases import chain
from tests.support.random_cases import allowed_by_the_rulebook, random_case


def every_position(case):
    """Every set of pages that a legal game can hold, with all its comparisons made."""
    found, waiting = {}, [frozenset()]
    for pages in waiting:
        if pages not in found:
            found[pages] = links = {link.id for link in case.links if pages.issuperset(link.cards)}
            waiting += [
                pages | {key}
                for key in [*case.card, *case.document]
                if allowed_by_the_rulebook(case, pages, links, key)
            ]
    return found


def brute_force(positions, questions):
    def enough(pages, links, question):
        return any(
            pages >= {*one.cards, *one.documents} and links >= set(one.links) for one in question.evidence
        )

    return min(
        sum(isinstance(key, int) for key in pages)
        for pages, links in positions.items()
        if all(enough(pages, links, question) for question in questions)
    )


def test_par_and_reachability_equal_brute_force_on_small_random_cases():
    solvable = 0
    for seed in range(300):
        case = random_case(seed)
        positions, report = every_position(case), check_case(case)
        unreachable = {one.card or one.document for one in report.problems if one.code == "unreachable"}
        assert unreachable == {*case.card, *case.document} - max(positions, key=len), seed
        if report.ok:
            solvable += 1
            each = [brute_force(positions, [question]) for question in case.questions]
            assert report.par.as_data() == {
                "questions": each,
                "all": brute_force(positions, case.questions),
            }, seed
            state = replay(case, report.par.all.route)
            assert state.count == report.par.all.exact
            assert all(holds_evidence(state, question) for question in case.questions)
    assert solvable >= 50


def test_the_teapots_par(teapot):
    assert find_par(teapot).as_data() == {"questions": [5, 3, 5], "all": 7}


def test_past_the_time_limit_there_are_bounds_and_no_figure(teapot):
    report = check_case(teapot, time_limit=0)
    par = report.par.as_data()
    assert (par["questions"], par["all"]) == ([None, None, None], None)
    assert par["bounds"]["all"][0] <= 7 <= par["bounds"]["all"][1]
    assert [problem.code for problem in report.problems] == ["par-timeout"]
    assert all(holds_evidence(replay(teapot, report.par.all.route), one) for one in teapot.questions)


def test_a_question_without_evidence_has_no_par_and_is_left_out_of_the_whole():
    case = chain(9)
    assert find_par(case).as_data() == {"questions": [None, None, None], "all": None}
    questions = (replace(case.questions[0], evidence=(Evidence(cards=(4,)),)), *case.questions[1:])
    assert find_par(replace(case, questions=questions)).as_data() == {"questions": [4, None, None], "all": 4}


def test_evidence_in_a_free_document_has_par_nought():
    plan = {"letter": "A", "title": "Plan", "text": "A plan."}
    start = {"text": "Go.", "actions": [{"open": "A", "label": "Plan"}, {"go": 1, "label": "Out"}]}
    case = chain(
        2,
        introduction=start,
        documents=[plan],
        questions=[{"text": "?", "answer": "!", "evidence": {"documents": ["A"]}}],
    )
    assert find_par(case).as_data() == {"questions": [0], "all": 0}


@pytest.mark.parametrize(("card", "count"), [(1, 1), (3, 5), (10, 5), (12, 4)])
def test_a_route_to_a_card_is_shortest_and_ends_on_it(teapot, card, count):
    route = route_to(teapot, card)
    assert (route[-1], replay(teapot, route).count) == (Draw(card), count)
