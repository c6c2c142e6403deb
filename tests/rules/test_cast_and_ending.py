"""R19 and R20, and what a game passed by."""

from dataclasses import replace

import pytest

from casefiles.formats.walkthrough import read_moves
from casefiles.rules import cast, hindsight, telling
from casefiles.rules.case import Action, Person, Scene
from casefiles.rules.game import replay
from casefiles.rules.hindsight import Opening
from casefiles.rules.state import State
from tests.support.cases import ROOT, chain, read_case

BELL = read_case(ROOT / "tests" / "data" / "harbour-bell.yaml")
PEOPLE = (
    Person("Captain Mabon", aliases=("Mabon", "the Captain")),
    Person("Mr Orr", aliases=("Orr",)),
    Person("Mrs Élise Orr", aliases=("Mrs Orr", "the cook")),
    Person("Rose O'Brien", aliases=("Rose",)),
    Person("田中"),
)


def moves(text):
    return [move for _, move in read_moves(text.replace("; ", "\n"))]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Captain\n*Mabon* and MABON’s dog", [("Captain\n*Mabon", 0), ("MABON", 0)]),
        ("Ask the Captain. Mabon knows.", [("the Captain", 0), ("Mabon", 0)]),
        ("Mrs. Orr, Mr Orr and Mrs Elise Orr", [("Mrs. Orr", 2), ("Mr Orr", 1), ("Mrs Elise Orr", 2)]),
        ("The cook met Rose O’Brien.", [("The cook", 2), ("Rose O’Brien", 3)]),
        ("The tide rose; the cookbook, sorry, the, cook and Mabonshire", []),
        ("昨日田中さんが来た", [("田中", 4)]),
    ],
)
def test_names_are_found_as_whole_words(text, named):
    found = replace(BELL, cast=PEOPLE).name_finder.find(text)
    assert [(text[one.start : one.end], one.id) for one in found] == [
        (words, PEOPLE[i].id) for words, i in named
    ]


def test_people_are_met_by_the_pages_held_and_bring_nothing_more():
    assert [one.name for one in cast.met(BELL, State())] == ["Captain Mabon", "Mrs Élise Orr"]
    case = replace(BELL, cards=tuple(replace(card, image="face.svg") for card in BELL.cards))
    captain, cook, diver = cast.met(case, replay(case, moves("draw 2; draw 3; draw 5")))
    assert (captain.portrait, cook.portrait, diver.portrait, diver.role) == (None, 3, None, "the diver")
    assert [passage.page for passage in cook.passages] == ["introduction", 3]
    assert diver.passages == ((5, "Tam saw a peaked cap in the dinghy."),)
    assert cast.met(chain(deck=20, cards=0), State(revealed=(4,))) == ()


def test_leads_go_to_a_person_only_by_their_wording():
    start = replace(
        BELL.introduction, actions=(Action("go", 1, "The office"), Action("go", 2, "Follow Mabon"))
    )
    leads = cast.leads_to(replace(BELL, introduction=start), State(), BELL.cast[0].id)
    assert [lead.target for lead in leads] == [2]


def test_a_question_is_turned_after_its_scene_and_the_rest_after_the_last():
    assert telling.steps(BELL) == ((0, ()), (1, ()), (1, (2,)), (2, ()), (2, (1,)))
    assert [telling.turned_by(BELL, step) for step in range(5)] == [(), (), (2,), (2,), (2, 1)]
    assert [len(telling.scenes_told(BELL, step)) for step in range(6)] == [1, 2, 2, 3, 3, 3]
    assert telling.turned_by(BELL, 99) == (2, 1)


def test_without_scenes_the_solution_comes_and_then_its_questions():
    assert telling.steps(chain(3)) == ((0, ()), (0, (1, 2, 3)))
    assert telling.steps(replace(chain(3), scenes=(Scene(settles=(3, 9)),)))[-1] == (1, (3, 1, 2))


def test_hindsight_knows_each_lead_and_how_long_it_lay_open():
    found = hindsight.openings(BELL, moves("draw 2; draw 1; draw 3; show 3 1; draw 4; finish"))
    assert found["A"] == Opening("introduction", "open", "The tide table", 0)
    assert found[5] == Opening(2, "go", "Take the cliff path", 1, until=5)
    assert found[6] == Opening(None, "ask", "Climb the tower", 1)
    assert found[7] == Opening(None, "show", "Hear him out", 2)
    assert 8 not in found


def test_a_card_that_never_lay_open_is_traced_to_a_lead_that_did():
    case, played = chain(6), moves("draw 1; draw 2")
    found, state = hindsight.openings(case, played), replay(case, played)
    assert [hindsight.way_to(case, found, state, card) for card in (2, 3, 6)] == [None, 3, 3]
    assert hindsight.way_to(BELL, hindsight.openings(BELL, []), State(), 8) == 1
