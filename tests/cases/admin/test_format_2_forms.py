from django.core.files.uploadedfile import SimpleUploadedFile

from casefiles.cases.case_map import case_map
from casefiles.cases.examples import accept_answer
from casefiles.cases.faces import prose
from casefiles.cases.models import Case
from casefiles.rules.case import Deduction, Examples, Lock, Person, Scene, Shown, Symbol
from casefiles.rules.verdicts import propose
from tests.cases.admin.filling import Tab, page_of, saved, soup, url, words
from tests.support.cases import SQUARE


def pks(draft, *numbers):
    return [draft.cards.get(number=number).pk for number in numbers]


def test_saving_every_page_untouched_keeps_every_key(author, bell):
    before = saved(bell)
    rows = [bell, *bell.cards.filter(number__in=[1, 6, 7, 8]), *bell.questions.all()]
    lists = [url(name, bell.pk) for name in ("solution_change", "case_cast", "case_symbols", "case_choices")]
    for address in [*map(page_of, rows), *lists]:
        Tab(author, address).save()
    assert saved(bell) == before


def test_a_form_that_knows_nothing_of_the_newer_fields_leaves_them_alone(author, bell):
    before, tab = saved(bell), Tab(author, page_of(bell.questions.first()))
    tab.values = {
        name: one for name, one in tab.values.items() if not name.startswith(("reasoning", "options"))
    }
    tab.save()
    assert saved(bell) == before


def test_what_a_page_does_not_use_is_folded_away(author, draft, bell):
    def unfolded(row):
        return words(author.get(page_of(row)), ".folded[open] > summary")

    assert unfolded(draft.cards.first()) == unfolded(draft.questions.first()) == ""
    assert unfolded(bell.cards.get(number=7)) == "Open it by confronting somebody Word its lead"
    assert unfolded(bell.questions.first()) == "Let players pick from options Explain the reasoning"


def test_a_card_takes_every_kind_of_lock(author, draft):
    kitchen, album, voss = pks(draft, 5, 6, 4)
    tab = Tab(author, page_of(draft.cards.get(number=8)))
    tab.add_row("conditions", needs_card=kitchen, count="1", alternative="2")
    tab.add_row("conditions", symbol="TEA", count="2", alternative="4")
    tab.add_row("conditions", needs_card=album, count="1", alternative="4")
    assert "both the card and the person" in tab.refusal(shown_card=album)
    assert "needs a letter" in tab.refusal(shown_to=voss, unlock_words="tower, ?")
    tab.save(unlock_words="tower, belfry", shrug="“No.”", symbols="Tea")
    card = saved(draft).card[8]
    either = (Lock(cards=(5,)), Lock((("tea", 2),), (6,)))
    assert card.unlock == Lock(any=either, word=("tower", "belfry"), shown=Shown(6, 4))
    assert (card.shrug, card.symbols) == ("“No.”", ("tea",))


def test_a_question_takes_options_examples_and_reasoning(author, draft):
    tab = Tab(author, page_of(draft.questions.first()))
    tab.add_row("reasoning", text="His print.", cards=pks(draft, 9), links=[draft.links.get().pk])
    lists = {"options": "Voss\r\nDunn, the cook", "right_examples": "Him, I say", "wrong_examples": "Her"}
    assert "must be one of them" in tab.refusal(reject="Dunn, the cook\r\n1,000 men", **lists)
    tab.save(answer="Voss")
    question = saved(draft).questions[0]
    assert (question.options, question.reject) == (
        ("Voss", "Dunn, the cook"),
        ("Dunn", "the cook", "1,000 men"),
    )
    assert question.examples == Examples(("Him, I say",), ("Her",))
    assert question.reasoning == (Deduction("His print.", (9,), (), ("print",)),)


def test_a_scene_keeps_its_picture_and_follows_the_question_that_it_settles(author, draft):
    tab = Tab(author, url("solution_change", draft.pk))
    upload = SimpleUploadedFile("keg.svg", SQUARE)
    tab.add_row("scenes", text="The keg.", alt="A keg", upload=upload, settles=[draft.questions.last().pk])
    tab.save()
    Tab(author, page_of(draft.questions.last())).save(position="1")
    case = saved(draft)
    assert (case.scenes, case.solution.image) == (
        (Scene(text="The keg.", image="keg.svg", alt="A keg", settles=(1,)),),
        "",
    )
    assert "The keg." in words(Tab(author, tab.address).preview(), ".card-text")


