"""A tester's link, from making it to revoking it."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from casefiles.cases import numbering
from casefiles.cases.models import Case, Comment
from casefiles.frame.limits import MAX_COMMENT_LENGTH
from casefiles.play.models import Game, Result
from casefiles.play.playtests import remove_old_playtests
from tests.cases.admin.filling import owned_chain, page_of, url
from tests.support.staff import staff_client
from tests.support.table import Seat, notice, soup, words


@pytest.fixture
def author(db):
    return staff_client("ana", "Authors")


@pytest.fixture
def draft(author):
    draft = owned_chain(author, 3)
    Case.objects.update(published=None)
    draft.cards.filter(number=1).update(title="The shed", text="Only in the draft")
    return draft


@pytest.fixture
def link(author, draft):
    page = soup(author.post(url("case_testers", draft.pk), {"name": "Book club"}, follow=True))
    return page.select_one(".tester-link")["href"]


@pytest.fixture
def tester(link):
    client = Client()
    return Seat(client.post(link, {"start": "1", "team": "Owls"}).url, client)


def said(author, address):
    return [words(one) for one in soup(author.get(address)).select(".comments li")]


def test_it_plays_the_draft_and_stays_out_of_the_scores(tester):
    tester.play("draw 1")
    assert "Only in the draft" in words(tester.page())
    tester.finish()
    assert tester.game.playtest
    assert not Result.objects.exists()


def test_its_page_says_that_the_draft_has_words_to_ask_for(draft, link):
    assert "by asking" not in Client().get(link).text
    draft.cards.filter(number=3).update(unlock_words=["tower"])
    assert "by asking" in Client().get(link).text


def test_a_comment_arrives_beside_its_card_with_its_count(author, draft, tester):
    tester.play("draw 1; draw 2")
    for _twice in range(2):
        page = tester.post("comment", about=1, text="A <b>typo</b>")
    assert words(page.select_one("#comments")) == "1. The shed Sent A <b>typo</b>"
    (comment,) = said(author, page_of(draft.cards.get(number=1)))
    assert comment.startswith("A <b>typo</b> Owls, Book club , at count 2")
    assert said(author, page_of(draft.cards.get(number=2))) == []
    tester.post("comment", about="introduction", text="Slow start")
    assert "Slow start" in said(author, url("introduction_change", draft.pk))[0]


def test_comments_follow_a_card_that_is_renumbered_during_the_game(author, draft, tester):
    shed = draft.cards.get(number=1)
    tester.play("draw 1").post("comment", about=1, text="Before")
    numbering.move_card(draft, 1, 3)
    tester.post("comment", about=1, text="After")
    assert [one.text for one in shed.comments.all()] == ["Before", "After"]
    assert "(on “1. The shed”)" in said(author, page_of(shed))[1]


def test_comments_outlast_their_game_and_their_card(author, draft, tester):
    tester.play("draw 1").post("comment", about=1, text="Before")
    draft.cards.get(number=1).delete()
    tester.post("comment", about=1, text="After")
    Game.objects.update(played_at=timezone.now() - timedelta(days=31))
    remove_old_playtests()
    assert not Game.objects.exists()
    assert [one.split()[0] for one in said(author, url("case_testers", draft.pk))] == ["Before", "After"]


def test_a_comment_is_marked_done_reopened_and_cleared(author, draft, tester):
    for text in ("One", "Two"):
        tester.post("comment", about="", text=text)
    first, second = Comment.objects.all()
    for comment, done in ((first, "1"), (second, "1"), (second, "0")):
        author.post(url("case_mark_comment", draft.pk, comment.pk), {"done": done})
    assert "(1 comment)" in author.get(page_of(draft)).text
    author.post(url("case_clear_comments", draft.pk))
    assert list(Comment.objects.all()) == [second]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"about": 2, "text": "Peeking"}, "has not been drawn"),
        ({"about": "solution", "text": "Peeking"}, "has not been drawn"),
        ({"about": "", "text": " "}, "Write your comment first"),
        ({"about": "", "text": "x" * (MAX_COMMENT_LENGTH + 1)}, "characters long at most"),
    ],
)
def test_a_bad_comment_is_declined(tester, fields, reason):
    assert reason in notice(tester.post("comment", **fields))
    assert not Comment.objects.exists()


def test_only_pages_that_were_read_are_offered(tester):
    offered = tester.play("draw 1").page().select("#subjects option")
    assert [one["value"] for one in offered] == ["", "introduction", "1"]


def test_each_seat_answers_three_questions_at_the_end(author, draft, tester):
    phone = tester.join("Bo")
    assert not tester.page().select("#closing-questions form")
    assert "for the end" in notice(tester.post("closing-answer", about="fair", text="Yes"))
    assert len(tester.finish().select("#closing-questions form")) == 3
    tester.post("closing-answer", about="fair", text="Ye")
    tester.post("closing-answer", about="fair", text="Yes, quite", seen="Ye")
    assert "Yes, quite" not in str(phone.post("closing-answer", about="fair", text="No"))
    answers = said(author, url("case_testers", draft.pk))
    assert [one.partition(" Owls")[0] for one in answers] == ["Yes, quite", "No Bo,"]


def test_comments_move_with_a_player_to_a_new_device(tester):
    tester.join("Bo").post("comment", about="", text="From the old phone")
    tester.post("players/hand-over", player=tester.game.seats.get(name="Bo").pk)
    assert "From the old phone" in words(tester.join("Bo").page().select_one("#comments"))


def test_an_ordinary_game_takes_no_comments(teapot_draft):
    table = Seat.start(teapot_draft.slug)
    assert not table.page("?tab=comments").select("[data-comment-on], #commenting")
    assert "Only a game from a tester’s link" in notice(table.post("comment", about="", text="Hello"))


def test_revoking_ends_every_way_into_the_draft(author, draft, link, tester):
    phone = tester.join("Bo")
    tester.post("comment", about="", text="Kept")
    other = Seat(Client().post(f"/testing/{draft.invitations.create().secret}/").url)
    revoke = url("case_revoke", draft.pk, draft.invitations.first().pk)
    assert "1 game" in author.get(revoke).text
    assert tester.get().status_code == 200
    author.post(revoke)
    closed = [Client().get(link), Client().post(link), tester.get(), phone.get("pages/introduction/")]
    assert [response.status_code for response in closed] == [404] * 4
    assert other.get().status_code == 200
    assert Comment.objects.get().text == "Kept"


def test_deleting_the_case_ends_its_testers_games(draft, tester):
    draft.delete()
    assert tester.get().status_code == 404
