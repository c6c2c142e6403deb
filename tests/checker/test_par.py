import sys
from collections import Counter
from dataclasses import replace

import pytest

from casefiles.checker import maxsat
from casefiles.checker.par import find_par, route_to
from casefiles.checker.report import check_case
from casefiles.formats.case_yaml import case_from_data
from casefiles.rules.case import Evidence
from casefiles.rules.game import replay
from casefiles.rules.leads import holds_evidence
from casefiles.rules.moves import Draw
from tests.benchmarks.checking import with_choices
from tests.support.cases import chain
from tests.support.random_cases import allowed_by_the_rulebook, random_case, random_case_with_choices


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


def enough(pages, links, question):
    return any(pages >= {*one.cards, *one.documents} and links >= set(one.links) for one in question.evidence)


def brute_force(positions, questions):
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


def spoiled(case, positions, pages):
    """The questions that some game can prove, but none that holds those pages."""

    def provable(question, within):
        return any(held >= within and enough(held, links, question) for held, links in positions.items())

    return [one for one in case.questions if provable(one, set()) and not provable(one, pages)]


def test_with_every_kind_of_lock_and_choice_par_and_the_problems_equal_brute_force():
    seen = Counter()
    for seed in range(300):
        case = random_case_with_choices(seed)
        positions, report = every_position(case), check_case(case)
        found = {code: set() for code in ("unreachable", "unsolvable", "dead-end")}
        for problem in report.problems:
            found.get(problem.code, set()).add(problem.card or problem.document)
        reachable = set().union(*positions)
        assert found["unreachable"] == {*case.card, *case.document} - reachable, seed
        solvable = any(
            all(enough(*one, question) for question in case.questions) for one in positions.items()
        )
        assert bool(found["unsolvable"]) == (bool(case.only_one) and not solvable), seed
        choices = {number for group in case.only_one for number in group} & reachable
        fatal = {number for number in choices if spoiled(case, positions, {number})}
        assert fatal <= found["dead-end"] <= choices, seed
        made = {pages & choices for pages in positions}
        assert bool(found["dead-end"]) == any(spoiled(case, positions, one) for one in made), seed
        seen.update(code for code, places in found.items() if places)
        seen["only together"] += found["dead-end"] != fatal
        seen["closed off"] += any("only one can be drawn" in one.message for one in report.problems)
        if solvable:
            exact = report.par or find_par(case)
            seen["par with choices"] += bool(case.only_one)
            each = [brute_force(positions, [question]) for question in case.questions]
            assert exact.as_data() == {"questions": each, "all": brute_force(positions, case.questions)}, seed
            for par in (exact, find_par(case, time_limit=0)):
                state = replay(case, par.all.route)
                assert state.count == par.all.at_most
                assert all(holds_evidence(state, question) for question in case.questions)
                seen.update(type(move).__name__ for move in par.all.route)
    kinds = (
        "unreachable",
        "unsolvable",
        "dead-end",
        "only together",
        "closed off",
        "par with choices",
        "Ask",
        "Show",
    )
    assert all(seen[kind] >= 2 for kind in kinds), seen


def test_once_time_is_up_no_formula_is_built(teapot, monkeypatch):
    monkeypatch.delattr(maxsat, "fewest")
    assert find_par(teapot, time_limit=0).all.at_most >= 7


def test_without_the_solver_a_case_is_checked_and_the_cause_is_named(teapot, monkeypatch):
    monkeypatch.setitem(sys.modules, "pysat", None)
    report = check_case(teapot)
    assert report.ok
    assert [(one.code, "python-sat" in one.message) for one in report.problems] == [("no-solver", True)]
    assert all(holds_evidence(replay(teapot, report.par.all.route), one) for one in teapot.questions)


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


def test_choices_that_outlast_the_time_limit_are_named_and_plain_errors_still_found():
    data = with_choices(280, 1)
    data["cards"].append({"number": 999, "title": "Lost", "text": "Nothing leads here."})
    problems = check_case(case_from_data(data), time_limit=0).problems
    assert [one.card for one in problems if one.code == "unreachable"] == [999]
    assert any("before all its choices were checked" in one.message for one in problems)
