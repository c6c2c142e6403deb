"""Photos and scans as the pictures of a draft."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from django.core.files.uploadedfile import UploadedFile

from casefiles.cases import models
from casefiles.cases.importing import free_slug
from casefiles.cases.picture_store import store_picture, stored_name
from casefiles.cases.transfer.pictured import name_for, with_pages
from casefiles.cases.transfer.proposals import Basis, Proposal
from casefiles.cases.transfer.refusal import FilesRefused
from casefiles.formats import limits
from casefiles.formats.archive import Archive, comparable, is_clutter, is_zip
from casefiles.formats.bundle import PictureSource
from casefiles.formats.photo_names import natural_order, page_named_by
from casefiles.formats.pictures import Picture, clean_picture
from casefiles.formats.problems import FileError
from casefiles.formats.tray import Tray
from casefiles.rules.case import (
    DEFAULT_BOX_QUESTIONS,
    INTRODUCTION,
    SOLUTION,
    Card,
    Case,
    Document,
    Page,
    PageKey,
)

# What a boxed case's page says until it has a photo, so that only the leads stand between it and play.
IN_THE_BOX = "Read this from your box."
ANSWER_IN_THE_BOX = "See the solution from your box."


class Photo(NamedTuple):
    # Its key in the tray. Names won't do: some phones call every photo image.jpg.
    key: str
    name: str
    content_name: str
    notes: tuple[str, ...]

    @property
    def file(self) -> str:
        return stored_name(self.content_name)


def unpack(uploads: Iterable[UploadedFile]) -> Iterator[tuple[str, Callable[[], bytes | None]]]:
    """The name of each file, loose or in a zip, and a way to read it when its turn comes."""
    upload: Any
    for upload in uploads:
        if is_zip(upload):
            try:
                archive = Archive(upload)
            except FileError as error:
                raise FilesRefused([f"{upload.name}: {error}"]) from error
            for name in archive.names():
                yield name, partial(archive.read, name, limits.MAX_PICTURE_BYTES)
        elif not is_clutter(upload.name):
            yield upload.name, partial(_read_upload, upload)


def _read_upload(upload: UploadedFile) -> bytes:
    upload.seek(0)
    return upload.read(limits.MAX_PICTURE_BYTES + 1)


def sent_pictures(uploads: Iterable[UploadedFile]) -> PictureSource:
    files = {comparable(name): read for name, read in unpack(uploads)}
    # Browsers send no folders, and a zip may add one.
    by_last_part = {name.rpartition("/")[2]: read for name, read in files.items()}

    def source(name: str) -> bytes | None:
        read = files.get(comparable(name)) or by_last_part.get(comparable(name).rpartition("/")[2])
        return read() if read else None

    return source


def clean_photos(uploads: Iterable[UploadedFile], tray: Tray) -> tuple[list[Photo], list[str]]:
    """Those that can be used, in the order of their names, and the others' faults."""
    files = sorted(unpack(uploads), key=lambda file: natural_order(file[0]))
    if len(files) > limits.MAX_CARDS:
        raise FilesRefused([f"There are {len(files):,} files; the limit is {limits.MAX_CARDS:,}."])
    tray.fill({str(index): partial(_cleaned, read) for index, (_, read) in enumerate(files)})
    faults = [f"{files[int(key)][0]}: {cause}" for key, cause in tray.faults.items()]
    if not tray:
        raise FilesRefused(faults or ["There is no picture among these files."])
    return [Photo(key, files[int(key)][0], tray.content_names[key], tray.notes[key]) for key in tray], faults


def _cleaned(read: Callable[[], bytes | None]) -> Picture:
    return clean_picture(read() or b"")


# Released, so it stays, though no page calls it.
def store_photos(uploads: Iterable[UploadedFile]) -> dict[PageKey, str]:
    """The stored file for each page that a name gives. Raises FilesRefused with every fault."""
    photos, faults = clean_photos(uploads, tray := Tray())
    placed: dict[PageKey, Photo] = {}
    for photo in photos:
        if (key := page_named_by(photo.name)) is None:
            faults.append(f"{photo.name}: its name is no card's number; name it like 12.jpg or A.jpg")
        elif placed.setdefault(key, photo) is not photo:
            faults.append(f"{photo.name}: {placed[key].name} is for the same page; keep one of them")
    if faults:
        raise FilesRefused(faults)
    return {key: store_picture(tray[photo.key]) for key, photo in placed.items()}


def needs_own_copy(draft: models.Case) -> bool:
    """A box that ships with the app stays on the shelf as it is, for every other table."""
    return draft.deck is not None and bool(draft.bundled_files)


# Released, so it stays, though no page calls it.
def place_photos(draft: models.Case, photos: dict[PageKey, str], user: Any, unlist: bool) -> models.Case:
    """Gives the draft that got them."""
    proposal = propose_photos(Basis.of(draft), photos, user, unlist)
    proposal.carry_out()
    return proposal.basis.draft


def propose_photos(basis: Basis, photos: dict[PageKey, str], user: Any, unlist: bool) -> Proposal:
    """A page that does not exist yet is created."""
    assert basis.content
    case, files = _with_room_for(photos, basis.content.case), dict(basis.pictures)
    if needs_own_copy(basis.draft):
        case, basis = replace(case, slug=free_slug(f"{case.slug[:80]}-own")), Basis(models.Case(owner=user))
    if case.boxed and case.cards:
        case = _unboxed(case)
    pages = {}
    for key, file in photos.items():
        page, name = case.pages[key], name_for(key, file, files)
        files[name] = file
        text = "" if page.text == IN_THE_BOX else page.text
        pages[key] = replace(page, image=name, text=text, alt=page.alt or "A photo of the printed page")
    return Proposal(basis, with_pages(case, pages), files, unlists=unlist)


def _with_room_for(keys: Iterable[PageKey], case: Case) -> Case:
    new = [key for key in keys if key not in case.pages]
    cards = (*case.cards, *(Card(number=key, title=f"Card {key}") for key in new if isinstance(key, int)))
    if len(cards) > limits.MAX_CARDS:
        raise FilesRefused([f"The case would have more than the limit of {limits.MAX_CARDS:,} cards."])
    documents = (Document(letter=key, title=f"Document {key}") for key in new if isinstance(key, str))
    return replace(case, cards=cards, documents=(*case.documents, *documents))


def _unboxed(case: Case) -> Case:
    papers = {key: case.pages[key] for key in (INTRODUCTION, SOLUTION, *case.document)}
    empty: dict[PageKey, Page] = {
        key: replace(page, text=IN_THE_BOX) for key, page in papers.items() if not (page.text or page.image)
    }
    questions = (
        replace(one, answer=one.answer or ANSWER_IN_THE_BOX)
        for one in case.questions or DEFAULT_BOX_QUESTIONS
    )
    return replace(with_pages(case, empty), deck=None, questions=tuple(questions))
