import pytest

from casefiles.cases.numbering import renumber
from casefiles.checker.report import check_case
from tests.cases.admin.filling import Tab, new, page_of, saved, soup, url, words


def agree(author, address, review, **changes):
    """Send the list of rewordings as it is ticked."""
    values = {}
    for one in soup(review).select(".sheet-of-paper input"):
        if one["type"] == "hidden" or one.has_attr("checked"):
            values.setdefault(one["name"], []).append(one["value"])
    return author.post(address, {**values, **changes})


def by_title(case):
    """Every reference in the case, with titles in the place of numbers."""

    def name(key):
        return getattr(case.pages[key], "title", key)

    return (
        {name(key): [name(one.target) for one in page.actions] for key, page in case.pages.items()},
        {name(number): [name(one) for one in lock.cards] for number, lock in case.locks.items()},
        [[name(one) for one in link.cards] for link in case.links],
        [{name(one) for one in question.evidence[0].cards} for question in case.questions],
    )


@pytest.mark.parametrize(("to", "nine"), [(40, "A thumbprint"), (9, "The album")])
def test_moving_or_swapping_keeps_every_reference(author, draft, to, nine):
    album = draft.cards.get(number=6)
    draft.cards.get(number=8).conditions.create(needs_card=album)
    before = by_title(saved(draft))
    author.post(url("case_renumber", draft.pk), {"card": album.pk, "number": to})
    case = saved(draft)
    assert (case.card[to].title, case.card[9].title, by_title(case)) == ("The album", nine, before)


def test_shuffling_keeps_the_numbers_the_references_and_par(author, draft):
    before = saved(draft)
    author.post(url("case_renumber", draft.pk), {"shuffle": "1"})
    case = saved(draft)
    assert case.card.keys() == before.card.keys()
    assert [card.title for card in case.cards] != [card.title for card in before.cards]
    assert by_title(case) == by_title(before)
    assert check_case(case).par.as_data() == {"questions": [5, 3, 5], "all": 7}


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("**Draw card 4**, then Card 9.", "**Draw card 9**, then Card 4."),
        ("See cards 4, 7, and 9.", "See cards 9, 7, and 4."),
        ("Les cartes 4 et 9, la carte\u00a04; Karte 9", "Les cartes 9 et 4, la carte\u00a09; Karte 4"),
        (
            "Card 4, 9 men, a postcard 4 inches wide, card 49",
            "Card 9, 9 men, a postcard 4 inches wide, card 49",
        ),
    ],
)
def test_numbers_written_out_follow_their_cards(draft, written, expected):
    draft.solution_text = written
    draft.save()
    draft.questions.update(hints=[written])
    draft.actions.update(label=written)
    renumber(draft, {4: 9, 9: 4})
    case = saved(draft)
    assert {case.solution.text, case.questions[0].hints[0], case.card[1].actions[0].label} == {expected}


def test_a_number_changed_on_the_cards_own_page_is_followed_too(author, draft):
    draft.links.update(conclusion="It matches card 4.")
    (tab := Tab(author, page_of(draft.cards.get(number=4)))).save(number="44")
    agree(author, tab.response.url, author.get(tab.response.url))
    link = saved(draft).links[0]
    assert (link.cards, link.conclusion) == ((9, 44), "It matches card 44.")


def test_deleting_a_card_first_shows_what_points_to_it(author, draft):
    address = url("card_delete", draft.cards.get(number=9).pk)
    shown = words(author.get(address))
    assert "Card “7. The study” leads here with “The teapot”" in shown
    assert "Link “print” joins this card" in shown
    assert "Card “10. Voss, confronted” needs the link “print” to unlock" in shown
    assert "Question “Who took the stamp?” lists the link “print” as evidence" in shown
    assert 9 in saved(draft).card
    assert author.post(address, {"post": "yes"}).url == page_of(draft)
    case = saved(draft)
    assert (9 in case.card, case.links, len(case.card[7].actions)) == (False, (), 1)


def test_a_case_is_deleted_whole_but_never_through_one_of_its_own_pages(author, draft):
    assert author.post(url("cover_delete", draft.pk), {"post": "yes"}).status_code == 403
    edition = draft.published
    assert author.post(url("case_delete", draft.pk), {"post": "yes"}).url == url("case_changelist")
    edition.refresh_from_db()
    assert (edition.case, draft.cards.count()) == (None, 0)


def test_each_rewording_is_shown_in_its_sentence_and_made_only_if_ticked(author, draft):
    text = "His calling card 2 days ago. See card #2, card **2** and cards 2–4. Cards 1–12 are all."
    draft.cards.filter(number=1).update(title="After card 2", text=text)
    draft.questions.filter(position=1).update(hints=["Not card 2."])
    address, before = url("case_renumber", draft.pk), saved(draft)
    review = author.post(address, {"card": draft.cards.get(number=2).pk, "number": 12})
    assert saved(draft) == before
    boxes = soup(review).select("[name=reword]")
    assert [one.has_attr("checked") for one in boxes] == [True, False, True, True, True, True]
    assert "His calling card 2 12 days ago." in words(review, ".rewordings label")
    agree(author, address, review, reword=[one["value"] for one in boxes[:-1] if one.has_attr("checked")])
    case = saved(draft)
    assert (case.card[1].title, case.card[12].title) == ("After card 12", "Edith Ash")
    assert case.card[1].text == text.replace("#2", "#12").replace("**2", "**12").replace("2–4", "3, 4, 12")
    assert case.questions[0].hints == ("Not card 2.",)


def test_a_shuffle_is_made_as_it_was_shown_unless_a_text_has_changed(author, draft):
    draft.links.update(conclusion=" ".join(f"card {number}" for number in range(1, 13)))
    address, before = url("case_renumber", draft.pk), saved(draft)
    review = author.post(address, {"shuffle": "1"})
    draft.links.update(conclusion=f"So: {before.links[0].conclusion}")
    again = agree(author, address, review)
    assert "nothing has been changed" in words(again, ".messagelist")
    assert saved(draft).cards == before.cards
    agree(author, address, again)
    case = saved(draft)
    cited = [case.card[int(word)].title for word in case.links[0].conclusion.split() if word.isdecimal()]
    assert cited == [card.title for card in before.cards]
    assert [one.text for one in soup(review).select("ins")] == [one.text for one in soup(again).select("ins")]


def test_a_documents_new_letter_is_followed_in_the_same_way(author, draft):
    draft.links.update(conclusion="A look at document A.")
    (tab := Tab(author, page_of(draft.documents.get()))).save(letter="c")
    agree(author, tab.response.url, author.get(tab.response.url))
    assert saved(draft).links[0].conclusion == "A look at document C."


def test_a_cited_card_is_deleted_knowingly_and_its_number_is_not_used_again(author, draft):
    draft.cards.filter(number=8).update(text="She was in the kitchen (card 5) at ten.")
    address = url("card_delete", draft.cards.get(number=5).pk)
    shown = words(author.get(address))
    assert "says “She was in the kitchen (card 5) at ten.”" in shown
    assert (
        "“3. The caddy” needs 3 × tea, which this card shows. The other cards show 2, which is too few"
        in shown
    )
    author.post(address, {"post": "yes"})
    tab = Tab(author, new("card", draft)).add_row("actions", kind="go", target="new", label="On")
    tab.save(title="New")
    assert [card.number for card in saved(draft).cards[3:]] == [4, *range(6, 15)]
    assert "mentions card 5, which does not exist" in words(author.get(page_of(draft)), "#problems")
