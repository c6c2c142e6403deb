"""The whole case on one page, and writing one card after another."""

import pytest

from casefiles.cases.reading_order import page_order
from casefiles.rules import case as rules
from tests.cases.admin.filling import Tab, owned_chain, page_of, saved, soup, url
from tests.support.staff import staff_client


def passages(author, draft):
    return soup(author.get(url("case_proofread", draft.pk))).select(".passage")


def correct(author, draft, key, seen, text):
    return author.post(url("case_proofread", draft.pk), {"key": key, "seen": seen, "text": text}).json()


def test_pages_come_nearest_first_whatever_their_numbers():
    def leads(*targets):
        return tuple(rules.Action("go", target, "Go") for target in targets)

    ways = {9: (1,), 5: (9,), 1: (), 2: (), 7: (2,), 3: (4,), 4: (3,)}
    cards = tuple(
        rules.Card(number=number, title="", actions=leads(*on)) for number, on in sorted(ways.items())
    )
    case = rules.Case(slug="a", title="A", introduction=rules.Page(actions=leads(9, 5)), cards=cards)
    assert page_order(case) == ["introduction", 9, 5, 1, 7, 2, 3, 4]


def test_every_text_on_the_page_can_be_saved_and_is_shown_again(author, bell):
    before = passages(author, bell)
    assert {"Title", "Text", "Conclusion", "Question", "Reasoning", "Scene"} <= {
        one["data-name"] for one in before
    }
    for place, one in enumerate(before):
        assert "refusal" not in correct(author, bell, one["data-key"], one["data-text"], f"<i>{place}")
    assert [one.div.text.strip() for one in passages(author, bell)] == [f"<i>{n}" for n in range(len(before))]


def test_a_text_changed_in_another_tab_is_not_overwritten(author, draft):
    card = draft.cards.first()
    key = f"card-{card.pk}-text-"
    Tab(author, page_of(card)).save(text="Theirs")
    reply = correct(author, draft, key, card.text, "Mine")
    assert "changed elsewhere" in reply["refusal"]
    assert reply["text"] == saved(draft).card[card.number].text == "Theirs"
    editor = Tab(author, page_of(card))
    for _twice in range(2):
        assert correct(author, draft, key, "Theirs", "*Mine*")["html"] == "<p><em>Mine</em></p>\n"
    assert "changed in another tab" in editor.refusal(text="Theirs again")


@pytest.mark.parametrize(
    ("key", "text", "reason"),
    [
        ("card-{card}-title-", "x" * 201, "at most 200"),
        ("card-{card}-number-", "4", "replaced or deleted"),
        ("card-{card}-text-3", "New", "replaced or deleted"),
        ("card-{other}-title-", "New", "replaced or deleted"),
        ("case-{other_case}-cover_text-", "New", "replaced or deleted"),
        ("nonsense", "New", "replaced or deleted"),
    ],
)
def test_a_bad_correction_changes_nothing(author, draft, key, text, reason):
    other = owned_chain(staff_client("bea", "Authors"), 1)
    before = saved(draft), saved(other)
    key = key.format(card=draft.cards.first().pk, other=other.cards.get().pk, other_case=other.pk)
    assert reason in correct(author, draft, key, "", text)["refusal"]
    assert (saved(draft), saved(other)) == before


def test_save_and_open_the_next_goes_round_the_unwritten_pages(author):
    draft = owned_chain(author, 3)
    draft.cards.filter(number=1).update(text="")
    tab = Tab(author, page_of(draft.cards.get(number=2)))
    tab.add_row("actions", kind="open", target="new", label="Read it", new_title="A letter")
    tab.add_row("actions", kind="go", target="new", label="Go down", new_title="The cellar").save(_next="")
    opened = []
    while tab.response.url != page_of(draft):
        tab = Tab(author, tab.response.url)
        opened.append(tab.values["title"])
        tab.save(text="Written", _next="")
    assert opened == ["The cellar", "A letter", draft.cards.get(number=1).title]
