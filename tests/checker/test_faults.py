import pytest

from casefiles.checker.report import check_case
from casefiles.formats.case_yaml import case_from_data
from tests.support.cases import teapot_data


def problems(change):
    data = teapot_data()
    change(data)
    report = check_case(case_from_data(data))
    assert (report.par is None) == (not report.ok)
    assert all(problem.fix for problem in report.problems)
    return [
        (one.level, one.code, one.card or one.document or one.link or one.question) for one in report.problems
    ]


def card(data, number):
    return data["cards"][number - 1]


def test_a_sound_case_has_no_problem():
    assert problems(lambda data: None) == []


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda data: data["cards"].append(card(data, 8)), [("duplicate", 8)]),
        (lambda data: data["documents"].append(data["documents"][0]), [("duplicate", "A")]),
        (lambda data: data["links"].append(data["links"][0]), [("duplicate", "print")]),
        (lambda data: card(data, 8).update(actions=[{"go": 77, "label": "x"}]), [("missing-target", 8)]),
        (lambda data: card(data, 8).update(actions=[{"open": "Z", "label": "x"}]), [("missing-target", 8)]),
        (
            lambda data: card(data, 10).update(unlock={"links": ["nope"]}),
            [("missing-target", 10), ("unreachable", 10)],
        ),
        (lambda data: data["questions"][1].update(evidence={"cards": [77]}), [("missing-target", 2)]),
        (
            lambda data: card(data, 7).pop("actions"),
            [("unreachable", number) for number in (3, 6, 9, 10, 12)],
        ),
        (
            lambda data: card(data, 3).update(unlock={"symbols": {"tea": 4}}, symbols=["tea"]),
            [("unreachable", 3)],
        ),
        (
            lambda data: data["documents"].append({"letter": "B", "title": "x", "text": "y"}),
            [("unreachable", "B")],
        ),
        (lambda data: data["thresholds"].insert(1, {"up_to": 8, "points": 1}), [("invalid", None)]),
        (lambda data: data["thresholds"].pop(), [("invalid", None)]),
        (lambda data: data["questions"][0].update(points=[1]), [("invalid", 1)]),
        (lambda data: card(data, 8).pop("title"), [("invalid", 8)]),
        (lambda data: data.pop("solution"), [("invalid", None)]),
        (lambda data: data.update(deck=5), [("invalid", None)]),
    ],
)
def test_errors(change, expected):
    assert problems(change) == [("error", *problem) for problem in expected]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda data: data["thresholds"][0].update(up_to=6), ("par-too-high", None)),
        (lambda data: [card(data, number).pop("marks") for number in (2, 11)], ("no-decoy", 9)),
        (lambda data: data["questions"][2].pop("evidence"), ("no-evidence", 3)),
    ],
)
def test_warnings(change, expected):
    assert problems(change) == [("warning", *expected)]


def test_par_equal_to_the_first_threshold_is_not_too_high():
    assert problems(lambda data: data["thresholds"][0].update(up_to=7)) == []


def test_a_box_needs_only_its_size():
    report = check_case(case_from_data({"format": 1, "slug": "box", "title": "Box", "deck": 53}))
    assert report.as_data() == {"ok": True, "cards": 53, "max_score": 25, "par": None, "problems": []}
