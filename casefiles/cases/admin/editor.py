"""The page on which one row of a draft is written: who may open it, and how it is saved."""

from collections.abc import Callable
from copy import copy
from typing import ClassVar, Generic, TypeVar

from crispy_forms.helper import FormHelper
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, QueryDict
from django.shortcuts import get_object_or_404

from casefiles.cases import translations
from casefiles.cases.access import case_view, editable_cases, spoiler_warning
from casefiles.cases.admin.addresses import add_url, change_url, history_url, workbench_url
from casefiles.cases.admin.draft_forms import DraftForm
from casefiles.cases.admin.filling import Filling, merged, other_version, read_version, write_version
from casefiles.cases.admin.pictures import with_uploads
from casefiles.cases.admin.rows import Rows
from casefiles.cases.admin_page import admin_page
from casefiles.cases.draft_reader import revision
from casefiles.cases.models import Case
from casefiles.cases.receipts import Done, already_done, once

Edited = TypeVar("Edited", bound=Model)
STALE = (
    "This page was changed in another tab, or by somebody else, after you opened it. Nothing has been saved. "
    "All that you typed is still here, and the other changes have been added wherever they do not "
    "overwrite it. Look the page over, then save again."
)
# Fields whose names end so hold nothing worth copying out of a page that is gone.
WORDLESS_ENDINGS = ("token", "version", "FORMS", "kind", "target", "DELETE")


def own_rows(request: HttpRequest, model: type[Edited]) -> QuerySet[Edited]:
    way = "pk" if issubclass(model, Case) else "case"
    return model._default_manager.filter(**{f"{way}__in": editable_cases(request.user)})


def find_row(request: HttpRequest, model: type[Edited], object_id: str) -> Edited | None:
    """Another author's row looks like a missing one."""
    return own_rows(request, model).filter(pk=object_id[:18]).first() if object_id.isdecimal() else None


def draft_of(row: Model) -> Case:
    return row if isinstance(row, Case) else row.case  # type: ignore[attr-defined]


def gone(request: HttpRequest) -> HttpResponse:
    """The row was deleted while its page was open. Hand back what was typed."""
    typed = (
        str(text)
        for name, text in request.POST.items()
        if not name.endswith(WORDLESS_ENDINGS) and name[:1] != "_"
    )
    texts = [text for text in typed if any(map(str.isalpha, text))]
    response = admin_page(request, "admin/cases/gone.html", "That page is gone", texts=texts)
    response.status_code = 404
    return response


