"""What is printed must be enough to finish a case, and must give no more away than the screen."""

import re
from dataclasses import replace
from io import BytesIO
from itertools import combinations, permutations

import pytest
import yaml
from bs4 import BeautifulSoup
from django.urls import reverse

from casefiles.cases.importing import import_bundle
from casefiles.cases.printing.line_numbers import number_lines
from casefiles.cases.printing.pages import Layout
from casefiles.cases.printing.paper_leads import Lead
from casefiles.cases.printing.show_numbers import ShowNumbers
from casefiles.cases.printing.word_numbers import alphabet, keywords, word_sum
from casefiles.formats.bundle import read_stream
from casefiles.rules.case import INTRODUCTION, Action, Link, Lock, Page, Shown
from casefiles.rules.game import play
from casefiles.rules.leads import drawable, holds_evidence, openable
from casefiles.rules.moves import Ask, Compare, Draw, Open, Show
from casefiles.rules.state import State
from tests.support.cases import BUNDLED, TEAPOT, chain, read_case, teapot_data
from tests.support.random_cases import random_case_with_choices
from tests.support.staff import staff_client

BELL = TEAPOT.with_name("harbour-bell.yaml")
WRITTEN = [TEAPOT, BELL, *(folder for folder in sorted(BUNDLED.iterdir()) if (folder / "cover.svg").exists())]


def joins(numbers, left, right):
    """The sums that players would look up, with these two cards side by side."""
    return {
        first_number + second_number
        for first, first_number in numbers.lines.get(left, ())
        for second, second_number in numbers.lines.get(right, ())
        if (first.colour, first.right) == (second.colour, second.left)
    }


def is_met(need, have):
    """`need` is as printed, such as "(card 5 or 2 × tea + conclusion 101)"."""
    return any(have.issuperset(way.split(" + ")) for way in need.strip("()").split(" or "))


def offered_on_paper(layout, state):
    """What a reader of nothing but the printed words may take, if they think of every word."""
    case, flaps = layout.case, layout.numbers.sums
    pages = [layout.page(key) for key in {INTRODUCTION, *state.held}]
    confronted = [lead for pair in state.shown for lead in layout.leads.for_showing(pair)]
    leads = [lead for page in pages for lead in page.leads]
    leads += [lead for link in state.links for lead in layout.leads.under_flap(link)]
    pointed = {lead.target for lead in leads if lead.kind != "unlock"}
    asked = list(map(layout.leads.for_word, keywords(case)))
    symbols = [symbol for number in state.drawn for symbol in case.card[number].symbols]
    have = {f"card {number}" for number in state.drawn} | {f"conclusion {flaps[one]}" for one in state.links}
    have |= {f"{count} × {symbol}" for symbol in symbols for count in range(1, symbols.count(symbol) + 1)}

    def may_take(lead):
        own = {"a lead to it"} if lead.target in pointed else set()
        if lead in asked and any(one.target == lead.target for one in confronted):
            own.add("the right confrontation")
        return all(is_met(need, have | own) for need in lead.needs.split(", ") if need)

    put_away = {number for page in pages for number in page.closes}
    return {lead.target for lead in leads + confronted + asked if may_take(lead)} - state.held - put_away


def with_every_free_move(layout, state, key):
    case = layout.case
    for left, right in permutations(layout.numbers.lines.keys() & state.drawn, 2):
        if key in (left, right) and joins(layout.numbers, left, right):
            state = play(case, state, Compare(left, right))
    for lock in case.locks.values():
        if lock.shown and state.held.issuperset(lock.shown):
            state = play(case, state, Show(*lock.shown))
    for lock in case.locks.values():
        if lock.word:
            state = play(case, state, Ask(lock.word[0]))
    return state


