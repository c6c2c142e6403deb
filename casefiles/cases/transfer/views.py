"""The admin's pages for whole case files and for photos."""

from tempfile import SpooledTemporaryFile
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect

from casefiles.cases.access import case_view
from casefiles.cases.admin_page import admin_page
from casefiles.cases.content import CaseRefused
from casefiles.cases.importing import import_bundle, own_pictures
from casefiles.cases.models import Case
from casefiles.cases.transfer.exporting import draft_as_yaml, write_draft_zip
from casefiles.cases.transfer.forms import CaseFileForm, PhotosForm
from casefiles.cases.transfer.photos import needs_own_copy, place_photos, store_photos
from casefiles.cases.transfer.refusal import FilesRefused
from casefiles.cases.transfer.replies import WORKBENCH, download, posted
from casefiles.formats.bundle import read_stream
from casefiles.formats.limits import MAX_TEXT_FILE_BYTES
from casefiles.formats.problems import FileError


@admin.site.admin_view
def import_case(request: HttpRequest) -> HttpResponse:
    if not request.user.has_perms(["cases.add_case", "cases.change_case"]):
        raise PermissionDenied
    form, faults = CaseFileForm(*posted(request)), []
    if form.is_valid():
        bundle = read_stream(form.cleaned_data["file"], spares=own_pictures(request.user))
        try:
            draft = import_bundle(bundle, user=request.user, slug=form.cleaned_data["slug"])
        except CaseRefused as refused:
            faults = [str(problem) for problem in refused.problems]
        else:
            messages.success(request, f"Imported “{draft.title}” as a draft.")
            return redirect(WORKBENCH, draft.pk)
    return admin_page(request, "transfer/import_case.html", "Import a case", form=form, faults=faults)


@case_view
def export_yaml(request: HttpRequest, draft: Case) -> HttpResponse:
    return download(draft_as_yaml(draft).encode(), f"{draft.slug}.yaml")


@case_view
def export_zip(request: HttpRequest, draft: Case) -> Any:
    file = SpooledTemporaryFile(MAX_TEXT_FILE_BYTES)  # noqa: SIM115  (the response closes it)
    try:
        write_draft_zip(draft, file)
    except FileError as error:
        file.close()
        messages.error(request, f"Nothing was exported: {error}.")
        return redirect(WORKBENCH, draft.pk)
    file.seek(0)
    return FileResponse(
        file, as_attachment=True, filename=f"{draft.slug}.zip", content_type="application/zip"
    )


@case_view
def photos(request: HttpRequest, draft: Case) -> HttpResponse:
    on_the_shelf = draft.published_id is not None and not draft.unlisted and draft.deck is None
    form, faults = PhotosForm(*posted(request), initial={"public": on_the_shelf}), []
    if form.is_valid():
        try:
            stored = store_photos(form.cleaned_data["photos"])
            placed = place_photos(draft, stored, request.user, unlist=not form.cleaned_data["public"])
        except FilesRefused as refused:
            faults = refused.faults
        else:
            news = [f"Pictures placed: {len(stored)}."]
            if placed.pk != draft.pk:
                news.append("They went into this copy of your own, and the box stays on the shelf.")
            if draft.deck is not None and placed.deck is None:
                news.append(
                    "Add the leads to the introduction and the cards, and it can be played on screen."
                )
            if placed.unlisted:
                news.append("The case is unlisted.")
            messages.success(request, " ".join(news))
            return redirect(WORKBENCH, placed.pk)
    context = {"form": form, "faults": faults, "copied": needs_own_copy(draft)}
    return admin_page(request, "transfer/photos.html", "Add photos", draft=draft, **context)
