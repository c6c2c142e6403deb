from io import BytesIO
from unittest.mock import Mock

import pytest
from django.db import connection
from django.urls import reverse
from PIL import Image

from casefiles.cases.bundled import load_bundled_case
from casefiles.cases.draft_reader import read_draft
from casefiles.cases.editions import publish
from casefiles.cases.models import Case
from casefiles.cases.picture_store import read_picture
from casefiles.cases.transfer import photos as photos_module
from casefiles.cases.transfer import proposals, steps
from casefiles.cases.transfer.refusal import FilesRefused
from casefiles.cases.transfer.uploads import uploads_folder
from casefiles.checker.report import check_case
from tests.support.cases import BUNDLED
from tests.support.files import phone_photo, plain_photo, upload, zipped
from tests.support.previews import agree, soup, undo


@pytest.fixture
def send(ana):
    def post(draft, files, **fields):
        photos = [upload(name, content) for name, content in files.items()]
        return ana.post(reverse("transfer:photos", args=[draft.pk]), {"photos": photos, **fields})

    return post


def picture_of(draft, number):
    return read_picture(draft.cards.get(number=number).picture.file)


def test_a_photo_becomes_its_cards_picture_upright_and_without_metadata(send, draft, teapot):
    assert send(draft, {"07.JPG": phone_photo(), "Thumbs.db": "x"}, public="on").status_code == 302
    draft.refresh_from_db()
    card = draft.cards.get(number=7)
    stored = read_picture(card.picture.file)
    assert (Image.open(BytesIO(stored)).size, b"PocketCam" in stored) == ((60, 80), False)
    assert (card.text, draft.unlisted) == (teapot.card[7].text, False)


def test_a_box_is_playable_on_screen_once_it_has_leads_and_is_unlisted(send, ana, client):
    box = Case.objects.create(slug="box", title="Box", deck=2, owner=ana.user)
    box.documents.create(letter="A", title="Plan")
    photos = {"box/1.jpg": plain_photo(), "box/2.jpg": plain_photo("red"), "__MACOSX/box/._1.jpg": "x"}
    send(box, {"box.zip": zipped(photos)})
    box.refresh_from_db()
    assert {error.code for error in check_case(read_draft(box).case).errors} == {"unreachable"}
    first, second = box.cards.all()
    box.actions.create(kind="go", target_card=first, label="Start")
    box.actions.create(card=first, kind="examine", target_card=second, label="Look")
    box.actions.create(card=first, kind="open", target_document=box.documents.get(), label="Plan")
    assert not publish(box).boxed
    assert client.get("/cases/box/").status_code == 404
    table = client.post(f"/cases/box/invitation/{box.secret}/", {"start": ""}, follow=True)
    assert soup(table).select("[name=card][value='1']")


def test_a_later_photo_takes_the_place_of_the_note_to_read_the_box(send, ana):
    box = Case.objects.create(slug="box", title="Box", deck=2, owner=ana.user)
    send(box, {"1.jpg": plain_photo()})
    send(box, {"introduction.jpg": plain_photo(), "b.jpg": plain_photo()})
    case = read_draft(Case.objects.get()).case
    assert (case.introduction.text, case.introduction.image) == ("", "introduction.jpg")
    assert (case.document["B"].image, case.solution.text) == ("document-b.jpg", "Read this from your box.")


def test_a_bundled_box_stays_on_the_shelf_and_its_photos_go_to_a_copy(send, ana):
    load_bundled_case(BUNDLED / "the-last-tirade")
    box = Case.objects.get()
    box.editors.add(ana.user)
    ana.post(reverse("transfer:photos", args=[box.pk]), {"accept_spoilers": ""})
    send(box, {"1.jpg": plain_photo()})
    assert list(
        Case.objects.order_by("pk").values_list("slug", "deck", "unlisted", "owner", "cards__number")
    ) == [
        ("the-last-tirade", 56, False, None, None),
        ("the-last-tirade-own", None, True, ana.user.pk, 1),
    ]


def test_a_renumbered_card_keeps_its_photo_when_its_old_number_gets_one(send, draft):
    send(draft, {"12.jpg": plain_photo()})
    draft.cards.filter(number=12).update(number=20)
    send(draft, {"12.jpg": plain_photo("red")})
    assert read_picture(draft.cards.get(number=20).picture.file) == plain_photo()
    assert read_picture(draft.cards.get(number=12).picture.file) == plain_photo("red")


