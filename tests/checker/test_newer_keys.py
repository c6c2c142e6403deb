from dataclasses import replace
from io import StringIO

import pytest
import yaml
from django.core.management import call_command

from casefiles.checker.advice import suggested_thresholds
from casefiles.checker.par import route_to
from casefiles.checker.report import check_case
from casefiles.checker.translation import differences
from casefiles.formats.case_yaml import read_yaml
from casefiles.formats.walkthrough import write_route
from casefiles.rules.case import DEFAULT_THRESHOLDS, Evidence
from tests.support.cases import ROOT, chain, read_case

BELL = ROOT / "tests" / "data" / "harbour-bell.yaml"


def changed(*pairs):
    text = BELL.read_text(encoding="utf-8")
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    reading = read_yaml(text.encode())
    assert reading.problems == []
    return reading.case


def test_par_counts_no_word_and_no_confrontation():
    report = check_case(read_case(BELL))
    assert (report.problems, report.par.as_data()) == ((), {"questions": [5, 2], "all": 6})
    assert write_route(route_to(report.case, 6)) == ["draw 2", "ask tower", "draw 6"]
    assert write_route(route_to(report.case, 7))[-2:] == ["show 2 1", "draw 7"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("answer: the Captain", "answer: Mabon", "error [invalid] Question 1 has an answer that is not one"),
        (
            "[the cook, the Captain, the diver]",
            "[the Captain]",
            "error [invalid] Question 1 has only one option",
        ),
        ("the diver]", "The Cook]", "error [invalid] Question 1 has options that read the same"),
        (
            "{card: 2, to: 1}",
            "{card: 1, to: 1}",
            "error [invalid] Card 7 has a lock that needs card 1 shown to itself",
        ),
        ("{card: 2, to: 1}", "{card: 1, to: 2}", "shown to card 2, which is not a person"),
        (
            "{card: 2, to: 1}",
            "{card: 77, to: 1}",
            "error [missing-target] Card 7 has a lock that needs card 77",
        ),
        (
            "links: [button], symbols",
            "links: [nope], symbols",
            "[missing-target] Card 8 has a lock that needs link",
        ),
        ("{tea: 2}", "{ink: 2}", "error [missing-target] Card 8 has a lock that needs the symbol 'ink'"),
        ("[[4, 5]]", "[[4]]", "error [invalid] The case has a choice with nothing in it but card 4"),
        ("[[4, 5]]", "[[4, 5], [3, 5]]", "error [invalid] The case lists card 5 twice"),
        ("[[4, 5]]", "[[4, 77]]", "error [missing-target] The case has a choice of card 77"),
        (
            "[[4, 5]]",
            "[[2, 3]]",
            "error [unreachable] Card 3 can never be revealed: every way to it takes two",
        ),
        (
            "[[4, 5]]",
            "[[6, 7]]",
            "[unsolvable] The case cannot be solved: no single game holds the evidence for questions 1 and 2",
        ),
        (
            "[[4, 5]]",
            "[[4, 6]]",
            "warning [dead-end] Card 4 is a choice that puts the evidence for question 2 out",
        ),
        (
            "card: 3}",
            "card: 77}",
            "[missing-target] 'Mrs Élise Orr', in the cast, has their portrait on card 77",
        ),
        (
            "name: Old Tam",
            "name: Captain Mabon",
            "error [duplicate] 'Captain Mabon', in the cast, is listed twice",
        ),
        (
            "settles: [2]",
            "settles: [3]",
            "error [missing-target] Scene 2 of the solution settles question 3",
        ),
        ("settles: [2]", "settles: [2, 2]", "error [duplicate] Scene 2"),
        (
            "text: The bell never left the harbour., ",
            "",
            "error [invalid] Scene 2 of the solution has no text",
        ),
        (
            "cards: [2, 7]",
            "cards: [2, 77]",
            "error [missing-target] Question 1 rests its reasoning on card 77",
        ),
        ("text: The rope was tied with his knot., ", "", "error [invalid] Question 1 has no text in step 1"),
        ("[Tam]", "[Tammy]", "warning [unmet] 'Old Tam', in the cast,"),
        ("[Tam]", "[Tam, Mabon]", "warning [shared-name] 'Old Tam', in the cast, shares the name 'Mabon'"),
        ("marks: [red]", "marks: [red]\n    shrug: Eh?", "warning [idle-shrug] Card 2"),
        (
            "accept: [tower]",
            "accept: [tower]\n    reject: [Tower]",
            "warning [both-lists] Question 2 lists 'Tower'",
        ),
        ("[Under the tower]", "[up where the bats live!]", "warning [both-lists] Question 2"),
        ("accept: [tower]", "accept: [belfry]", "warning [answer-not-right] Question 2"),
        (
            "marks: [red]",
            "marks: [red]\n    symbols: [Tea]",
            "[symbol-spelling] Card 2 shows 'Tea', which does not count",
        ),
        (
            "marks: [red]",
            "marks: [red]\n    symbols: [ink]",
            "warning [unused-symbol] Card 2 shows the symbol 'ink'",
        ),
        ("tea: {icon", "teas: {icon", "warning [unused-symbol] The symbol 'teas' is on no card"),
        ("icon: coffee", "icon: cofee", "which does not exist. Did you mean 'coffee'?"),
        (
            "label: The quay",
            "label: The quay, at: [5, 5]",
            "warning [no-picture] The introduction has a hotspot",
        ),
        ("settles: [2]", "settles: [2], image: keg.svg", "warning [no-alt] Scene 2"),
        ("still wet.", "still wet, as card **9** says.", "warning [missing-mention] Card 8 mentions card 9"),
        (
            "his coat.",
            "his coat in document B.",
            "warning [missing-mention] Link 'button' mentions document B",
        ),
    ],
)
def test_a_slip_is_named(old, new, said):
    problems = check_case(changed(old, new)).problems
    assert any(said in str(problem) for problem in problems), problems
    assert all(problem.fix for problem in problems)


