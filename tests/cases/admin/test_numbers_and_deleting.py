import pytest

from casefiles.cases.numbering import renumber
from casefiles.checker.report import check_case
from tests.cases.admin.filling import Tab, page_of, saved, url, words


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
    Tab(author, page_of(draft.cards.get(number=4))).save(number="44")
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
