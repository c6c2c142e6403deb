from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from casefiles.cases.draft_reader import read_draft
from casefiles.cases.models import Case
from casefiles.formats.case_export import case_to_data
from casefiles.formats.case_yaml import case_from_data
from casefiles.rules.case import DEFAULT_THRESHOLDS, Action, Lock
from tests.cases.admin.filling import Tab, new, owned_chain, page_of, saved, soup, url, words
from tests.support.cases import SQUARE


def test_a_new_case_needs_only_a_title_and_belongs_to_its_author(author):
    Tab(author, url("case_add")).save(title="The Wet Hat", slug="wet-hat")
    draft = Case.objects.get()
    assert (draft.owner, draft.published, draft.thresholds.count()) == (author.user, None, 3)
    assert saved(draft).thresholds == DEFAULT_THRESHOLDS
    assert "The case has no introduction." in words(author.get(page_of(draft)), "#problems")


def test_saving_every_page_untouched_changes_nothing(author, draft):
    draft.cards.filter(number=2).update(marks=["green", "red", "green"], symbols=["tea, green"])
    draft.questions.filter(position=1).update(accept=[["Voss, Conrad", "dealer"]], hints=["One.\n\nTwo."])
    before = read_draft(draft).digest
    cards = draft.cards.filter(number__in=[1, 2, 3, 10])
    rows = [draft, *cards, *draft.documents.all(), *draft.links.all(), draft.questions.first()]
    own = [url(f"{name}_change", draft.pk) for name in ("cover", "introduction", "solution")]
    for address in [*map(page_of, rows), *own]:
        Tab(author, address).save()
    draft.refresh_from_db()
    assert read_draft(draft).digest == before


def test_actions_create_the_cards_and_documents_that_they_point_to(author, draft):
    tab = Tab(author, new("card", draft))
    tab.add_row("actions", kind="go", target="new", label="Go down", new_title="The cellar")
    tab.add_row("actions", kind="open", target="new", label="The wine list", x="0", y="100")
    tab.add_row("actions", kind="", target="", label="")
    tab.save(title="The stairs")
    case = saved(draft)
    assert case.card[13].actions == (
        Action("go", 14, "Go down"),
        Action("open", "B", "The wine list", (0, 100)),
    )
    assert (case.card[14].title, case.document["B"].title) == ("The cellar", "The wine list")


def test_removing_the_introductions_action_leaves_those_of_cards(author, draft):
    Tab(author, url("introduction_change", draft.pk)).save(**{"actions-0-DELETE": "on"})
    assert saved(draft).introduction.actions == ()
    assert len(saved(draft).card[1].actions) == 4


def test_a_card_takes_a_lock_symbols_and_marks(author, draft):
    tab = Tab(author, page_of(draft.cards.get(number=8)))
    tab.add_row("conditions", symbol="the\u0301", count="2")
    tab.add_row("conditions", needs_card=draft.cards.get(number=5).pk, count="1")
    tab.add_row("conditions", needs_link=draft.links.get().pk, count="1")
    tab.save(symbols=" thé \r\n\r\nthe\u0301", marks=["blue"], unlock_label="Press her")
    card = saved(draft).card[8]
    assert card.unlock == Lock((("thé", 2),), (5,), ("print",), "Press her")
    assert (card.symbols, card.marks) == (("thé", "thé"), ("blue",))


def test_a_questions_lists_are_typed_as_lines(author, draft):
    tab = Tab(author, new("question", draft)).add_row("evidence", cards=[draft.cards.get(number=8).pk])
    lists = {
        "accept": "Edith, Miss Ash,\r\n,\r\n1,000, a thousand",
        "reject": "Voss\r\nDunn",
        "points": "3, 2\r\n1",
    }
    tab.save(text="Who owed what?", position="1", hints="Ask her.", **lists)
    first, second, *_ = saved(draft).questions
    assert first.accept == (("Edith", "Miss Ash"), ("1,000", "a thousand"))
    assert (first.reject, first.points, first.hints) == (("Voss", "Dunn"), (3, 2, 1), ("Ask her.",))
    assert (first.evidence[0].cards, second.text) == ((8,), "Who took the stamp?")


