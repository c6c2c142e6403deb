from casefiles.cases.copies import restore
from tests.cases.admin.filling import Tab, page_of, saved, url, words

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


def test_text_for_a_card_that_has_been_replaced_is_handed_back(author, draft):
    tab = Tab(author, page_of(draft.cards.first()))
    restore(draft, draft.published)
    response = author.post(tab.address, {**tab.values, "text": "An hour’s <work>."})
    assert response.status_code == 404
    assert "An hour’s <work>." in words(response, "textarea")
