import pytest

from tests.cases.admin.filling import Tab, new, page_of, saved, url, words

NOTICED = "changed in another tab"


def test_a_stale_save_is_noticed_keeps_the_text_and_can_be_repeated(author, draft):
    first, second = (Tab(author, page_of(draft.cards.first())) for _ in range(2))
    first.save(text="From the first tab.")
    assert NOTICED in second.refusal(text="From the second tab.")
    assert saved(draft).card[1].text == "From the first tab."
    assert "From the first tab." in words(second.response, ".other-version")
    second.save()
    assert saved(draft).card[1].text == "From the second tab."


def test_rows_changed_elsewhere_are_noticed_and_neither_lost_nor_doubled(author, draft):
    first, second = (Tab(author, page_of(draft.cards.first())) for _ in range(2))
    first.save(**{"actions-0-DELETE": "on"})
    assert NOTICED in second.refusal(**{"actions-0-label": "Unroll the plan", "actions-3-DELETE": "on"})
    second.save()
    actions = saved(draft).card[1].actions
    assert ([one.target for one in actions], actions[0].label) == (["A", 4, 2], "Unroll the plan")


def test_a_change_that_did_not_come_through_a_form_is_noticed(author, draft):
    tab = Tab(author, page_of(draft.questions.first()))
    draft.questions.first().evidence.get().cards.clear()
    assert NOTICED in tab.refusal()


def test_tabs_on_different_pages_do_not_get_in_each_others_way(author, draft):
    details, solution = Tab(author, page_of(draft)), Tab(author, url("solution_change", draft.pk))
    solution.save(solution_text="The cook.")
    details.save(title="The Hot Teapot")
    assert (saved(draft).title, saved(draft).solution.text) == ("The Hot Teapot", "The cook.")


def test_text_for_a_card_that_has_been_deleted_is_handed_back(author, draft):
    tab = Tab(author, page_of(draft.cards.first()))
    draft.cards.first().delete()
    response = author.post(tab.address, {**tab.values, "text": "An hour’s <work>."})
    assert response.status_code == 404
    assert "An hour’s <work>." in words(response, "textarea")


@pytest.mark.parametrize(
    ("mine", "labels"),
    [
        ({}, ["The pot", "The album", "Try the cellar"]),
        ({"actions-1-label": "The stamps"}, ["The stamps", "The pot", "Try the cellar"]),
    ],
)
def test_the_other_versions_actions_are_shown_and_outlast_saving_again(author, draft, mine, labels):
    first, second = (Tab(author, page_of(draft.cards.get(number=7))) for _ in range(2))
    first.add_row("actions", kind="go", target="new", label="Try the cellar")
    first.save(title="The den", **{"actions-0-label": "The pot"})
    assert NOTICED in second.refusal(text="Dust everywhere.", **mine)
    assert "Go to a place · 13. Try the cellar · Try the cellar" in words(second.response, ".other-version")
    second.save()
    card = saved(draft).card[7]
    assert (card.title, card.text) == ("The den", "Dust everywhere.")
    assert [one.label for one in card.actions] == labels


def test_a_double_click_acts_once_and_says_so_twice(author, draft):
    def twice(address, values):
        values = {"csrfmiddlewaretoken": "one showing", **values}
        replies = [author.post(address, values, follow=True) for _ in range(2)]
        assert replies[0].redirect_chain == replies[1].redirect_chain != []
        assert words(replies[0], ".success") == words(replies[1], ".success") != ""

    question, card = Tab(author, new("question", draft)), Tab(author, page_of(draft.cards.first()))
    twice(question.address, {**question.values, "text": "Why?"})
    twice(card.address, {**card.values, "text": "Once."})
    twice(url("case_renumber", draft.pk), {"card": draft.cards.get(number=6).pk, "number": 9})
    twice(url("card_delete", draft.cards.get(number=8).pk), {"post": "yes"})
    twice(url("case_duplicate", draft.pk), {})
    twice(url("case_add"), {"title": "The Wet Hat", "language": "en"})
    case = saved(draft)
    assert (len(case.questions), case.card[1].text, case.card[9].title) == (4, "Once.", "The album")
    assert sorted(author.user.owned_cases.values_list("slug", flat=True)) == [
        "cold-teapot",
        "cold-teapot-copy",
        "the-wet-hat",
    ]