def test_the_cast_symbols_and_choices_have_pages_of_their_own(author, draft):
    cast, symbols, choices = (
        Tab(author, url(f"case_{name}", draft.pk)) for name in ("cast", "symbols", "choices")
    )
    cast.add_row(
        "cast", name="Conrad Voss", role="a dealer", aliases="Voss, Herr V", card=pks(draft, 4)[0]
    ).save()
    assert "Did you mean coffee" in symbols.refusal(**{"symbols-0-icon": "cofee"})
    symbols.save(**{"symbols-0-icon": "Coffee"})
    assert "at least two" in choices.add_row("choices", cards=pks(draft, 2)).refusal()
    choices.add_row("choices", cards=pks(draft, 8, 11))
    assert "only one choice" in choices.refusal(**{"choices-0-cards": pks(draft, 2, 8)})
    choices.save(**{"choices-1-DELETE": "on"})
    case = saved(draft)
    assert case.cast == (Person("Conrad Voss", "a dealer", ("Voss", "Herr V"), 4),)
    assert (case.symbols, case.only_one) == ((Symbol("tea", "coffee"),), ((2, 8),))


def test_the_details_hold_what_the_shelf_says_and_what_visitors_may_do(author, draft):
    Tab(author, page_of(draft)).save(
        age="12", difficulty="hard", content_note="A theft.", visitors_may_print="on"
    )
    case, row = saved(draft), Case.objects.get()
    assert (case.age, case.difficulty, case.content_note) == (12, "hard", "A theft.")
    assert (row.visitors_may_print, row.visitors_may_download) == (True, False)


def test_the_workbench_and_the_map_show_the_new_locks_and_choices(author, bell):
    page = author.get(page_of(bell))
    assert "needs card 2 and the word “tower”" in words(page, "#cards")
    assert "2 shown to 1" in words(page, "#questions") and "“tower”" in words(page, "#questions")
    assert "closes 5" in words(page, "[data-node=map_4]")
    dot = case_map(saved(bell)).dot
    for drawn in (
        'map_2 -> map_7 [class="map-lock map-shown"',
        'map_5 -> map_8 [class="map-lock map-either"',
    ):
        assert drawn in dot
    assert 'map_4 -> map_5 [class="map-choice"' in dot and "The tower\\n“tower”?" in dot


def test_deleting_a_card_names_the_newer_things_that_point_to_it(author, bell):
    shown = words(author.get(url("card_delete", *pks(bell, 1))))
    assert "needs this for its confrontation" in shown and "as the card of Captain Mabon" in shown
    author.post(url("card_delete", *pks(bell, 4)), {"post": "yes"})
    assert saved(bell).only_one == ()


def test_converting_asks_first_keeps_the_look_and_can_be_undone(author, draft):
    draft.cards.filter(number=1).update(text="A long\nline.\n\nAnother.")
    before, address = saved(draft), url("case_convert", draft.pk)
    assert address in str(soup(author.get(page_of(draft))).select("#story a"))
    assert "Convert it" in words(author.get(address)) and saved(draft) == before
    undo = soup(author.post(address, follow=True)).select_one(".messagelist a")["href"]
    case = saved(draft)
    assert (case.format, case.card[1].text) == (2, "A long line.\n\nAnother.")
    assert prose(case, case.card[1].text).split() == prose(before, before.card[1].text).split()
    author.post(undo)
    assert saved(draft) == before


def test_an_accepted_answer_is_right_whatever_the_lists_say(bell):
    question = bell.questions.last()
    assert [accept_answer(question, one) for one in ("under  the tower", "Under the tower!")] == [True, False]
    judged = saved(bell).questions[1]
    assert judged.examples == Examples(("Up where the bats live", "under the tower"), ())
    assert propose(judged, "Under the tower") == "right"
