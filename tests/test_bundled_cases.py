"""The cases on the shelf, held to their standard. Nothing here spoils one."""

from functools import cache

import pytest

from casefiles.checker.report import check_reading
from casefiles.formats.bundle import page_paths, read_path
from casefiles.formats.walkthrough import read_moves
from casefiles.rules import scoring
from casefiles.rules.game import replay
from casefiles.rules.leads import holds_evidence
from casefiles.rules.verdicts import propose
from tests.support.cases import BUNDLED

ALL = sorted(folder.name for folder in BUNDLED.iterdir())
SERIES = ["kipper-king", "perfect-seeing", "the-saint-of-the-swallow-works"]
TUTORIALS = ["old-prudence", "old-prudence-fr", "old-prudence-de"]


@cache
def checked(slug):
    return check_reading(read_path(BUNDLED / slug).reading)


def walk(slug, name):
    text = (BUNDLED / slug / "walkthroughs" / f"{name}.moves").read_text(encoding="utf-8")
    return replay(checked(slug).case, [move for _, move in read_moves(text)])


@pytest.mark.parametrize("slug", ALL)
def test_no_problem_of_any_level(slug):
    assert (checked(slug).problems, checked(slug).case.slug) == ((), slug)


@pytest.mark.parametrize("slug", SERIES + TUTORIALS)
def test_the_shortest_walkthrough_earns_full_marks_at_par(slug):
    case, state = checked(slug).case, walk(slug, "shortest")
    assert state.count == checked(slug).par.all.exact
    assert all(holds_evidence(state, question) for question in case.questions)
    assert scoring.total(case, state) == scoring.max_score(case)


@pytest.mark.parametrize("slug", SERIES + TUTORIALS)
def test_the_other_walkthrough_reads_everything(slug):
    case, state = checked(slug).case, walk(slug, "everything")
    assert (set(state.revealed), set(state.links)) == ({*case.card, *case.document}, set(case.link))
    assert {response.verdict for response in state.sheets[None].values()} == {"right"}


@pytest.mark.parametrize("slug", SERIES + TUTORIALS)
def test_every_picture_is_described_and_every_question_is_equipped(slug):
    case = checked(slug).case
    assert all(page.alt for _, page in page_paths(case) if page.image)
    for question in case.questions:
        assert question.hints and question.accept and question.reject
        assert propose(question, question.answer) != "wrong"


@pytest.mark.parametrize(("chapter", "least"), [(1, 53), (2, 56), (3, 55)])
def test_a_full_case_meets_the_standard(chapter, least):
    report = checked(SERIES[chapter - 1])
    case = report.case
    assert (case.series, case.chapter, len(case.questions), case.thresholds[0].up_to) == (
        "Claire Harper",
        chapter,
        5,
        30,
    )
    assert case.size >= least
    assert 18 <= report.par.all.exact <= 24
    lengths = {
        card.number: sum(any(map(str.isalnum, word)) for word in card.text.split()) for card in case.cards
    }
    assert {number: length for number, length in lengths.items() if not 40 <= length <= 90} == {}
    assert sum(bool(one.image) and any(action.at for action in one.actions) for one in case.documents) >= 2
    assert [card.number for card in case.cards if case.kinds[card.number] == "place" and not card.image] == []
    assert len(case.links) >= 4
    assert sum(bool(lock.symbols) for lock in case.locks.values()) >= 2
    assert any(lock.links for lock in case.locks.values())


def test_one_case_leaves_the_number_of_murderers_open():
    assert checked(SERIES[2]).case.questions[0].text == "Who is/are the murderer(s)?"


@pytest.mark.parametrize("slug", TUTORIALS[1:])
def test_a_translation_is_the_same_case(slug):
    def shape(case):
        actions = {key: [(one.kind, one.target) for one in page.actions] for key, page in case.pages.items()}
        return actions, case.thresholds, [link.cards for link in case.links], sorted(case.locks)

    case = checked(slug).case
    assert (case.translation_of, case.language) == (TUTORIALS[0], slug[-2:])
    assert shape(case) == shape(checked(TUTORIALS[0]).case)
