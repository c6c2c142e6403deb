"""A draft's pictures: adding one, and showing it to its authors."""

from itertools import count
from pathlib import PurePath
from typing import Any

from django.db import transaction
from django.forms import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.utils.text import slugify
from django.views.decorators.http import require_POST

from casefiles.cases.access import case_view
from casefiles.cases.models import Case, Picture
from casefiles.cases.picture_store import picture_response, store_picture
from casefiles.formats.limits import MAX_PICTURE_BYTES
from casefiles.formats.pictures import clean_picture
from casefiles.formats.problems import FileError


def add_picture(draft: Case, upload: Any) -> Picture:
    """The same picture twice is one picture. Another with the same name gets a name of its own."""
    try:
        cleaned = clean_picture(upload.read(MAX_PICTURE_BYTES + 1))
    except FileError as error:
        raise ValidationError(f"{upload.name} cannot be used: {error.cause}.") from error
    file = store_picture(cleaned)
    stem = slugify(PurePath(upload.name).stem)[:80] or "picture"
    names = (f"{stem}{f'-{number}' if number > 1 else ''}.{cleaned.extension}" for number in count(1))
    with transaction.atomic():
        Case.objects.select_for_update().get(pk=draft.pk)
        taken = {name.casefold() for name in draft.pictures.values_list("name", flat=True)}
        name = next(name for name in names if name not in taken)
        return draft.pictures.filter(file=file).first() or draft.pictures.create(name=name, file=file)


@case_view
@require_POST
def upload_picture(request: HttpRequest, draft: Case) -> HttpResponse:
    """A picture is sent as soon as it is chosen, so that hotspots can be placed before the page is saved."""
    if "upload" not in request.FILES:
        return JsonResponse({"error": "No file arrived. Choose it again."})
    try:
        picture = add_picture(draft, request.FILES["upload"])
    except ValidationError as error:
        return JsonResponse({"error": error.messages[0]})
    return JsonResponse({"id": picture.pk, "name": picture.name})


@case_view
def show_picture(request: HttpRequest, draft: Case, picture_id: int) -> HttpResponse:
    return picture_response(request, get_object_or_404(draft.pictures, pk=picture_id).file)