def play_on_paper(case, choose):
    layout = Layout(case, {})
    state = with_every_free_move(layout, State(), None)
    while True:
        offered = offered_on_paper(layout, state)
        assert offered == {*drawable(case, state), *openable(case, state)}
        if not offered:
            return state
        key = choose(offered, key=str)
        state = play(case, state, Draw(key) if isinstance(key, int) else Open(key))
        state = with_every_free_move(layout, state, key)


@pytest.mark.parametrize("path", WRITTEN, ids=lambda path: path.name)
def test_at_every_step_paper_offers_what_the_rules_do_until_the_case_is_solved(path):
    case = read_case(path)
    for choose in (min, max) if case.only_one else (min,):
        state = play_on_paper(case, choose)
        assert all(holds_evidence(state, question) for question in case.questions)
        assert case.only_one or (len(state.drawn), len(state.links)) == (len(case.cards), len(case.links))


def test_paper_offers_what_the_rules_do_in_random_cases():
    for seed in range(60):
        play_on_paper(random_case_with_choices(seed), min)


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
        ana = staff_client("ana", "Authors")
        draft = import_bundle(read_stream(BytesIO(yaml.safe_dump(data).encode())), user=ana.user)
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


@pytest.mark.parametrize(
    ("language", "needs"), [("fr", "carte 4, conclusion 101"), ("de", "Karte 4, Schluss 101")]
)
def test_locks_are_worded_in_the_cases_language(printed, language, needs):
    data = teapot_data() | {"language": language}
    next(card for card in data["cards"] if card["number"] == 10)["unlock"]["cards"] = [4]
    assert needs in words(printed(data, "cards").select_one(".back[data-number='10']"))


def test_rewording_a_case_moves_no_line_and_keeps_its_set(teapot):
    cards = tuple(replace(card, text="Other words.") for card in reversed(teapot.cards))
    links = tuple(replace(link, conclusion="Other words.") for link in teapot.links)
    edited = replace(teapot, slug="other", solution=Page(text="Other words."), cards=cards, links=links)
    assert number_lines(edited) == number_lines(teapot)
    assert Layout(edited, {}).set_mark == Layout(teapot, {}).set_mark


def test_a_new_link_leaves_the_others_alone_and_makes_a_new_set():
    case = chain(12, links=[{"id": str(n), "colour": "red", "cards": [n, n + 1]} for n in (1, 3, 5)])
    grown = replace(case, links=(*case.links, Link("new", "red", (7, 8))))
    assert number_lines(case).lines.items() < number_lines(grown).lines.items()
    assert Layout(grown, {}).set_mark != Layout(case, {}).set_mark


@pytest.mark.parametrize("count", [9, 10, 18, 25])
def test_only_links_join_in_a_crowded_colour(count):
    case = chain(
        30, links=[{"id": str(n), "colour": "red", "cards": [n, n + 1]} for n in range(1, count + 1)]
    )
    case = replace(case, cards=tuple(replace(card, marks=("red",)) for card in case.cards))
    numbers = number_lines(case)
    for left, right in combinations(case.card, 2):
        found = joins(numbers, left, right) | joins(numbers, right, left)
        assert found == {numbers.sums[one.id] for one in case.links_between(left, right)}


def bell_data():
    return yaml.safe_load(BELL.read_text(encoding="utf-8"))


def flaps_of(page):
    return {words(row.th): words(row.td) for row in page.select(".flaps tbody tr")}


@pytest.mark.parametrize(("part", "sheet"), [("cards", ".fronts, .back"), ("papers", ".leaf")])
def test_every_sheet_and_every_card_bears_the_set(printed, part, sheet):
    marks = {one.select_one(".set-mark").string for one in printed(bell_data(), part).select(sheet)}
    assert marks == {f"Set {Layout(read_case(BELL), {}).set_mark}"}