REFUSED = [
    ("case", {"language": "English"}, "language’s code"),
    ("case", {"slug": "thé"}, "plain letters"),
    ("case", {"chapter": "100000"}, "99999"),
    ("case", {"deck": "0"}, "greater than or equal to 1"),
    ("case", {"deck": "2001"}, "2000"),
    ("case", {"thresholds-2-up_to": "50"}, "exactly one threshold"),
    ("case", {"thresholds-1-up_to": "8"}, "same number"),
    ("case", {"thresholds-0-points": "100000"}, "99999"),
    ("case", {"ratings-0-minimum": "100000"}, "99999"),
    ("card", {"number": "100000"}, "99999"),
    ("card", {"number": "2"}, "Edith Ash” has this number, and 13 is free"),
    ("card", {"text": "x" * 50_001}, "at most 50000"),
    ("card", {"title": "a\0b"}, "Null"),
    ("card", {"symbols": "tea\n" + "x" * 201}, "Line 2"),
    ("card", {"marks": ["pink"]}, "valid choice"),
    ("card", {"actions-0-x": "101", "actions-0-y": "5"}, "100"),
    ("card", {"actions-0-x": "nan", "actions-0-y": "5"}, "Enter a number"),
    ("card", {"actions-0-x": "5"}, "both Across and Down"),
    ("card", {"actions-0-kind": "go"}, "leads to a document"),
    ("card", {"actions-1-kind": "open"}, "leads to a document"),
    ("card", {"conditions-TOTAL_FORMS": "1", "conditions-0-count": "4"}, "name a symbol"),
    (
        "card",
        {"conditions-TOTAL_FORMS": "1", "conditions-0-count": "0", "conditions-0-symbol": "a"},
        "equal to 1",
    ),
    ("document", {"letter": "É"}, "A to Z"),
    ("question", {"points": "five"}, "Line 1: Enter a whole number"),
    ("question", {"accept": "x" * 501}, "at most 500"),
    ("question", {"reject": "a\0"}, "Null"),
]


@pytest.mark.parametrize("kind", ["case", "card", "document", "question"])
def test_what_a_file_could_not_hold_is_refused_and_kept(author, draft, kind):
    before = saved(draft)
    tab = Tab(author, page_of(draft if kind == "case" else getattr(draft, f"{kind}s").first()))
    untouched = tab.values
    for changes, reason in [one[1:] for one in REFUSED if one[0] == kind]:
        tab.values = untouched
        assert reason in tab.refusal(**changes), list(changes)
        assert all(tab.values[name] == value for name, value in changes.items() if str(value).isalnum())
    assert saved(draft) == before


def test_values_at_the_limits_read_back(author, draft):
    hotspot = {"actions-0-x": "100", "actions-0-y": "0", "actions-0-label": "x" * 500}
    Tab(author, page_of(draft.cards.first())).save(number="99999", text="x\r\n" * 25_000, **hotspot)
    Tab(author, page_of(draft.documents.get())).save(letter="z")
    Tab(author, page_of(draft)).save(language="pt-BR", chapter="0")
    case = saved(draft)
    assert case_from_data(case_to_data(case)) == case
    assert case.card[99_999].actions[0] == Action("open", "Z", "x" * 500, (100, 0))


def test_names_and_letters_are_used_once(author, draft):
    first, second = draft.cards.all()[:2]
    link = {"colour": "red", "first": first.pk}
    assert "has this name" in Tab(author, new("link", draft)).refusal(name="print", second=second.pk, **link)
    assert "two different" in Tab(author, new("link", draft)).refusal(name="self", second=first.pk, **link)
    assert "has this letter" in Tab(author, new("document", draft)).refusal(letter="a")
    for letter in "BCDEFGHIJKLMNOPQRSTUVWXYZ":
        draft.documents.create(letter=letter)
    assert "no letter is left" in Tab(author, page_of(first)).refusal(**{"actions-0-target": "new"})


