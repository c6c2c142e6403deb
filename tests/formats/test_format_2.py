import json
from dataclasses import fields, replace
from io import BytesIO

import pytest
import yaml

from casefiles.formats import limits, schema
from casefiles.formats.bundle import read_stream, write_zip
from casefiles.formats.case_export import case_to_data, write_yaml
from casefiles.formats.case_yaml import read_yaml
from casefiles.rules.case import Case, Evidence, Lock, Person, Scene, Shown, Symbol
from casefiles.rules.conditions import read_all
from casefiles.rules.stored import case_from_stored
from tests.support.cases import BUNDLED, ROOT, SQUARE, TEAPOT, read_case

BELL = ROOT / "tests" / "data" / "harbour-bell.yaml"


def test_every_new_key_is_read():
    case = read_case(BELL)
    assert (case.format, case.age, case.difficulty) == (2, 10, "easy")
    assert case.cast[2] == Person("Old Tam", "the diver", ("Tam",))
    assert (case.symbols, case.only_one) == ((Symbol("tea", "coffee"),), ((4, 5),))
    assert case.scenes[0] == Scene(text="The bell never left the harbour.", settles=(2,))
    assert case.locks[7] == Lock(label="Hear him out", shown=Shown(2, 1))
    assert {number: read_all(parts) for number, parts in case.conditions.items()} == {
        6: "card 2 and the word 'tower'",
        7: "card 2 shown to card 1",
        8: "(card 5 or 2 × tea and link 'button')",
    }
    who, where = case.questions
    assert (who.evidence, who.proofs) == ((), (Evidence((2, 7, 8), ("A",)),))
    assert where.examples.wrong == ("Under the tower",)


def test_a_file_has_a_key_for_each_field_of_a_case():
    assert schema.Case.known_keys == {one.name for one in fields(Case)} - {"scenes"}


@pytest.mark.parametrize("path", [BELL, TEAPOT, *sorted(BUNDLED.glob("*/case.yaml"))[:2]])
def test_a_case_comes_back_whole_from_a_file_and_from_storage(path):
    case = read_yaml(path.read_bytes()).case
    assert read_yaml(write_yaml(case).encode()).case == case
    assert case_from_stored(json.loads(json.dumps(case_to_data(case), sort_keys=True))) == case


def test_stored_data_is_read_whatever_the_limits():
    case = replace(read_case(BELL), title="Long " * limits.MAX_NAME + "title", slug="not a slug")
    assert case_from_stored(case_to_data(case)) == case


def test_pictures_of_scenes_and_symbols_travel_in_a_zip():
    case = replace(
        read_case(BELL),
        scenes=(Scene(image="keg.svg", alt="A keg."),),
        symbols=(Symbol("tea", image="pot.svg"),),
    )
    write_zip(case, {"keg.svg": SQUARE, "pot.svg": SQUARE}, file := BytesIO())
    file.seek(0)
    bundle = read_stream(file)
    assert (bundle.reading.case, set(bundle.pictures)) == (case, case.picture_names)
    missing = read_stream(BytesIO(write_yaml(case).encode())).reading.problems
    assert [one.path for one in missing] == [("solution", "scenes", 0, "image"), ("symbols", "tea", "image")]


@pytest.mark.parametrize(
    ("typed", "mistyped", "said"),
    [
        ("format: 2", "format: 3", "'format' must be '1' or '2', not '3'."),
        ("difficulty: easy", "difficulty: 2", "'difficulty' must be 'easy', 'medium' or 'hard'"),
        ("age: 10", "age: ten", "'age' must be a whole number"),
        ("{icon: coffee}", "{icom: coffee}", "Did you mean 'icon'?"),
        ("{icon: coffee}", "{icon: ../coffee}", "the name of a Lucide icon"),
        ("{icon: coffee}", "{icon: coffee, image: pot.svg}", "an icon or an image, not both"),
        ("aliases: [Tam]", "alias: [Tam]", "Did you mean 'aliases'?"),
        ("name: Old Tam, ", "", "'name' is missing."),
        ("[tower, the belfry]", "[tower, '?']", "Card 6: 'word' is not right: it needs a letter or a digit"),
        ("{card: 2, to: 1}", "{card: 2}", "Card 7: 'to' is missing."),
        ("[{cards: [5]}, ", "[{word: cliff}, ", "Card 8: Unknown key 'word'."),
        ("[{cards: [5]}, ", "[{}, ", "an alternative needs symbols, cards or links"),
        ("[[4, 5]]", "[[4, five]]", "'only_one' must be a whole number, not 'five'."),
        ("settles: [2]", "settle: [2]", "Did you mean 'settles'?"),
        ("{right: [Up", "{rihgt: [Up", "Did you mean 'right'?"),
        ("documents: [A]}", "document: [A]}", "Did you mean 'documents'?"),
    ],
)
def test_a_fault_in_a_new_key_is_named_with_its_line(typed, mistyped, said):
    text = BELL.read_text(encoding="utf-8")
    reading = read_yaml(text.replace(typed, mistyped).encode())
    (problem,) = reading.problems
    assert said in str(problem)
    assert problem.line == text[: text.index(typed)].count("\n") + 1
    assert len(reading.case.cards) == 8


def test_short_ways_of_writing_the_new_keys():
    data = yaml.safe_load(BELL.read_text(encoding="utf-8"))
    data |= {
        "only_one": [4, 5],
        "symbols": {"tea": "Coffee"},
        "solution": {"text": "So.", "scenes": ["You."]},
    }
    case = read_yaml(yaml.safe_dump(data).encode()).case
    assert (case.only_one, case.symbols) == (((4, 5),), (Symbol("tea", "coffee"),))
    assert case.scenes == (Scene(text="You."),)
