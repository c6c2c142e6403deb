import re

import pytest

from casefiles.cases.draft_reader import read_draft
from casefiles.cases.editions import publish
from casefiles.rules.verdicts import propose
from casefiles.scores.statistics import spread_of
from tests.support.cases import chain_data, publish_data, teapot_data
from tests.support.scores import PERFECT, SHORTEST, played, spoilers_in, texts
from tests.support.staff import staff_client
from tests.support.table import soup

CHARTS = "/host/cases/cold-teapot/charts/"


@pytest.fixture
def games(teapot_draft):
    played(teapot_draft, PERFECT, browser="same")
    played(
        teapot_draft, f"{SHORTEST}; draw 2; draw 8; answer 1 Voss; answer 2 Hot air; finish; judge 2 right"
    )
    played(teapot_draft, "draw 1; answer 1 Édith!; answer 2 hot air; finish; judge 2 right")
    played(teapot_draft, "draw 1; answer 1 edith; @Ann answer 1 the cook; finish")
    played(teapot_draft, "@Bob answer 1 EDITH; finish")
    for options in ({"playtest": True}, {"relaxed": True}, {"sealed": True}, {"browser": "same"}):
        played(teapot_draft, "draw 1; draw 11; answer 1 Dunn; finish", **options)


def test_the_charts_count_scored_first_games(games, author):
    page = author.get(CHARTS)
    assert texts(page, "#spread tbody tr") == ["0 2", "5 1", "8 1", "15 1"]
    assert texts(page, "#spread-summary") == ["5 tables have played. The median score is 5 out of 15."]
    assert len(texts(page, ".histogram rect")) == 4
    assert texts(page, "#success li")[:3] == [
        "1–8 cards 1 of 4 right",
        "9–10 cards 1 of 1 right",
        "11+ cards 0 of 0 right",
    ]
    assert texts(page, "#success .panels .aside")[2] == "Right in all: 1 of 5. No answer: 4."
    assert [line.lower() for line in texts(page, ".answers.wrong li")] == [
        "edith × 3 accept",
        "the cook × 1 accept",
    ]
    assert [line.lower() for line in texts(page, ".answers:not(.wrong) li")] == ["hot air × 2 accept"]
    assert texts(page, ".cardlets b") == ["10", "11", "12"]
    assert texts(page, ".named li")[0] == "2 Edith Ash 1 of 5"
    assert texts(author.get(f"{CHARTS}?replays=1"), ".cardlets b") == ["10", "12"]


def test_a_host_sees_scores_at_once_but_answers_only_after_agreeing(games, host, teapot_draft):
    page = host.get(CHARTS)
    assert texts(page, "#success h3")[0] == "Question 1"
    assert spoilers_in(page) == texts(page, "#answers, #cards") == []
    page = host.post(CHARTS, {"spoilers": ""}, follow=True)
    assert len(texts(page, ".answers li")) == 3
    assert texts(page, ".answers form") == []
    assert accept(host, teapot_draft, phrase="hot air").status_code == 404


def test_no_locale_puts_a_comma_in_a_drawing(games, author):
    table = played(author.user.owned_cases.get(), PERFECT)
    for language in ("de", "fr"):
        for path in (CHARTS, f"{table.url}debrief/"):
            shapes = soup(author.get(path, headers={"Accept-Language": language})).select("svg:not(.icon) *")
            values = [
                str(value) for shape in shapes for name, value in shape.attrs.items() if name != "class"
            ]
            assert len(values) > 50
            assert not [value for value in values if re.search(r"\d[,\u202f\xa0]\d", value)]


def test_only_the_commonest_answers_to_each_question_are_listed(teapot_draft, author):
    for word in "ggfedcba":
        played(teapot_draft, f"answer 1 {word}; answer 2 z; finish")
    assert texts(author.get(CHARTS), ".answers q") == list("gabcdz")


def test_many_possible_scores_are_grouped():
    columns = spread_of([0, 3, 4, 100], 100).columns
    assert [(one.scores, one.games) for one in columns if one.games] == [("0–3", 2), ("4–7", 1), ("100", 1)]
    assert [one.games for one in spread_of([0], 0).columns] == [1]


