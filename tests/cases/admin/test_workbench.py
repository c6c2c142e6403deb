import re

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from casefiles.cases.case_map import case_map
from casefiles.cases.models import Case
from casefiles.checker.report import check_case
from tests.cases.admin.filling import Tab, owned_chain, page_of, saved, soup, url, words
from tests.support.cases import chain


def test_cards_are_listed_with_words_symbols_and_what_leads_to_them(author, draft):
    rows = [row.get_text(" ").split() for row in soup(author.get(page_of(draft))).select("#cards tbody tr")]
    assert " ".join(rows[4]) == "5 The kitchen 10 tea A"
    assert " ".join(rows[2]) == "3 The caddy 11 needs 3 × tea"


def test_par_comes_with_a_shortest_route(author, draft):
    routes = soup(author.get(page_of(draft))).select(".route")
    assert [one.summary.text for one in routes][1::2] == ["Par: 3 cards", "Par for all together: 7 cards"]
    assert [step.text for step in routes[1].select("a")] == ["1", "A", "7", "6"]


def test_each_problem_has_a_fix_and_leads_to_its_place(author, draft):
    draft.cards.get(number=8).ways_in.all().delete()
    draft.cards.update(marks=[])
    draft.questions.last().evidence.all().delete()
    Case.objects.update(solution_text="")
    problems = soup(author.get(page_of(draft))).select("#problems li")
    assert [(one.select_one(".badge").text, one.a["href"]) for one in problems] == [
        ("error", url("solution_change", draft.pk)),
        ("error", page_of(draft.cards.get(number=8))),
        ("warning", page_of(draft.links.get())),
        ("warning", page_of(draft.questions.last())),
    ]
    assert all(one.select_one(".fix").text for one in problems)
    assert "no action leads to it" in words(author.get(page_of(draft.cards.get(number=8))), ".beside")


def test_the_number_of_queries_does_not_grow_with_the_cards(author):
    def queries(address):
        Case.objects.update(licence=address)
        with CaptureQueriesContext(connection) as captured:
            assert author.get(address).status_code == 200
        return len(captured)

    small, large = (owned_chain(author, cards, slug=f"chain-{cards}") for cards in (3, 90))
    assert queries(page_of(small)) == queries(page_of(large))
    assert queries(page_of(small.cards.first())) == queries(page_of(large.cards.first()))


def test_only_the_page_with_the_map_may_run_webassembly(author, draft):
    pages = [page_of(draft), page_of(draft.cards.first()), url("case_changelist")]
    assert ["wasm" in author.get(one)["Content-Security-Policy"] for one in pages] == [True, False, False]


def test_the_map_marks_routes_locks_and_links(teapot):
    drawn = case_map(teapot, check_case(teapot).par.all.route, played=[1, 2], urls={4: "/four"})
    place = {one.key: one for one in drawn.places}
    assert {key for key in place if place[key].shortest} == {1, "A", 3, 4, 5, 6, 7, 9}
    assert (place[2].step, place[4].url, place[9].unlocks, place[9].joins) == (2, "/four", (3, 10), (4,))
    assert 'map_5 -> map_3 [class="map-lock map-shortest"]' in drawn.dot
    assert 'map_9 -> map_4 [class="map-link map-green"' in drawn.dot


def test_a_large_map_gives_every_page_a_place_of_its_own():
    def positions(case):
        return re.findall(r'pos="(.*?)"', case_map(case).dot)

    assert len(set(positions(chain(120, documents=[{"letter": "A"}])))) == 122
    assert positions(chain(56)) == []


def test_a_title_cannot_leave_its_label():
    case = chain(cards=1, documents=[{"letter": "A", "title": '\\"&lt;\n]'}])
    assert 'label="A · \\\\\\"&amp;lt; ]"' in case_map(case).dot


def publish(author, draft, audience="listed"):
    response = author.post(url("case_publish", draft.pk), {"audience": audience})
    draft.refresh_from_db()
    return response


def test_errors_block_publishing_and_warnings_do_not(author, draft):
    draft.cards.filter(number=5).update(text="")
    assert "Card 5 has no text" in words(publish(author, draft, "unlisted"))
    assert (draft.published.number, draft.unlisted) == (1, False)
    draft.cards.update(text="Rewritten.", marks=[])
    assert "changed since" in words(author.get(page_of(draft)), ".figures")
    assert "is given away" in words(author.get(url("case_publish", draft.pk)))
    publish(author, draft)
    assert draft.published.number == 2
    assert "changed since" not in words(author.get(page_of(draft)), ".figures")


def test_an_unlisted_case_starts_only_from_its_current_secret_link(author, draft):
    def link():
        return soup(author.get(page_of(draft))).select_one("#players-link")["href"]

    player = Client()
    publish(author, draft, "unlisted")
    first = link()
    assert (player.get(first).status_code, player.get("/cases/cold-teapot/").status_code) == (200, 404)
    assert b"Cold Teapot" not in player.get("/").content
    author.post(url("case_change_secret", draft.pk))
    assert (player.get(first).status_code, player.get(link()).status_code) == (404, 200)
    publish(author, draft)
    assert b"Cold Teapot" in player.get("/").content


def test_taking_a_case_off_the_shelf_leaves_its_games_running(author, draft):
    player = Client()
    table = player.post("/cases/cold-teapot/", {"start": "1"}).url
    assert "Nothing was done" in words(
        author.get(url("case_withdraw", draft.pk), follow=True), ".messagelist"
    )
    assert Case.objects.get().published
    author.post(url("case_withdraw", draft.pk))
    assert (player.get("/cases/cold-teapot/").status_code, player.get(table).status_code) == (404, 200)


def test_an_earlier_edition_is_restored_and_that_can_be_undone(author, draft, teapot):
    first = draft.published
    Tab(author, page_of(draft)).save(slug="renamed")
    draft.cards.filter(number=5).update(text="Second edition.")
    publish(author, draft := Case.objects.get())
    draft.cards.filter(number=5).update(text="Unpublished.")
    Case.objects.create(slug="cold-teapot", title="Somebody else’s")
    assert "Restore edition 1" in words(author.get(url("case_restore", draft.pk, first.pk)))
    response = author.post(url("case_restore", draft.pk, first.pk), follow=True)
    draft.refresh_from_db()
    assert (saved(draft).cards, draft.slug, draft.published.number) == (teapot.cards, "renamed", 2)
    author.post(soup(response).select_one(".messagelist a")["href"])
    assert saved(draft).card[5].text == "Unpublished."


def test_a_duplicate_is_an_unpublished_draft_of_its_own(author, draft, teapot):
    for _ in range(2):
        author.post(url("case_duplicate", draft.pk))
    copy = Case.objects.get(slug="cold-teapot-copy-2")
    assert (copy.owner, copy.published, copy.title) == (author.user, None, "The Cold Teapot (copy)")
    assert copy.secret != draft.secret
    assert saved(copy).cards == saved(draft).cards == teapot.cards
