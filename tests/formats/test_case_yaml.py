import pytest

from casefiles.checker.report import check_reading
from casefiles.formats import limits
from casefiles.formats.case_yaml import read_yaml
from tests.support.cases import TEAPOT

TEXT = TEAPOT.read_text(encoding="utf-8")
HEAD = "format: 1\nslug: s\ntitle: T\n"


def problems(text):
    return check_reading(read_yaml(text.encode()), time_limit=None).errors


def case_of(text):
    reading = read_yaml(text.encode())
    assert reading.problems == []
    return reading.case


def line_with(text, words):
    return text[: text.index(words)].count("\n") + 1


@pytest.mark.parametrize("typed", ["no", "007", "10:30", "1927-05-01", "1.50", "0x1F", "true", "null", "1e3"])
def test_a_bare_scalar_is_the_text_as_typed(typed):
    case = case_of(
        f"{HEAD}cards:\n  - number: 1\n    title: {typed}\n    symbols: [{typed}]\n"
        f"questions:\n  - answer: {typed}\n    accept: {typed}\n    hints:\n      - {typed}\n"
    )
    card, question = case.cards[0], case.questions[0]
    assert {card.title, *card.symbols, question.answer, *question.accept[0], *question.hints} == {typed}


def test_a_number_with_leading_zeros_is_decimal():
    assert case_of(f"{HEAD}cards: [{{number: 010}}]").cards[0].number == 10


def test_a_language_is_known_in_any_letter_case():
    assert [case_of(f"{HEAD}language: {code}").language for code in ("EN", "Pt-BR")] == ["en", "pt-BR"]


def test_american_spellings_are_accepted(teapot):
    case = case_of(TEXT.replace("colour:", "color:") + "license: MIT\n")
    assert (case.links, case.licence) == (teapot.links, "MIT")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_read_alike(encoding, line_end):
    text = TEXT.replace("The hall", "L’entrée")
    assert read_yaml(text.replace("\n", line_end).encode(encoding)).case == case_of(text)


def test_every_problem_is_reported_in_one_run_with_its_line():
    text = (
        TEXT.replace("minutes: 10", "minutes: soon")
        .replace("title: The hall", "titel: The hall")
        .replace("{draw: 12,", "{draw: 99,")
        .replace("colour: green", "colour: pink")
    )
    found = {(problem.code, problem.line): problem for problem in problems(text)}
    assert "whole number" in found["invalid", line_with(text, "minutes")].message
    assert "'pink'" in found["invalid", line_with(text, "pink")].message
    assert "card 99" in found["missing-target", line_with(text, "draw: 99")].message
    assert found["unreachable", line_with(text, "number: 12")].card == 12
    assert found["invalid", line_with(text, "titel")].fix == "Did you mean 'title'?"


def test_lines_stay_right_after_an_unreadable_card():
    text = TEXT.replace("number: 2\n", "number: two\n").replace("number: 12\n", "number: 11 # again\n")
    lines = {problem.code: problem.line for problem in problems(text)}
    assert lines == {"invalid": line_with(text, "number: two"), "duplicate": line_with(text, "# again")}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "not a case"),
        ("- a list", 1, "not a case"),
        (f"{HEAD}cards:\n\t- number: 1\n", 5, "not tabs"),
        (f"{HEAD}series: a: b\n", 4, "quote text that holds a colon"),
        (f'{HEAD}series: "No," she says.\n', 4, "quoted as a whole"),
        (f"{HEAD}'[key]': x\n", 4, "Unknown key"),
        (f"{HEAD}series:\xa0Pasted\nminutes: 9\n", 5, "no-break spaces"),
        (f"```yaml\n{HEAD}```\n", 1, "lines of backticks"),
        (f"{HEAD}title: Again\n", 4, "given twice"),
        (f"{HEAD}series: *bold*\n", 4, "quote text that starts with *"),
        (f"{HEAD}series: \x07\n", 4, "control character"),
        (f'{HEAD}series: "\\0"\n', 4, "NUL"),
        (f'{HEAD}series: "\\ud800"\n', 4, ""),
        (f"{HEAD}---\n{HEAD}", 4, "second YAML document"),
        (HEAD.replace("1", "3"), 1, "'format'"),
        (f"{HEAD}cards: [{{number: 1, actions: [{{go: 1, draw: 1}}]}}]", 4, "exactly one"),
        (f"{HEAD}cards: [{{number: 1, actions: [{{go: 1, at: [nan, 5]}}]}}]", 4, "'at'"),
        (f"{HEAD}cards: [{{number: 100000}}]", 4, "99999"),
        (f"{HEAD}series: {'x' * 201}", 4, "200"),
    ],
)
def test_a_bad_file_gets_its_line_and_cause(text, line, cause):
    problem = read_yaml(text.encode()).problems[0]
    assert (problem.line, problem.code) == (line, "invalid")
    assert cause in str(problem)


def test_a_python_tag_builds_nothing():
    assert case_of(f"{HEAD}series: !!python/name:os.getcwd plain").series == "plain"


def test_anchors_and_merges_work():
    case = case_of(f"{HEAD}cards:\n- &one {{number: 1, text: Same}}\n- {{<<: *one, number: 2}}\n")
    assert [(card.number, card.text) for card in case.cards] == [(1, "Same"), (2, "Same")]


ALIAS_BLOW_UP = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ALIAS_BLOW_UP, "aliases expanded"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 200}]", "aliases expanded"),
        ("a: &a [*a]", "no earlier anchor"),
        ("a: " + "[" * 100_000, "nest"),
        ("a: " + "[" * 30 + "]" * 30, "nested more than 20"),
        ("cards:\n" + "- {number: 1}\n" * (limits.MAX_CARDS + 1), "the limit is 2,000"),
        ("#" * limits.MAX_TEXT_FILE_BYTES, "limit of 10 MB"),
    ],
    ids=["aliases", "long aliased text", "alias in itself", "endless nesting", "nesting", "cards", "bytes"],
)
def test_what_passes_a_limit_is_refused(text, cause):
    reading = read_yaml((HEAD + text).encode())
    assert reading.case is None
    assert cause in reading.problems[0].message


def test_a_file_with_more_faults_than_are_listed_says_so():
    reading = read_yaml((HEAD + "cards:\n" + "- {number: x}\n" * 250).encode())
    assert len(reading.problems) == limits.MAX_REPORTED_FAULTS + 1
    assert "50 more" in reading.problems[-1].message


def test_bytes_that_fit_no_known_encoding_are_refused():
    [problem] = read_yaml(f"{HEAD}series: Café\nauthor: ".encode() + b"\x81\n").problems
    assert "UTF-8" in problem.message


@pytest.mark.parametrize(
    ("old", "new"), [("minutes: 10", "license: [MIT]"), ("colour: green", "color: pink")]
)
def test_a_fault_under_an_accepted_spelling_is_one_problem(old, new):
    assert [one.code for one in problems(TEXT.replace(old, new))] == ["invalid"]


def test_a_mistyped_key_does_not_hide_a_missing_target():
    text = TEXT.replace("symbols: [tea]", "symbol: [tea]", 1).replace("{draw: 12,", "{draw: 99,")
    assert [one.code for one in problems(text)] == ["invalid", "missing-target"]