def test_two_choices_that_spoil_a_game_only_together_are_named_together():
    case = changed("[[4, 5]]", "[[4, 5], [3, 6]]", "evidence: {cards: [6]}", "evidence: {cards: [2]}")
    assert [one.message for one in check_case(case).problems] == [
        "Card 6 is a choice that, together with card 4, puts the evidence for question 1 out of reach."
    ]


def test_a_number_that_is_not_a_cards_gives_no_warning():
    assert check_case(changed("still wet.", "by a calling card 20 days old, and card 4.")).problems == ()


def test_thresholds_that_cannot_matter_get_a_suggestion():
    case = chain(15)
    case = replace(case, questions=(replace(case.questions[0], evidence=(Evidence((3,)),)),))
    (problem,) = check_case(case).problems
    assert (problem.code, problem.fix) == ("idle-thresholds", "Try thresholds of 6 and 11, as par is 3.")
    assert check_case(replace(case, thresholds=suggested_thresholds(15, 3))).problems == ()
    assert suggested_thresholds(56, 21) == DEFAULT_THRESHOLDS


def test_a_translation_may_change_every_word_and_name():
    french = changed(
        "tea", "thé", "button", "bouton", "tower", "tour", "Tam", "Thomas", "The quay", "Le quai"
    )
    assert differences(read_case(BELL), french) == []


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("{go: 4,", "{examine: 4,", "Card 2 differs from the original in its leads."),
        ("{tea: 2}", "{tea: 1}", "Card 8 differs from the original in its lock."),
        ("cards: [2, 7]", "cards: [7]", "Question 1 differs from the original in its evidence."),
        ("[[4, 5]]", "[]", "The case differs from the original in its choices."),
        ("number: 8", "number: 9", "The case lacks the original's card 8."),
        ("number: 8", "number: 9", "Card 9 is not in the original."),
    ],
)
def test_a_translation_must_keep_the_structure(old, new, said):
    assert said in [one.message for one in differences(read_case(BELL), changed(old, new))]


def test_a_translation_with_a_question_missing():
    case = read_case(BELL)
    (problem,) = differences(case, replace(case, questions=case.questions[:1]))
    assert problem.message == "The case lacks the original's question 2."


def test_playcase_prints_every_new_move_and_counts_misses(tmp_path):
    moves = tmp_path / "game.moves"
    moves.write_text(
        "ask tower\ndraw 1\ndraw 2\ndraw 5\nshow 5 1\nshow 2 1\nask the tower\nanswer 1 the Captain\nfinish"
    )
    call_command("playcase", BELL, moves, stdout=(text := StringIO()))
    call_command("playcase", BELL, moves, "--json", stdout=(data := StringIO()))
    outcome = yaml.safe_load(data.getvalue())
    assert (outcome["drawn"], outcome["count"], outcome["sheets"][0]["total"]) == (3, 4, 5)
    rest = text.getvalue()
    for line in (
        "   - the diver",
        "Nothing comes of it.",
        "Take the ferry (taking this closes others)",
        "Met: Old Tam, the diver.",
        "“Never saw it in my life.”\nA miss: the count is now 4.",
        "Unlocked: card 7.",
        "Unlocked: card 6.",
        "“You, Captain.”",
        "- He rowed out at low water. (card 8, document A)",
    ):
        assert line in rest
        rest = rest.partition(line)[2]