@pytest.mark.parametrize(
    ("limit", "value", "kind"),
    [
        ("page_forms.MAX_CARDS", 12, "card"),
        ("links.MAX_CARDS", 1, "link"),
        ("questions.MAX_QUESTIONS", 3, "question"),
    ],
)
def test_a_full_case_takes_no_more(author, draft, monkeypatch, limit, value, kind):
    monkeypatch.setattr(f"casefiles.cases.admin.{limit}", value)
    assert f"at most {value} {kind}s" in Tab(author, new(kind, draft)).refusal(name="more", text="More")
    Tab(author, page_of(getattr(draft, f"{kind}s").first())).save()


def test_a_120_card_case_saves_even_with_every_card_on_one_page(author):
    leads = [{"go": number, "label": f"Door {number}"} for number in range(1, 121)]
    draft = owned_chain(author, 120, introduction={"text": "Doors.", "actions": leads})
    Tab(author, page_of(draft)).save(title="Many Doors")
    Tab(author, page_of(draft.cards.last())).save(title="The last")
    address = url("introduction_change", draft.pk)
    Tab(author, address).save(introduction_text="More doors.")
    case = saved(draft)
    assert (case.title, case.card[120].title, case.introduction.text) == (
        "Many Doors",
        "The last",
        "More doors.",
    )
    assert [action.target for action in case.introduction.actions] == list(range(1, 121))


def test_a_picture_outlives_an_error_elsewhere_in_the_form(author, draft):
    tab = Tab(author, page_of(draft.cards.first()))
    assert tab.refusal(number="2", upload=SimpleUploadedFile("My Plan.SVG", SQUARE))
    tab.save(number="1")
    assert saved(draft).card[1].image == "my-plan.svg"
    assert (
        author.get(url("case_picture", draft.pk, draft.pictures.get().pk))["Content-Type"] == "image/svg+xml"
    )


def test_uploads_never_replace_each_other(author, draft):
    def upload(content):
        file = SimpleUploadedFile("photo.png", content)
        return author.post(url("case_upload_picture", draft.pk), {"upload": file}).json()

    def png(colour):
        Image.new("RGB", (4, 4), colour).save(file := BytesIO(), "PNG")
        return file.getvalue()

    names = [upload(png(colour))["name"] for colour in ("red", "blue", "red")]
    assert names == ["photo.png", "photo-2.png", "photo.png"]
    assert "photo.png cannot be used: this is not a readable picture" in upload(b"hello")["error"]


def test_a_preview_shows_what_is_typed_and_saves_nothing(author, draft):
    before = saved(draft)
    tab = Tab(author, page_of(draft.cards.get(number=4))).add_row(
        "actions", kind="go", target="new", label="Out"
    )
    preview = soup(tab.preview(title="<b>Voss</b>", text="He *lies*.", marks=["red"], number="oops"))
    assert (preview.h2.text, preview.em.text, preview.select_one(".lead-label").text) == (
        "<b>Voss</b>",
        "lies",
        "Out",
    )
    assert [one.text.strip() for one in preview.select(".swatch")] == ["green", "red"]
    assert saved(draft) == before


def test_a_link_previews_as_two_cards_whose_lines_meet(author, draft):
    preview = soup(Tab(author, page_of(draft.links.get())).preview(colour="blue"))
    assert [one.text for one in preview.select(".pair h2")] == ["A thumbprint", "Conrad Voss"]
    assert (len(preview.select(".lines .line-blue")), len(preview.select(".seam circle"))) == (2, 1)


def test_answers_are_tried_against_the_lists_as_typed(author, draft):
    preview = Tab(author, page_of(draft.questions.first())).preview(
        accept="Voss, the German", trials="the german\r\nMrs Dunn\r\n\r\nnot Voss"
    )
    assert words(preview, ".badge") == "right wrong unsure"
