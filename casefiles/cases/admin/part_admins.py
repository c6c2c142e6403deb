"""The admin gives each part of a draft its addresses and its history. Its pages are views of our own."""

from typing import ClassVar

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from casefiles.cases.access import spoiler_warning
from casefiles.cases.admin import pages
from casefiles.cases.admin.deleting import delete_view
from casefiles.cases.admin.editor import Editor, draft_of, find_row, own_rows
from casefiles.cases.admin.links import LinkEditor
from casefiles.cases.admin.questions import QuestionEditor
from casefiles.cases.models import Case

EDITORS: tuple[type[Editor], ...] = (
    *(pages.CardEditor, pages.DocumentEditor, LinkEditor, QuestionEditor),
    *(pages.CoverEditor, pages.IntroductionEditor, pages.SolutionEditor),
)


class DraftAdmin(admin.ModelAdmin):
    editor: ClassVar[type[Editor]]
    object_history_template = "admin/cases/history.html"
    actions = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Model]:
        return own_rows(request, self.model)

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return request.user.has_perm("cases.change_case")

    has_view_permission = has_change_permission

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: object = None
    ) -> HttpResponse:
        return self.editor.add_view(request)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: object = None
    ) -> HttpResponse:
        return self.editor.change_view(request, object_id)

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: object = None) -> HttpResponse:
        return delete_view(request, self, object_id)

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: object = None
    ) -> HttpResponse:
        if (row := find_row(request, self.model, object_id)) is None:
            raise Http404
        draft = draft_of(row)
        return spoiler_warning(request, draft) or super().history_view(request, object_id, {"draft": draft})


class PartAdmin(DraftAdmin):
    """A part is reached from its case's workbench, and has no list of its own."""

    def has_module_permission(self, request: HttpRequest) -> bool:
        return False

    def has_add_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        """Every case has exactly one cover, introduction and solution."""
        return self.has_change_permission(request) and not issubclass(self.model, Case)

    has_delete_permission = has_add_permission

    def changelist_view(self, request: HttpRequest, extra_context: object = None) -> HttpResponse:
        return redirect("admin:cases_case_changelist")


for editor in EDITORS:
    admin.site.register(editor.model, PartAdmin, editor=editor)
