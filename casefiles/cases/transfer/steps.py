"""The way of every upload: its pictures are cleaned a few at a time, it is previewed, and it is agreed to."""

from collections.abc import Mapping
from dataclasses import dataclass

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html

from casefiles.cases.admin_page import admin_page
from casefiles.cases.content import CaseRefused
from casefiles.cases.importing import SlugTaken
from casefiles.cases.models import Case
from casefiles.cases.picture_store import FOLDER
from casefiles.cases.transfer.forms import CaseFileForm, ManuscriptForm, PhotosForm, SheetForm
from casefiles.cases.transfer.offers import OFFERS, Offer, Sent
from casefiles.cases.transfer.photos import needs_own_copy
from casefiles.cases.transfer.proposals import EditedMeanwhile
from casefiles.cases.transfer.refusal import FilesRefused
from casefiles.cases.transfer.replies import WORKBENCH
from casefiles.cases.transfer.uploads import Upload
from casefiles.formats.problems import FileError, Problem
from casefiles.formats.tray import Tray, Unfinished

# How long one request cleans pictures, far below any proxy's timeout.
SLICE_SECONDS = 3.0
NOTES_TOLD = 20
PAGES: Mapping[str, tuple[str, type[forms.Form]]] = {
    "import_case": ("Import a case", CaseFileForm),
    "manuscript": ("Upload the manuscript", ManuscriptForm),
    "card_sheet": ("Card sheet", SheetForm),
    "photos": ("Add photos", PhotosForm),
}
GONE = "That upload is more than a day old, or was replaced by a later one. Send the file again."
TAKEN = "The short name of this case belongs to another author’s. To import it, give it another below."


@dataclass
class Steps:
    request: HttpRequest
    route: str
    draft: Case | None = None

    def respond(self) -> HttpResponse:
        if self.request.method != "POST":
            return self._form_page()
        if "preview" in self.request.POST:
            key, _, fingerprint = self.request.POST["preview"].partition(".")
            return self.resume(Upload.find(key, self.request.user.pk), self.request.POST, fingerprint)
        form = PAGES[self.route][1](self.request.POST, self.request.FILES)
        if not form.is_valid():
            return self._form_page(form)
        files = {name: self.request.FILES.getlist(name) for name in form.fields if name in self.request.FILES}
        options = {
            name: str(value) for name, value in form.cleaned_data.items() if value and name not in files
        }
        upload = Upload(self.route, self.request.user.pk, self.draft.pk if self.draft else None, options)
        upload.receive(
            {name: sent if name in ("photos", "pictures") else sent[-1:] for name, sent in files.items()}
        )
        return self.resume(upload)

    def resume(
        self, upload: Upload | None, choices: QueryDict | None = None, seen_fingerprint: str = ""
    ) -> HttpResponse:
        if not upload or (upload.route, upload.case_id) != (
            self.route,
            self.draft.pk if self.draft else None,
        ):
            return self._form_page(faults=[GONE])
        if upload.is_used:
            messages.info(self.request, "That upload has been used already, and its changes were saved.")
            return self._form_page()
        assert isinstance(self.request.user, User)
        try:
            sent = Sent(upload, self.request.user, Tray(upload.work, SLICE_SECONDS), choices)
            return self._offer(upload, OFFERS[self.route](sent, self.draft), choices, seen_fingerprint)
        except Unfinished as progress:
            return self._progress(upload, progress)
        except (EditedMeanwhile, FileNotFoundError):
            # Such as by the first half of a double click.
            if self.request.method != "POST":
                return self._form_page(faults=[GONE])
            return redirect("transfer:upload", upload.key)
        except (FileError, FilesRefused, CaseRefused) as refusal:
            upload.discard()
            return self._form_page(faults=_faults(refusal), initial=upload.options)

    def _offer(
        self, upload: Upload, offer: Offer, choices: QueryDict | None, seen_fingerprint: str
    ) -> HttpResponse:
        if choices is None:
            is_agreed = self.request.method == "POST" and not (offer.needs_a_look or offer.overwritten)
        elif offer.form and offer.form.errors:
            is_agreed = False
        else:
            is_agreed = (
                seen_fingerprint == offer.fingerprint
                or offer.proposal.basis.content is None
                or not offer.overwritten
            )
            if not is_agreed:
                messages.warning(self.request, "Nothing is saved yet: this differs from the last preview.")
        return self._carry_out(upload, offer) if is_agreed else self._preview(upload, offer)

    def _carry_out(self, upload: Upload, offer: Offer) -> HttpResponse:
        snapshot, draft = offer.proposal.carry_out(), offer.proposal.basis.draft
        upload.use_up()
        if snapshot:
            undo = reverse("admin:cases_case_restore", args=[draft.pk, snapshot.pk])
            messages.success(self.request, format_html('{} <a href="{}">Undo this</a>', offer.news, undo))
        else:
            messages.success(self.request, offer.news if offer.changes else "The case matched that already.")
        for note in offer.proposal.notes[:NOTES_TOLD]:
            messages.warning(self.request, note)
        return redirect(WORKBENCH, draft.pk)

    def _progress(self, upload: Upload, progress: Unfinished) -> HttpResponse:
        address = reverse("transfer:upload", args=[upload.key])
        if self.request.method == "POST":
            return redirect(address)
        response = self._page("transfer/progress.html", "Preparing the pictures", progress=progress)
        response["Refresh"] = f"0; url={address}"
        return response

    def _preview(self, upload: Upload, offer: Offer) -> HttpResponse:
        basis = offer.proposal.basis
        rows = basis.draft.pictures.values_list("file", "pk") if basis.content else ()
        kept = {file: reverse("admin:cases_case_picture", args=[basis.draft.pk, pk]) for file, pk in rows}

        def address(file: str) -> str:
            name = file.removeprefix(f"{FOLDER}/")
            return kept.get(file) or (file and reverse("transfer:thumbnail", args=[upload.key, name]))

        changes = [
            (
                change,
                offer.rows.get(change.place),
                [(edit, address(edit.before.file), address(edit.after.file)) for edit in change.edits],
            )
            for change in (offer.overwritten if self.route == "photos" else offer.changes)
        ]
        context = {"offer": offer, "changes": changes, "upload": upload}
        return self._page("transfer/preview.html", "What will change", **context)

    def _form_page(
        self,
        form: forms.Form | None = None,
        faults: list[str] | None = None,
        initial: Mapping[str, str] | None = None,
    ) -> HttpResponse:
        (title, form_class), draft = PAGES[self.route], self.draft
        on_the_shelf = draft and draft.published_id is not None and not draft.unlisted and draft.deck is None
        form = form or form_class(initial={"public": on_the_shelf} if initial is None else dict(initial))
        context = {"form": form, "faults": faults, "copied": draft and needs_own_copy(draft)}
        return self._page(f"transfer/{self.route}.html", title, **context)

    def _page(self, template: str, title: str, **context: object) -> HttpResponse:
        start = reverse(f"transfer:{self.route}", args=[self.draft.pk] if self.draft else [])
        return admin_page(self.request, template, title, draft=self.draft, start=start, **context)


def _faults(refusal: FileError | FilesRefused | CaseRefused) -> list[str]:
    if isinstance(refusal, SlugTaken):
        return [TAKEN]
    if isinstance(refusal, CaseRefused):
        return list(map(_for_a_writer, refusal.problems))
    return refusal.faults if isinstance(refusal, FilesRefused) else [str(refusal)]


def _for_a_writer(problem: Problem) -> str:
    return f"{f'line {problem.line}: ' if problem.line else ''}{problem.message} {problem.fix}".rstrip()
