"""A part of a draft. It is reached from its case's workbench, and has no list of its own."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from casefiles.cases.admin.addresses import Addresses, change_url
from casefiles.cases.admin.draft_admin import DraftAdmin
from casefiles.cases.admin.references import references_to
from casefiles.cases.draft_reader import read_draft
from casefiles.cases.models import Case
from casefiles.checker.report import check_case


class PartAdmin(DraftAdmin):
    def has_module_permission(self, request: HttpRequest) -> bool:
        return False

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Every case has exactly one cover, introduction and solution."""
        return self.has_change_permission(request) and not issubclass(self.model, Case)

    has_delete_permission = has_add_permission

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:cases_case_changelist")

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        return references_to(objs[0]), {}, set(), []

    def furnish(self, request: HttpRequest, response: Any, draft: Any, row: Any) -> None:
        response.context_data["title"] = self.name_of(row) if row else f"A new {self.opts.verbose_name}"
        if row:
            here, addresses = change_url(self.model, row.pk), Addresses(draft)
            problems = check_case(read_draft(draft).case, time_limit=None).problems
            response.context_data.update(
                problems=[(one, "") for one in problems if addresses.of_problem(one) == here],
                references=references_to(row),
            )
