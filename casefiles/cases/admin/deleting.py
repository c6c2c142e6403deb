"""Deleting a case or one of its parts, after showing what that would do."""

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from casefiles.cases.access import spoiler_warning
from casefiles.cases.admin.addresses import workbench_url
from casefiles.cases.admin.editor import draft_of, find_row
from casefiles.cases.admin.references import mentions_of, references_to
from casefiles.cases.admin_page import admin_page
from casefiles.cases.draft_writer import emptying
from casefiles.cases.models import Case
from casefiles.cases.receipts import Done, already_done, once


def delete_view(request: HttpRequest, model_admin: admin.ModelAdmin, object_id: str) -> HttpResponse:
    if repeated := already_done(request):
        return repeated
    if (row := find_row(request, model_admin.model, object_id)) is None:
        raise Http404
    draft, name = draft_of(row), f"{model_admin.opts.verbose_name} “{row}”"
    if warning := spoiler_warning(request, draft):
        return warning
    if not model_admin.has_delete_permission(request, row):
        raise PermissionDenied
    is_case = isinstance(row, Case)

    def delete() -> Done:
        back = reverse("admin:cases_case_changelist") if is_case else workbench_url(draft)
        model_admin.log_deletions(request, model_admin.model.objects.filter(pk=row.pk))
        if is_case:
            emptying(draft).run()
        row.delete()
        return Done(f"The {name} was deleted.", back)

    if request.POST and (done := once(request, draft, delete)):
        return done
    references = [*references_to(row), *mentions_of(row)]
    context = {"draft": draft, "is_case": is_case, "references": references}
    return admin_page(request, "admin/cases/delete.html", f"Delete the {name}?", **context)