class Editor(Generic[Edited]):
    """One request to such a page."""

    model: type[Edited]
    form_class: ClassVar[type[DraftForm]]
    lists: ClassVar[tuple[type[Rows], ...]] = ()
    layout: ClassVar[FormHelper]
    template: ClassVar[str] = "admin/cases/edit.html"
    # The part of the workbench to go back to.
    section: ClassVar[str] = ""
    # Whether other cases decide what its form accepts, as they do for a slug.
    minds_other_cases: ClassVar[bool] = False

    def __init__(self, request: HttpRequest, draft: Case, row: Edited) -> None:
        self.request, self.draft, self.row = request, draft, row
        self.is_new = row.pk is None
        self.version = request.POST.get("version", "")
        self.other_version: list[tuple[str, list[str]]] = []
        self.filling: Filling

    @classmethod
    def change_view(cls, request: HttpRequest, object_id: str) -> HttpResponse:
        row = find_row(request, cls.model, object_id)
        if row is None and "version" in request.POST:
            return gone(request)
        if row is None:
            raise Http404
        return spoiler_warning(request, draft_of(row)) or cls(request, draft_of(row), row).respond()

    @classmethod
    def add_view(cls, request: HttpRequest) -> HttpResponse:
        """A row that is being added belongs to the case that the address names."""
        if issubclass(cls.model, Case):
            raise PermissionDenied
        named = request.GET.get("case", "")
        draft = get_object_or_404(editable_cases(request.user), pk=named[:18] if named.isdecimal() else 0)
        return spoiler_warning(request, draft) or cls(request, draft, cls.model()).respond()

    def respond(self) -> HttpResponse:
        request = self.request
        if request.method != "POST":
            self.filling = self.fill()
            self.version = write_version(self.filling.version())
            return self.show()
        if "_preview" in request.POST:
            self.filling = self.fill(request.POST)
            return HttpResponse(self.preview())
        if repeated := already_done(request):
            return repeated
        # Cleaning a picture takes seconds, so it is done before the lock is taken.
        data, refusals = with_uploads(request, self.draft)
        try:
            saved = self.try_to_save(data, refusals)
        except Http404:
            return gone(request)
        if saved:
            translations.note_original(self.draft, self.page_name())
        return saved or self.show()

    def fill(self, data: QueryDict | None = None) -> Filling:
        # A form writes into its row while it checks it, even if it then refuses.
        form = self.make_form(data, copy(self.row))
        return Filling(form, {rows.name: rows(self.draft, form.instance, data) for rows in self.lists})

    def make_form(self, data: QueryDict | None, row: Edited) -> DraftForm:
        return self.form_class(data, instance=row, draft=self.draft)

    def try_to_save(self, data: QueryDict, refusals: dict[str, str]) -> HttpResponse | None:
        """Checking is slow in a large case, so it is done again under the lock only if that has changed."""
        seen = None if self.minds_other_cases else revision(self.draft)
        if not self.accepts(data, refusals):
            # The first half of a double click makes the second look stale.
            return already_done(self.request)

        def write() -> Done | None:
            is_checked = seen is not None and revision(self.draft) == seen
            if not (is_checked or self.accepts(data, refusals)):
                return None
            self.row = self.filling.form.instance
            self.save()
            log = admin.site.get_model_admin(self.model)
            (log.log_addition if self.is_new else log.log_change)(self.request, self.row, "Saved.")
            return Done(self.saved_message(), self.next_address())

        return once(self.request, self.draft, write)

    def accepts(self, data: QueryDict, refusals: dict[str, str]) -> bool:
        """Fill the forms and check them. Whatever else is slow about a save belongs here too."""
        if not self.is_new:
            self.row = get_object_or_404(self.model, pk=self.row.pk)
        self.filling = self.fill(data)
        if not self.is_new and self.is_stale(data):
            return False
        valid = self.filling.is_valid()
        for form in self.filling.forms():
            if refusal := refusals.get(form.add_prefix("upload")):
                form.add_error(None, refusal)
        return valid and not refusals

    def is_stale(self, data: QueryDict) -> bool:
        opened, theirs = read_version(self.version), self.fill()
        if opened == theirs.version():
            return False
        self.other_version = list(other_version(opened, theirs))
        self.filling = self.fill(merged(data, opened, self.filling, theirs))
        self.filling.is_valid()
        self.filling.form.add_error(None, STALE)
        # Having been told, the author may save over it.
        self.version = write_version(theirs.version())
        return True

    def save(self) -> None:
        self.filling.form.save()
        for rows in self.filling.lists.values():
            rows.save()

    def next_address(self) -> str:
        """Where a save leads."""
        if "_continue" in self.request.POST:
            return change_url(self.model, self.row.pk) if self.is_new else self.request.path
        if "_addanother" in self.request.POST and not issubclass(self.model, Case):
            return add_url(self.model, self.draft)
        return workbench_url(self.draft)

    def show(self) -> HttpResponse:
        originals = {} if self.is_new else translations.originals(self.draft, self.page_name())
        for entry in (entry for form in self.filling.forms() for entry in form.entries()):
            entry.original = originals.get(entry.html_name)
        context = {
            "draft": self.draft,
            "editor": self,
            "filling": self.filling,
            "layout": self.laid_out(),
            "section": self.section,
            "preview": self.preview(),
            "refused": self.request.method == "POST",
            "history_url": "" if self.is_new else history_url(self.model, self.row.pk),
            **self.extras(),
        }
        return admin_page(self.request, self.template, self.title(), **context)

    def laid_out(self) -> FormHelper:
        return self.layout

    def title(self) -> str:
        kind = str(self.model._meta.verbose_name)
        return f"{kind.capitalize()} “{self.row}”" if self.row.pk else f"A new {kind}"

    def saved_message(self) -> str:
        return f"{self.title()} was saved."

    def page_name(self) -> str:
        """As `translations.texts_of` names it."""
        return str(self.model._meta.model_name)

    def preview(self) -> str:
        """HTML that shows what the forms hold now, saved or not."""
        return ""

    def extras(self) -> dict[str, object]:
        """Whatever else the page shows."""
        return {}


def case_page(editor: type[Editor[Case]]) -> Callable[..., HttpResponseBase]:
    """The view for a page that edits lists of the whole case."""
    return case_view(lambda request, draft: editor(request, draft, draft).respond())