def test_the_printed_tables_lead_from_a_word_or_a_confrontation_to_its_card(printed):
    page = printed(bell_data(), "papers")
    flaps, worths = flaps_of(page), {}
    for table in page.select(".worths"):
        columns = zip(*(words(row).split()[-18:] for row in table.select("tr")), strict=True)
        worths |= {letter: list(map(int, numbers)) for letter, *numbers in columns}
    numbers = {
        int(one.dt.text): [int(dd.text) for dd in one("dd")] for one in page.select(".show-numbers div")
    }

    def ask(word):
        total = sum(worths[letter][place % 4] for place, letter in enumerate(word))
        flap = next(
            (words(row.td) for row in page.select(".word-flap") if str(total) in row.th.text.split()), ""
        )
        return flap.partition(f"{total}: {word[0]}, {len(word)} ")[2]

    def show(card, person):
        return flaps.get(f"Confrontation {numbers[card][0] + numbers[person][1]}")

    assert ask("BELFRY").endswith("6 Card 6 Needs card 2")
    assert [bool(ask(word)) for word in ("TOWER", "WROTE", "QUAY")] == [True, False, False]
    hits = {(card, person): show(card, person) for card in numbers for person in (1, 3) if show(card, person)}
    assert hits == {(2, 1): "7 Hear him out"}
    assert flaps["Card 1, after a miss"] == "“Never saw it in my life.”"


def test_no_miss_has_the_sum_of_a_hit_in_a_large_deck():
    hits = {Shown(number, number + 50) for number in range(1, 21)}
    locks = {pair.card + 75: Lock(shown=pair) for pair in hits}
    case = chain(100)
    cards = tuple(replace(card, kind="person", unlock=locks.get(card.number)) for card in case.cards)
    numbers = ShowNumbers(replace(case, cards=cards))
    flaps = set(map(numbers.sum_of, hits))
    assert {pair for pair in permutations(case.card, 2) if numbers.sum_of(Shown(*pair)) in flaps} == hits
    assert len(flaps) == len(hits)


def test_codes_accents_and_other_scripts_can_be_asked(teapot):
    card = replace(teapot.card[10], unlock=Lock(word=("472", "The Müller", "башня")))
    case = replace(teapot, cards=(card,), introduction=Page(text="Дом"))
    totals = {keyword.total for keyword in keywords(case)[10]}
    assert totals == set(map(word_sum, ["472", "muller", "mueller", "Башня"]))
    assert word_sum("274") not in totals
    assert set("башнядом") <= set(alphabet(case))


def test_nothing_in_plain_sight_tells_a_word_a_pair_the_cast_or_the_ending(printed):
    page = printed(bell_data(), "papers")
    backs = [words(back.select_one(".back-lock")) for back in page.select(".back")]
    assert backs[3:] == [
        "Taking this closes others",
        "Taking this closes others",
        "Needs the right word",
        "Needs the right confrontation",
        "Needs (card 5 or 2 × tea + conclusion 101)",
    ]
    quay = page.select_one(".front[data-number='2']")
    assert [words(lead) for lead in quay.select(".lead")] == [
        "3 The galley",
        "4 Take the ferry Taking this closes others",
        "5 Take the cliff path Taking this closes others",
    ]
    assert words(page.select_one(".front[data-number='4'] .closes")) == "Put card 5 away unread."
    assert [one.text for one in page.select(".option")] == ["the cook", "the Captain", "the diver"]
    for covered in page.select("#measured, .folded tbody, .flaps tbody td"):
        covered.decompose()
    assert not re.search("tower|belfry|Hear him|Tam|Orr|knot|never left|You, Captain", words(page.main))


def test_the_ending_is_lifted_a_scene_at_a_time(printed):
    page = printed(bell_data(), "papers")
    assert "Captain" not in words(page.select_one(".solution"))
    assert list(flaps_of(page).items())[-4:] == [
        ("Scene 2", "The bell never left the harbour."),
        ("Question 2", "Where is it? In the tower."),
        ("Scene 3", "“You, Captain.”"),
        (
            "Question 1",
            "Who took the bell? the Captain The rope was tied with his knot. card 2, card 7 "
            "He rowed out at low water. card 8, Document A",
        ),
    ]