def test_a_picture_is_replaced_only_after_a_preview_and_that_can_be_undone(send, ana, draft):
    send(draft, {"12.jpg": plain_photo()})
    page = soup(send(draft, {"12.jpg": plain_photo("red")}))
    old, new = (ana.get(one["src"]) for one in page.select(".transfer-change img"))
    assert (old.content, new["Content-Type"]) == (plain_photo(), "image/webp")
    assert picture_of(draft, 12) == plain_photo()
    done = agree(ana, page)
    assert picture_of(draft, 12) == plain_photo("red")
    undo(ana, done)
    assert picture_of(draft, 12) == plain_photo()


def test_a_phones_names_get_numbers_in_order_which_the_author_can_correct(send, ana, draft, teapot):
    names = ["Scan 10.jpg", "Scan 9.jpg", "IMG_0012.jpg", "1 (1).jpg"]
    photos = {name: plain_photo((60 * index, 0, 0)) for index, name in enumerate(names)}
    page = soup(send(draft, photos | {"notes.jpg": "words"}))
    tiles = {one.label.text: one.input for one in page.select(".transfer-photos > li")}
    proposed = [(name, field["value"]) for name, field in tiles.items()]
    assert proposed == [("1 (1).jpg", "1"), ("IMG_0012.jpg", "2"), ("Scan 9.jpg", "3"), ("Scan 10.jpg", "4")]
    assert "notes.jpg: this is not a readable" in page.text
    nine, ten = tiles["Scan 9.jpg"]["name"], tiles["Scan 10.jpg"]["name"]
    again = agree(ana, page, **{nine: "1", ten: "twelve"})
    assert "Another photo is for this page too" in again.text and "Type a number" in again.text
    assert read_draft(draft).case == teapot
    agree(ana, again, **{nine: "20", ten: ""})
    pictured = {card.number: picture_of(draft, card.number) for card in draft.cards.exclude(picture=None)}
    assert pictured == {1: photos["1 (1).jpg"], 2: photos["IMG_0012.jpg"], 20: photos["Scan 9.jpg"]}


def test_a_corrected_number_that_replaces_a_picture_is_previewed_again(send, ana, draft):
    send(draft, {"12.jpg": plain_photo()})
    again = agree(ana, soup(send(draft, {"IMG_1.jpg": plain_photo("red")})), **{"page-0": "12"})
    assert (again.caption.text, picture_of(draft, 12)) == ("Card 12: changed", plain_photo())
    agree(ana, again)
    assert picture_of(draft, 12) == plain_photo("red")


def test_many_photos_are_cleaned_once_each_over_several_requests(send, ana, draft, monkeypatch):
    monkeypatch.setattr(steps, "SLICE_SECONDS", -1)
    monkeypatch.setattr(photos_module, "clean_picture", cleaning := Mock(wraps=photos_module.clean_picture))
    address = send(draft, {f"{number}.jpg": plain_photo() for number in range(1, 5)}).url
    seen = []
    while "Refresh" in (response := ana.get(address)):
        seen.append(soup(response).progress["value"])
    assert (seen, draft.pictures.count()) == (["2", "3"], 0)
    agree(ana, soup(response))
    assert (draft.cards.exclude(picture=None).count(), cleaning.call_count) == (4, 4)
    assert not list(uploads_folder().glob(f"{address.split('/')[-2]}/*/*"))


def test_no_picture_is_cleaned_or_stored_inside_the_write_lock(send, draft, monkeypatch):
    locked, outside = [], len(connection.atomic_blocks)

    def watched(function):
        return lambda *arguments: (
            locked.append(len(connection.atomic_blocks) > outside) or function(*arguments)
        )

    monkeypatch.setattr(photos_module, "clean_picture", watched(photos_module.clean_picture))
    monkeypatch.setattr(proposals, "store_picture", watched(proposals.store_picture))
    send(draft, {"1.jpg": plain_photo()})
    assert locked == [False, False]


def test_files_of_which_none_can_be_used_are_named_and_nothing_changes(send, draft, teapot):
    assert "2.jpg: this is not a readable" in send(draft, {"2.jpg": "words"}).text
    assert "leaves its folder" in send(draft, {"all.zip": zipped({"../1.jpg": plain_photo()})}).text
    draft.refresh_from_db()
    assert (read_draft(draft).case, draft.unlisted) == (teapot, False)


def test_photos_can_be_stored_and_placed_from_python(draft):
    photos_module.place_photos(
        draft, photos_module.store_photos([upload("7.jpg", plain_photo())]), None, False
    )
    assert picture_of(draft, 7) == plain_photo()
    with pytest.raises(FilesRefused, match="jpg: its name"):
        photos_module.store_photos([upload("IMG_0042.jpg", plain_photo())])
