from io import BytesIO

import pytest
from django.urls import reverse
from PIL import Image

from casefiles.cases.bundled import load_bundled_case
from casefiles.cases.draft_reader import read_draft
from casefiles.cases.editions import publish
from casefiles.cases.models import Case
from casefiles.cases.picture_store import read_picture
from casefiles.checker.report import check_case
from tests.support.cases import BUNDLED
from tests.support.files import phone_photo, plain_photo, upload, zipped


@pytest.fixture
def send(ana):
    def post(draft, files, **fields):
        photos = [upload(name, content) for name, content in files.items()]
        return ana.post(reverse("transfer:photos", args=[draft.pk]), {"photos": photos, **fields})

    return post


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
    assert 'name="card" value="1"' in table.text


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


def test_every_bad_file_is_named_and_nothing_changes(send, draft, teapot):
    photo = plain_photo()
    page = send(draft, {"1.jpg": photo, "01.jpg": photo, "IMG_0042.jpg": photo, "2.jpg": "words"}).text
    for fault in (
        "01.jpg: 1.jpg is for the same page",
        "IMG_0042.jpg: its name",
        "2.jpg: this is not a readable",
    ):
        assert fault in page
    assert "leaves its folder" in send(draft, {"all.zip": zipped({"../1.jpg": photo})}).text
    draft.refresh_from_db()
    assert (read_draft(draft).case, draft.unlisted) == (teapot, False)
