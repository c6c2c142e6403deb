"""The cases on the shelf, held to their standard. Nothing here spoils one."""

from functools import cache

import pytest
import yaml

from casefiles.checker.report import check_reading
from casefiles.checker.translation import differences
from casefiles.formats.bundle import page_paths, read_path
from casefiles.formats.walkthrough import read_moves
from casefiles.rules import scoring
from casefiles.rules.game import replay
from casefiles.rules.leads import holds_evidence
from casefiles.rules.verdicts import propose
from tests.support.cases import BUNDLED

SHELF = {
    folder.name: yaml.load((folder / "case.yaml").read_bytes(), yaml.CSafeLoader)
    for folder in sorted(BUNDLED.iterdir())
}
WRITTEN = [slug for slug, file in SHELF.items() if "deck" not in file]
TRANSLATIONS = [slug for slug in WRITTEN if "translation_of" in SHELF[slug]]
FULL_LENGTH = [slug for slug in WRITTEN if slug not in TRANSLATIONS and SHELF[slug]["minutes"] >= 60]


@cache
def checked(slug):
    return check_reading(read_path(BUNDLED / slug).reading)


def walk(slug, name):
    text = (BUNDLED / slug / "walkthroughs" / f"{name}.moves").read_text(encoding="utf-8")
    return replay(checked(slug).case, [move for _, move in read_moves(text)])


@pytest.mark.parametrize("slug", SHELF)
def test_no_problem_of_any_level(slug):
    assert (checked(slug).problems, checked(slug).case.slug) == ((), slug)


@pytest.mark.parametrize("slug", WRITTEN)
def test_the_shortest_walkthrough_earns_full_marks_at_par(slug):
    case, state = checked(slug).case, walk(slug, "shortest")
    assert state.count == checked(slug).par.all.exact
    assert all(holds_evidence(state, question) for question in case.questions)
    assert scoring.total(case, state) == scoring.max_score(case)


@pytest.mark.parametrize("slug", WRITTEN)
def test_the_other_walkthrough_reads_everything_that_its_choices_leave_open(slug):
    """What lies beyond a closed card is read by a further walkthrough, such as `everything-else`."""
    case = checked(slug).case
    games = [walk(slug, path.stem) for path in (BUNDLED / slug / "walkthroughs").glob("everything*.moves")]
    read = {key for game in games for key in game.revealed}
    found = {link for game in games for link in game.links}
    choices = [set(group) for group in case.only_one]
    assert all(group & read for group in choices)
    assert read.union(*choices) == {*case.card, *case.document}
    assert found == {link.id for link in case.links if read.issuperset(link.cards)}
    for game in games:
        assert [response.verdict for response in game.sheets[None].values()] == ["right"] * len(
            case.questions
        )


@pytest.mark.parametrize("slug", WRITTEN)
def test_every_picture_is_described_and_every_question_is_equipped(slug):
    case = checked(slug).case
    assert all(page.alt for _, page in page_paths(case) if page.image)
    for question in case.questions:
        assert question.hints
        assert question.options or (question.accept and question.reject)
        assert propose(question, question.answer) != "wrong"


@pytest.mark.parametrize("slug", WRITTEN)
def test_a_case_has_its_cast_its_icons_and_its_line_on_the_shelf(slug):
    case = checked(slug).case
    assert case.cast and case.age and case.difficulty and case.content_note
    drawn = {symbol.name for symbol in case.symbols if symbol.icon or symbol.image}
    assert {name for card in case.cards for name in card.symbols} == drawn


@pytest.mark.parametrize("slug", WRITTEN)
def test_every_question_is_reasoned_and_settled_in_an_illustrated_ending(slug):
    case = checked(slug).case
    assert all(question.reasoning for question in case.questions)
    assert any(scene.image for scene in case.scenes)
    settled = sorted(number for scene in case.scenes for number in scene.settles)
    assert settled == list(scoring.question_numbers(case))


@pytest.mark.parametrize("slug", FULL_LENGTH)
def test_a_full_case_meets_the_standard(slug):
    report = checked(slug)
    case = report.case
    assert (case.series, len(case.questions), case.thresholds[0].up_to) == ("Claire Harper", 5, 30)
    assert case.size >= 50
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


def test_the_full_cases_are_numbered_from_one_without_a_gap():
    assert sorted(SHELF[slug]["chapter"] for slug in FULL_LENGTH) == list(range(1, len(FULL_LENGTH) + 1))


def test_one_case_leaves_the_number_of_murderers_open():
    assert "Who is/are the murderer(s)?" in [SHELF[slug]["questions"][0]["text"] for slug in FULL_LENGTH]


@pytest.mark.parametrize("slug", TRANSLATIONS)
def test_a_translation_is_the_same_case(slug):
    case = checked(slug).case
    assert (case.translation_of, case.language) == tuple(slug.rsplit("-", 1))
    assert differences(checked(case.translation_of).case, case) == []
