from dataclasses import replace
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casefiles.formats.manuscript.forms import MARKDOWN, WORD
from casefiles.formats.manuscript.merging import merge
from casefiles.formats.manuscript.runs import rendered, runs_in
from casefiles.formats.problems import FileError
from casefiles.formats.prose import to_html
from casefiles.rules.case import Action, Card, Case, Page, Question, Scene
from tests.support.cases import BUNDLED, read_case

EMPTY = Case(slug="s", title="T", format=2)
FORMS = pytest.mark.parametrize("form", [MARKDOWN, WORD], ids=["md", "docx"])
SPLINTERS = [*"*_`\\|#>-:[]<&\n\t 7é\x07", "\n\n", "word", "[[Go: a -> 1]]", "\n# ", "\nQ: ", "\nA: ", "<!--"]
SPLINTERS += ["-->", "![a](b)", "\n---\n", "```", "\n1. ", "\n> ", "\n|a|b|\n|-|-|\n"]
texts = st.lists(st.sampled_from(SPLINTERS), max_size=8).map(lambda parts: "".join(parts).strip())


def merged(text, case=EMPTY):
    return merge(MARKDOWN.read(BytesIO(text.encode())), case, MARKDOWN.exported(case))


def look(text, format):
    runs = runs_in(rendered(text, format))
    return [run._replace(text=letter) for run in runs for letter in run.text if letter not in " \xa0"]


@FORMS
@pytest.mark.parametrize("name", ["kipper-king", "old-prudence-fr"])
def test_a_case_read_into_an_empty_one_looks_the_same(form, name):
    """Here nothing is kept from a draft, so it is the file that must hold the words."""
    case = read_case(BUNDLED / name)
    found = merge(form.exported(case), EMPTY, form.exported(EMPTY)).case
    pairs = [*zip(case.pages.values(), map(found.pages.get, case.pages), strict=True)]
    for page, copy in [*pairs, *zip(case.scenes, found.scenes, strict=True)]:
        assert look(copy.text, 2) == look(page.text, case.format)
        assert copy.actions == tuple(replace(action, at=None) for action in page.actions)
    assert [one.text for one in found.questions] == [one.text for one in case.questions]


@FORMS
@settings(max_examples=8)
@given(words=st.lists(texts, min_size=12, max_size=12), format=st.sampled_from([1, 2]))
def test_no_text_upsets_export_then_import(form, words, format):
    cards = tuple(
        Card(number=n, title=words[n], text=words[n + 3], actions=(Action("go", 1, words[n + 6]),))
        for n in (1, 2, 3)
    )
    questions = (Question(words[10], words[11]), Question("Who?"))
    case = replace(EMPTY, format=format, cards=cards, questions=questions, cover=Page(text=words[0]))
    exported = form.exported(case)
    result = merge(exported, case, exported)
    assert (result.case, result.strays) == (case, [])


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("[[The garden]]", Action("go", 3, "The garden")),
        ("[[examine:Dig --> the Garden]]", Action("examine", 3, "Dig")),
        ("[[Note: a -> b → 3]]", Action("go", 3, "Note: a -> b")),
        ("[[Draw : Dig –> 3. The garden]]", Action("draw", 3, "Dig")),
        (r"\[\[Go: Dig \-\> card 3\]\]", Action("go", 3, "Dig")),
        ("- [[Read -> The vicar's plan]]", Action("open", "A", "Read")),
        ("**[[Open: Read -> A]]**", Action("open", "A", "Read")),
    ],
)
def test_leads_as_people_type_them(typed, action):
    case = merged(
        f"# T\n## Introduction\n{typed}\n### **3\\. The garden** {{#g}}\n# Document A: The vicar’s plan"
    ).case
    assert (case.introduction, case.card[3].title) == (Page(actions=(action,)), "The garden")


def test_a_free_number_is_none_that_a_lead_or_a_text_names():
    result = merged("# T\n## Hall\nSee card 2.\n[[Up -> 1]]\n## 221 Baker Street")
    assert {card.number: card.title for card in result.case.cards} == {3: "Hall", 4: "221 Baker Street"}
    assert [stray.lead.target for stray in result.strays] == ["1"]


def test_a_reworded_lead_keeps_its_hotspot():
    case = replace(EMPTY, cards=(Card(number=1, actions=(Action("go", 1, "Old", (10, 20)),)),))
    assert merged("# T\n## 1.\n[[New -> 1]]", case).case.card[1].actions == (
        Action("go", 1, "New", (10, 20)),
    )


def test_questions_keep_their_hints_and_scenes_when_they_are_moved_or_reworded():
    who, why = Question("Who did it?", "Voss", hints=("Him",)), Question("Why?", "Money", hints=("Debts",))
    case = replace(EMPTY, questions=(who, why), scenes=(Scene(text="So.", settles=(1,)),))
    found = merged(
        "# T\n## Questions\nQ: How?\nQ: Why?\nA: Money\n\n**Q:** Who has done it?\nA: Voss", case
    ).case
    assert found.questions == (Question("How?"), why, replace(who, text="Who has done it?"))
    assert found.scenes[0].settles == (3,)


def test_line_breaks_and_stars_look_the_same_in_a_format_1_case():
    text = merged("# T\n## Hall\nDear V**s,\n4*7*2", replace(EMPTY, format=1)).case.card[1].text
    assert to_html(text, 1) == to_html("Dear V**s,\n4*7*2", 2)


def test_line_ends_stray_spaces_and_accents_saved_apart_read_alike():
    typed = "# Café\n## Entrée\nDeux\ncafés.\n[[Entrée]]\n"
    assert merged(typed.replace("\n", " \r\n").replace("é", "e\u0301")).case == merged(typed).case


def test_comments_and_front_matter_stay_out_and_underlined_headings_count():
    case = merged("---\ntags: x\n---\nBoot\n====\n\nHall\n----\nEmpty.\n<!-- Voss\ndid it -->\nCold.").case
    assert (case.title, case.cards) == ("Boot", (Card(number=1, title="Hall", text="Empty.\nCold."),))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# T\n## 1. A\n## 1. B", "“1. A” and “1. B” are headings for the same page"),
        ("## Introduction\nHello", "Put the title above it"),
        ("# T\n## 100000. A", "limit of 99,999"),
        (f"# T\n## {'A' * 201}", "the limit is 200"),
        ("# T\n## Solution, scene 3", "with no gap"),
    ],
    ids=range(5),
)
def test_a_fault_names_its_cause(text, cause):
    with pytest.raises(FileError, match=cause):
        merged(text)
