"""The admin's card sheet: download it, upload it, see what would change, and agree."""

from secrets import token_hex
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from casefiles.cases.access import case_view
from casefiles.cases.admin_page import admin_page
from casefiles.cases.draft_reader import read_draft
from casefiles.cases.models import Case
from casefiles.cases.picture_store import read_picture
from casefiles.cases.transfer.forms import SheetForm
from casefiles.cases.transfer.photos import unpack
from casefiles.cases.transfer.refusal import FilesRefused
from casefiles.cases.transfer.replies import WORKBENCH, download, posted
from casefiles.cases.transfer.sheets import Plan, apply_plan, plan_sheet
from casefiles.formats.archive import comparable
from casefiles.formats.bundle import PictureSource
from casefiles.formats.card_sheet import read_cells, write_sheet
from casefiles.formats.grid import Grid
from casefiles.formats.limits import MAX_TEXT_FILE_BYTES
from casefiles.formats.problems import FileError


@case_view
def card_sheet(request: HttpRequest, draft: Case) -> HttpResponse:
    agreed = "preview" in request.POST
    form, faults = SheetForm() if agreed else SheetForm(*posted(request)), []
    try:
        if agreed:
            return _apply(request, draft)
        if form.is_valid():
            grid = read_cells(form.cleaned_data["sheet"].read(MAX_TEXT_FILE_BYTES + 1))
            return _preview(
                request, draft, grid, plan_sheet(draft, grid, _sent(form.cleaned_data["pictures"]))
            )
    except FileError as error:
        faults = [str(error)]
    except FilesRefused as refused:
        faults = refused.faults
    return admin_page(
        request, "transfer/card_sheet.html", "Card sheet", draft=draft, form=form, faults=faults
    )


@case_view
def sheet_template(request: HttpRequest, draft: Case, extension: str) -> HttpResponse:
    try:
        return download(
            write_sheet(read_draft(draft).case.cards, extension), f"{draft.slug}-cards.{extension}"
        )
    except FileError as error:
        messages.error(request, f"The sheet cannot be made: {error}.")
        return redirect("transfer:card_sheet", draft.pk)


def _sent(uploads: list[Any]) -> PictureSource:
    files = {comparable(name): read for name, read in unpack(uploads)}
    # Browsers send no folders, and a zip may add one.
    by_last_part = {name.rpartition("/")[2]: read for name, read in files.items()}

    def source(name: str) -> bytes | None:
        read = files.get(comparable(name)) or by_last_part.get(comparable(name).rpartition("/")[2])
        return read() if read else None

    return source


def _waiting_key(draft: Case) -> str:
    return f"card-sheet-{draft.pk}"


def _preview(request: HttpRequest, draft: Case, grid: Grid, plan: Plan) -> HttpResponse:
    # The sheet waits in the session; the token tells this preview from one in another tab.
    token = token_hex(8)
    waiting = {"token": token, "grid": grid, "pictures": plan.pictures, "basis": plan.basis}
    request.session[_waiting_key(draft)] = waiting
    return admin_page(
        request, "transfer/preview.html", "What will change", draft=draft, plan=plan, token=token
    )


def _apply(request: HttpRequest, draft: Case) -> HttpResponse:
    waiting = request.session.get(_waiting_key(draft))
    if not waiting or waiting["token"] != request.POST["preview"]:
        raise FileError("That preview has been used, or replaced by a later one. Upload the sheet again.")
    files = waiting["pictures"]
    plan = plan_sheet(
        draft, waiting["grid"], lambda name: read_picture(files[name]) if name in files else None
    )
    if plan.basis != waiting["basis"]:
        messages.warning(request, "The case was edited after that preview. This is what will change now.")
        return _preview(request, draft, waiting["grid"], plan)
    apply_plan(draft, plan)
    del request.session[_waiting_key(draft)]
    messages.success(request, plan.summary)
    return redirect(WORKBENCH, draft.pk)
