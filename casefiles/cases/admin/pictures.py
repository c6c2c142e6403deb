"""A draft's pictures: adding one, and showing it to its authors."""

from itertools import count
from pathlib import PurePath

from django import forms
from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.text import slugify
from django.views.decorators.http import require_POST

from casefiles.cases.access import case_view
from casefiles.cases.draft_reader import OWN_PAGES
from casefiles.cases.models import Case, Picture
from casefiles.cases.picture_store import picture_response, store_picture
from casefiles.formats.limits import MAX_PICTURE_BYTES
from casefiles.formats.pictures import ACCEPT, clean_picture
from casefiles.formats.problems import FileError

UPLOAD = "upload"


def upload_field(help_text: str = "") -> forms.FileField:
    """It goes by the name `upload`, beside the choice of picture that it fills."""
    widget = forms.FileInput({"accept": ACCEPT})
    return forms.FileField(label="Or add a picture", required=False, help_text=help_text, widget=widget)


def picture_url(picture: Picture | None) -> str:
    return reverse("admin:cases_case_picture", args=[picture.case_id, picture.pk]) if picture else ""


def add_picture(draft: Case, upload: UploadedFile) -> Picture:
    return add_cleaned_picture(draft, upload)[0]


def add_cleaned_picture(draft: Case, upload: UploadedFile) -> tuple[Picture, list[str]]:
    """With a sentence for each thing that cleaning dropped.

    The same picture twice is one picture. Another with the same name gets a name of its own.
    """
    try:
        cleaned = clean_picture(upload.read(MAX_PICTURE_BYTES + 1))
    except FileError as error:
        raise forms.ValidationError(f"{upload.name} cannot be used: {error.cause}.") from error
    file = store_picture(cleaned)
    stem = slugify(PurePath(upload.name or "").stem)[:80] or "picture"
    names = (f"{stem}{f'-{number}' if number > 1 else ''}.{cleaned.extension}" for number in count(1))
    with transaction.atomic():
        Case.objects.select_for_update().get(pk=draft.pk)
        taken = {name.casefold() for name in draft.pictures.values_list("name", flat=True)}
        name = next(name for name in names if name not in taken)
        picture = draft.pictures.filter(file=file).first() or draft.pictures.create(name=name, file=file)
    return picture, [f"“{upload.name}”: {note}." for note in cleaned.notes]


def with_uploads(request: HttpRequest, draft: Case) -> tuple[QueryDict, dict[str, str]]:
    """The form with each uploaded picture added and chosen, and why any upload was refused, by its field.

    So a picture outlasts an error elsewhere in the form, after which a browser forgets the file.
    """
    data, refusals = request.POST.copy(), {}
    for name in (name for name in request.FILES if name.endswith(UPLOAD) and draft.pk):
        try:
            picture, notes = add_cleaned_picture(draft, request.FILES.getlist(name)[0])
        except forms.ValidationError as error:
            refusals[name] = error.messages[0]
            continue
        for note in notes:
            messages.warning(request, note)
        # The cover, introduction and solution have their own names for the choice.
        own = [f"{page}_picture" for page in OWN_PAGES] if name == UPLOAD else []
        for choice in (name.removesuffix(UPLOAD) + "picture", *own):
            data[choice] = str(picture.pk)
    return data, refusals


@case_view
@require_POST
def upload_picture(request: HttpRequest, draft: Case) -> HttpResponse:
    """A picture is sent as soon as it is chosen, so that hotspots can be placed before the page is saved."""
    if UPLOAD not in request.FILES:
        return JsonResponse({"error": "No file arrived. Choose it again."})
    try:
        picture, notes = add_cleaned_picture(draft, request.FILES.getlist(UPLOAD)[0])
    except forms.ValidationError as error:
        return JsonResponse({"error": error.messages[0]})
    return JsonResponse({"id": picture.pk, "name": picture.name, "notes": notes})


@case_view
def show_picture(request: HttpRequest, draft: Case, picture_id: int) -> HttpResponse:
    return picture_response(request, get_object_or_404(draft.pictures, pk=picture_id).file)
