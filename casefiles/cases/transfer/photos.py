"""Photos and scans, named by card number, as the pictures of a draft."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction

from casefiles.cases import models
from casefiles.cases.draft_reader import OWN_PAGES, read_draft
from casefiles.cases.draft_writer import write_draft
from casefiles.cases.picture_store import store_picture
from casefiles.cases.transfer.refusal import FilesRefused
from casefiles.formats import limits
from casefiles.formats.archive import Archive, is_clutter, is_zip
from casefiles.formats.photo_names import page_named_by
from casefiles.formats.pictures import clean_picture
from casefiles.formats.problems import FileError
from casefiles.rules.case import DEFAULT_BOX_QUESTIONS, INTRODUCTION, SOLUTION, PageKey

# What a boxed case's page says until it has a photo, so that only the leads stand between it and play.
IN_THE_BOX = "Read this from your box."
ANSWER_IN_THE_BOX = "See the solution from your box."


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


def store_photos(uploads: Iterable[UploadedFile]) -> dict[PageKey, str]:
    """The stored file for each page. Raises FilesRefused with every fault."""
    files = list(unpack(uploads))
    if not files:
        raise FilesRefused(["There is no picture among these files."])
    if len(files) > limits.MAX_CARDS:
        raise FilesRefused([f"There are {len(files):,} files; the limit is {limits.MAX_CARDS:,}."])
    faults, stored = [], {}
    names: dict[PageKey, str] = {}
    for name, read in files:
        key = page_named_by(name)
        try:
            if key is None:
                raise FileError(
                    "its name is no card's number; name it like 12.jpg, A.jpg or introduction.jpg"
                )
            if key in names:
                raise FileError(f"{names[key]} is for the same page; keep one of them")
            names[key] = name
            stored[key] = store_picture(clean_picture(read() or b""))
        except FileError as error:
            faults.append(f"{name}: {error}")
    if faults:
        raise FilesRefused(faults)
    return stored


def needs_own_copy(draft: models.Case) -> bool:
    """A box that ships with the app stays on the shelf as it is, for every other table."""
    return draft.deck is not None and bool(draft.bundled_files)


@transaction.atomic
def place_photos(draft: models.Case, photos: dict[PageKey, str], user: Any, unlist: bool) -> models.Case:
    """Gives the draft that got them. A page that does not exist yet is created."""
    draft = models.Case.objects.select_for_update().get(pk=draft.pk)
    if needs_own_copy(draft):
        draft = _copy_for(user, draft)
    numbers = {
        *draft.cards.values_list("number", flat=True),
        *(key for key in photos if isinstance(key, int)),
    }
    if len(numbers) > limits.MAX_CARDS:
        raise FilesRefused([f"The case would have more than the limit of {limits.MAX_CARDS:,} cards."])
    if draft.deck is not None and numbers:
        _unbox(draft)
    for key, file in photos.items():
        _place(draft, key, file)
    draft.unlisted = draft.unlisted or unlist
    draft.save()
    return draft


def _copy_for(user: Any, box: models.Case) -> models.Case:
    taken = set(models.Case.objects.filter(slug__startswith=box.slug[:80]).values_list("slug", flat=True))
    slugs = (f"{box.slug[:80]}-own{f'-{number}' if number > 1 else ''}" for number in count(1))
    content = read_draft(box)
    case = replace(content.case, slug=next(slug for slug in slugs if slug not in taken))
    copy = models.Case(owner=user)
    write_draft(copy, replace(content, case=case))
    return copy


def _unbox(draft: models.Case) -> None:
    draft.deck = None
    for key in (INTRODUCTION, SOLUTION):
        if not (getattr(draft, f"{key}_text") or getattr(draft, f"{key}_picture_id")):
            setattr(draft, f"{key}_text", IN_THE_BOX)
    draft.documents.filter(text="", picture=None).update(text=IN_THE_BOX)
    if not draft.questions.exists():
        for position, question in enumerate(DEFAULT_BOX_QUESTIONS, 1):
            draft.questions.create(position=position, text=question.text)
    draft.questions.filter(answer="").update(answer=ANSWER_IN_THE_BOX)


def _place(draft: models.Case, key: PageKey, file: str) -> None:
    row: Any
    if key in OWN_PAGES:
        row, prefix, stem = draft, f"{key}_", key
    elif isinstance(key, int):
        row = draft.cards.get_or_create(number=key, defaults={"title": f"Card {key}"})[0]
        prefix, stem = "", f"card-{key}"
    else:
        row = draft.documents.get_or_create(letter=key, defaults={"title": f"Document {key}"})[0]
        prefix, stem = "", f"document-{key.lower()}"
    setattr(row, f"{prefix}picture", _picture(draft, str(stem), file))
    if getattr(row, f"{prefix}text") == IN_THE_BOX:
        setattr(row, f"{prefix}text", "")
    if not getattr(row, f"{prefix}alt"):
        setattr(row, f"{prefix}alt", "A photo of the printed page")
    row.save()


def _picture(draft: models.Case, stem: str, file: str) -> models.Picture:
    """Never over another picture of that name: after a renumbering, it may be another card's."""
    extension = file.rpartition(".")[2]
    names = (f"{stem}{f'-{number}' if number > 1 else ''}.{extension}" for number in count(1))
    rows = (draft.pictures.get_or_create(name=name, defaults={"file": file})[0] for name in names)
    return next(row for row in rows if row.file == file)
