"""What is printed must be enough to finish a case, and must give no more away than the screen."""

import re
from dataclasses import replace
from itertools import permutations

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from casefiles.cases.printing.line_numbers import number_lines
from casefiles.cases.printing.pages import Layout
from casefiles.cases.printing.paper_leads import Lead
from casefiles.rules.case import INTRODUCTION, Action, Lock
from casefiles.rules.game import play
from casefiles.rules.leads import drawable, openable
from casefiles.rules.moves import Compare, Draw, Open
from casefiles.rules.state import State
from tests.support.cases import BUNDLED, TEAPOT, chain, publish_data, read_case, teapot_data
from tests.support.staff import staff_client

WRITTEN = [TEAPOT, *(folder for folder in sorted(BUNDLED.iterdir()) if (folder / "cover.svg").exists())]


def joins(numbers, left, right):
    """The sums that players would look up, with these two cards side by side."""
    return {
        first_number + second_number
        for first, first_number in numbers.lines.get(left, ())
        for second, second_number in numbers.lines.get(right, ())
        if (first.colour, first.right) == (second.colour, second.left)
    }


def offered_on_paper(layout, state):
    """The cards and documents that a reader of nothing but the printed words may take."""
    case, flaps = layout.case, layout.numbers.sums
    leads = [lead for key in {INTRODUCTION, *state.held} for lead in layout.page(key).leads]
    leads += [lead for link in state.links for lead in layout.leads.under_flap(link)]
    symbols = [symbol for number in state.drawn for symbol in case.card[number].symbols]
    have = {f"card {number}" for number in state.drawn} | {f"conclusion {flaps[one]}" for one in state.links}
    have |= {f"{count} × {symbol}" for symbol in symbols for count in range(1, symbols.count(symbol) + 1)}
    pointed = {lead.target for lead in leads if lead.kind != "unlock"}
    return {
        lead.target
        for lead in leads
        if all(
            need in have or (need == "a lead to it" and lead.target in pointed)
            for need in lead.needs.split(", ")
            if need
        )
    } - state.held


@pytest.mark.parametrize("path", WRITTEN, ids=lambda path: path.name)
def test_at_every_step_paper_offers_what_the_rules_do_until_the_deck_is_used_up(path):
    case = read_case(path)
    layout, state = Layout(case, {}), State()
    while True:
        offered = offered_on_paper(layout, state)
        assert offered == {*drawable(case, state), *openable(case, state)}
        if not offered:
            break
        key = min(offered, key=str)
        state = play(case, state, Draw(key) if isinstance(key, int) else Open(key))
        for left, right in permutations(layout.numbers.lines.keys() & state.drawn, 2):
            if key in (left, right) and joins(layout.numbers, left, right):
                state = play(case, state, Compare(left, right))
    assert (state.count, len(state.links)) == (len(case.cards), len(case.links))


@pytest.mark.parametrize("path", WRITTEN, ids=lambda path: path.name)
def test_the_sum_at_a_join_names_that_links_flap(path):
    case = read_case(path)
    numbers = number_lines(case)
    assert len(set(numbers.sums.values())) == len(case.links)
    for left, right in permutations(numbers.lines, 2):
        assert joins(numbers, left, right) == {
            numbers.sums[one.id] for one in case.links_between(left, right)
        }


def test_two_links_between_the_same_cards_get_a_flap_each(teapot):
    case = replace(teapot, links=(*teapot.links, replace(teapot.links[0], id="again")))
    assert joins(number_lines(case), 9, 4) == {101, 102}


def test_a_symbol_lock_is_stated_by_its_carriers_and_by_the_locked_card(teapot):
    layout = Layout(teapot, {})
    assert layout.page(5).leads == [Lead("unlock", 3, "Follow the tea leaves", "3 × tea")]
    assert (layout.page(3).lock, layout.page(10).lock) == (["3 × tea"], ["conclusion 101"])


def test_a_hidden_lock_keeps_its_wording_until_it_is_met(teapot):
    cards = {
        **teapot.card,
        10: replace(teapot.card[10], unlock=Lock(cards=(8,), links=("print",), label="Confront him")),
        4: replace(teapot.card[4], actions=(Action("interrogate", 10, "Confront him"),)),
    }
    layout = Layout(replace(teapot, cards=tuple(cards.values())), {})
    assert layout.page(4).leads == [Lead("interrogate", 10, "", "card 8, conclusion 101")]
    assert layout.leads.under_flap("print") == [Lead("unlock", 10, "", "card 8, a lead to it")]


@pytest.mark.parametrize(
    ("cards", "backs"), [(5, [None, 5, None, None]), (7, [6, 5, None, 7]), (8, [6, 5, 8, 7])]
)
def test_backs_mirror_the_last_sheet_with_its_empty_places(cards, backs):
    assert [page and page.face.key for page in Layout(chain(cards), {}).sheets()[-1].backs] == backs


@pytest.fixture
def printed(db):
    def get(data, part):
        draft, ana = publish_data(data), staff_client("ana", "Authors")
        draft.owner = ana.user
        draft.save()
        return BeautifulSoup(ana.get(reverse(f"printing:{part}", args=[draft.pk])).text, "html.parser")

    return get


def words(element):
    return " ".join(element.get_text(" ").split())


def test_the_papers_hold_the_grid_the_flaps_and_the_solution(printed):
    data = teapot_data()
    data["questions"][1]["points"] = [9, 8, 7]
    page = printed(data, "papers")
    assert (
        words(page.select_one(".grid thead")) == "Cards drawn 1–8 5 pts 9–10 4 pts 11+ 3 pts Wrong answer: 0"
    )
    assert [words(row) for row in page.select(".grid tbody tr")][1::2] == [
        "2. How was it taken off the page? 9 8 7",
        "Total / 19",
    ]
    assert [(words(row.th), words(row.td)) for row in page.select(".flaps tbody tr")] == [
        ("Conclusion 101", "The print on the teapot's lid is Conrad Voss's. 10 Confront him with the print"),
        ("Question 1, hint 1", "Who says they never touched the tea?"),
    ]
    assert "Voss" not in words(page.select_one(".solution thead"))
    assert re.search(
        "Voss steamed.*In the tea caddy.*15\\+ Claire", words(page.select_one(".solution tbody"))
    )


def test_a_box_prints_its_questionnaire_alone(printed):
    page = printed({"format": 1, "slug": "box", "title": "Box", "deck": 50}, "papers")
    assert [leaf.h2.text for leaf in page.select(".leaf") if not leaf.find_parent("template")] == [
        "Questionnaire"
    ]


def test_an_authors_markup_stays_text_and_no_locale_puts_a_comma_in_a_height(printed):
    data = teapot_data() | {"language": "de"}
    data["cards"][1] |= {"title": '"><b>bold</b>', "text": "<b>bold</b>", "symbols": ["<b>bold</b>"]}
    page = printed(data, "cards")
    assert (page.select("b"), page.main.text.count("<b>bold</b>")) == ([], 3)
    assert all(re.fullmatch(r"\d+\.\d+%", line["y1"]) for line in page.select(".edges line"))
