"""The admin's pages for case files, manuscripts and photos."""

from io import BytesIO
from tempfile import TemporaryFile
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from casefiles.cases.access import case_view, editable_cases, may_add_cases
from casefiles.cases.models import Case
from casefiles.cases.picture_store import PICTURE_POLICY
from casefiles.cases.transfer.exporting import WRITERS
from casefiles.cases.transfer.replies import CONTENT_TYPES, WORKBENCH, download
from casefiles.cases.transfer.steps import Steps
from casefiles.cases.transfer.uploads import Upload, uploads_folder
from casefiles.formats import pictures
from casefiles.formats.limits import MAX_UPLOAD_BYTES, MEGABYTE
from casefiles.formats.manuscript.starter import STARTER, starter_as_word
from casefiles.formats.problems import FileError
from casefiles.formats.rasters import thumbnail_of
from casefiles.frame.middleware import POLICY_HEADER


def _check_author(request: HttpRequest) -> None:
    if not may_add_cases(request):
        raise PermissionDenied


@admin.site.admin_view
def import_case(request: HttpRequest) -> HttpResponse:
    _check_author(request)
    return Steps(request, "import_case").respond()


@case_view
def manuscript(request: HttpRequest, draft: Case) -> HttpResponse:
    return Steps(request, "manuscript", draft).respond()


@case_view
def photos(request: HttpRequest, draft: Case) -> HttpResponse:
    return Steps(request, "photos", draft).respond()


def _own_upload(request: HttpRequest, key: str) -> Upload:
    if not (upload := Upload.find(key, request.user.pk)):
        raise Http404
    return upload


@admin.site.admin_view
def upload(request: HttpRequest, upload_key: str) -> HttpResponse:
    """Cleans some more of its pictures, and shows how far that is, or else the preview."""
    waiting = _own_upload(request, upload_key)
    draft = get_object_or_404(editable_cases(request.user), pk=waiting.case_id) if waiting.case_id else None
    if draft is None:
        _check_author(request)
    return Steps(request, waiting.route, draft).resume(waiting)


@admin.site.admin_view
def thumbnail(request: HttpRequest, upload_key: str, name: str) -> HttpResponse:
    path = _own_upload(request, upload_key).work / name
    if path.suffix[1:] not in pictures.CONTENT_TYPES or not path.is_file() or path.name != name:
        raise Http404
    content = path.read_bytes()
    content, kind = (content, "svg") if path.suffix == ".svg" else (thumbnail_of(content), "webp")
    return HttpResponse(content, pictures.CONTENT_TYPES[kind], headers={POLICY_HEADER: PICTURE_POLICY})


@admin.site.admin_view
def starter(request: HttpRequest, extension: str) -> HttpResponse:
    _check_author(request)
    return download(
        starter_as_word() if extension == "docx" else STARTER.read_bytes(), f"my-case.{extension}"
    )


@case_view
def export(request: HttpRequest, draft: Case, extension: str) -> Any:
    try:
        if extension in ("yaml", "md"):
            WRITERS[extension](draft, text := BytesIO())
            return download(text.getvalue(), f"{draft.slug}.{extension}")
        # On the data folder's disk, since the system's temporary folder is often in memory.
        file = TemporaryFile(dir=uploads_folder())  # noqa: SIM115  (the response closes it)
        try:
            WRITERS[extension](draft, file)
        except BaseException:
            file.close()
            raise
    except FileError as error:
        messages.error(request, f"Nothing was exported: {error}.")
        return redirect(WORKBENCH, draft.pk)
    if file.tell() > MAX_UPLOAD_BYTES:
        limit = f"{MAX_UPLOAD_BYTES // MEGABYTE:,} MB"
        messages.warning(
            request, f"That export is above {limit}, so it imports only with “suspects importcase”."
        )
    file.seek(0)
    name = f"{draft.slug}.{extension}"
    return FileResponse(file, as_attachment=True, filename=name, content_type=CONTENT_TYPES[extension])
