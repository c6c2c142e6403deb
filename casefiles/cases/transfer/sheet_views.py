"""The admin's card sheet: download it, upload it, see what would change, and agree."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from casefiles.cases.access import case_view
from casefiles.cases.draft_reader import read_draft
from casefiles.cases.models import Case
from casefiles.cases.transfer.replies import download
from casefiles.cases.transfer.steps import Steps
from casefiles.formats.card_sheet import write_sheet
from casefiles.formats.problems import FileError


@case_view
def card_sheet(request: HttpRequest, draft: Case) -> HttpResponse:
    return Steps(request, "card_sheet", draft).respond()


@case_view
def sheet_template(request: HttpRequest, draft: Case, extension: str) -> HttpResponse:
    try:
        return download(
            write_sheet(read_draft(draft).case.cards, extension), f"{draft.slug}-cards.{extension}"
        )
    except FileError as error:
        messages.error(request, f"The sheet cannot be made: {error}.")
        return redirect("transfer:card_sheet", draft.pk)