def test_changed_questions_get_charts_of_their_own(teapot_draft):
    played(teapot_draft, "answer 2 magic; finish")
    data = teapot_data()
    data["questions"].reverse()
    data["questions"][2]["text"] = "Who is the thief?"
    played(publish_data(data), "answer 1 a hat; finish")
    author = staff_client("agatha", "Authors")
    author.user.owned_cases.add(teapot_draft)
    newer, older = (
        author.get(CHARTS + link["href"]) for link in soup(author.get(CHARTS)).select(".choices a")
    )
    assert (texts(newer, ".answers q"), texts(older, ".answers q")) == (["a hat"], ["magic"])
    assert "no longer has a question" in texts(older, "#answers .panels > div")[0]


def test_a_new_card_is_not_counted_as_undrawn_by_earlier_games(db, host):
    played(publish_data(chain_data(2)), "draw 1; draw 2; finish")
    played(publish_data(chain_data(3)), "draw 1; finish")
    page = host.post("/host/cases/chain/charts/", {"spoilers": ""}, follow=True)
    assert (texts(page, ".cardlets b"), len(texts(page, ".choices a"))) == (["2", "3"], 2)


def test_a_boxs_cards_are_counted_by_number(db, host):
    played(publish_data({"format": 1, "slug": "box", "title": "Box", "deck": 3}), "draw 2; draw 77; finish")
    page = host.post("/host/cases/box/charts/", {"spoilers": ""}, follow=True)
    assert texts(page, ".cardlets b") == ["1", "3"]


def accept(client, draft, question=1, **fields):
    return client.post(f"/host/cases/cold-teapot/accept/{draft.questions.all()[question].pk}/", fields)


def test_an_author_accepts_a_common_answer_into_the_draft_alone(games, author, teapot_draft):
    form = soup(author.get(CHARTS)).select_one(".answers:not(.wrong) form")
    for _double_click in range(2):
        page = author.post(form["action"], {"phrase": form.button["value"]}, follow=True)
    question = read_draft(teapot_draft).case.questions[1]
    assert ([one.lower() for one in question.examples.right], len(question.accept[0])) == (["hot air"], 4)
    assert texts(page, ".answers:not(.wrong) small") == ["In the draft"]
    assert played(teapot_draft, "answer 2 hot air; finish").game.total == 0
    publish(teapot_draft)
    teapot_draft.refresh_from_db()
    assert played(teapot_draft, "answer 2 hot air; finish").game.total == 5


def test_accepting_overrules_the_reject_list_and_its_form_opens_clean(author, teapot_draft):
    page = author.get(f"/host/cases/cold-teapot/accept/{teapot_draft.questions.all()[1].pk}/")
    assert (len(texts(page, "[name=phrase]")), texts(page, ".error")) == (1, [])
    accept(author, teapot_draft, phrase="A hot knife")
    question = read_draft(teapot_draft).case.questions[1]
    assert [propose(question, one) for one in ("a hot knife", "a knife")] == ["right", "wrong"]


def test_words_can_also_join_one_line_of_the_accept_list(author, teapot_draft):
    teapot_draft.questions.filter(text__startswith="How").update(accept=[["steam"], ["tongs"]])
    accept(author, teapot_draft, phrase="tweezers", line=1)
    assert read_draft(teapot_draft).case.questions[1].accept == (("steam",), ("tongs", "tweezers"))


def test_what_cannot_be_accepted_is_explained(author, teapot_draft):
    before = read_draft(teapot_draft)
    for phrase, error in (
        ("Razor!", "rejects these"),
        ("?!", "at least one word"),
        ("x" * 501, "at most 500"),
    ):
        assert error in texts(accept(author, teapot_draft, phrase=phrase, line=0), ".error")[0]
    assert read_draft(teapot_draft) == before


def test_an_author_who_takes_over_a_slug_sees_none_of_its_old_games(games, teapot_draft):
    teapot_draft.delete()
    newcomer = staff_client("newcomer", "Authors")
    newcomer.user.owned_cases.add(publish_data(teapot_data()))
    assert texts(newcomer.get(CHARTS), "#spread, #answers") == []
