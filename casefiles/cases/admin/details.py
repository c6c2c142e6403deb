"""A case's own page: the workbench, with the form of its details below it. A new case has only the form."""

from crispy_forms.helper import FormHelper
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import reverse

from casefiles.cases import translations
from casefiles.cases.access import may_add_cases
from casefiles.cases.admin.case_forms import CaseForm, NewCaseForm, RatingRows, ThresholdRows
from casefiles.cases.admin.draft_forms import DraftForm
from casefiles.cases.admin.editor import Editor
from casefiles.cases.admin.layout import Group, Line, RowList, laid_out
from casefiles.cases.admin.workbench import Workbench
from casefiles.cases.models import Case, Threshold
from casefiles.cases.stories import settle_story
from casefiles.frame.middleware import POLICY_HEADER, POLICY_WITH_WASM
from casefiles.rules.case import DEFAULT_THRESHOLDS

NAMES = (Line("title", "slug"), Line("author", "language"))


def is_in_charge(request: HttpRequest, draft: Case) -> bool:
    return draft.owner_id == request.user.pk or request.user.has_perm("cases.edit_all_cases")


class NewCaseEditor(Editor[Case]):
    model = Case
    form_class = NewCaseForm
    minds_other_cases = True
    layout = laid_out(*NAMES)
    template = "admin/cases/new_case.html"

    def save(self) -> None:
        super().save()
        settle_story(self.row)
        Threshold.objects.bulk_create(Threshold(case=self.row, **vars(one)) for one in DEFAULT_THRESHOLDS)
        self.draft = self.row


class CaseEditor(Editor[Case]):
    model = Case
    form_class = CaseForm
    minds_other_cases = True
    lists = (ThresholdRows, RatingRows)
    template = "admin/cases/workbench.html"

    @classmethod
    def add_view(cls, request: HttpRequest) -> HttpResponse:
        if not may_add_cases(request):
            raise PermissionDenied
        draft = Case(owner_id=request.user.pk)
        return NewCaseEditor(request, draft, draft).respond()

    def people_fields(self) -> list[str]:
        owner = ["owner"] if self.request.user.has_perm("cases.edit_all_cases") else []
        return [*owner, "editors"] if is_in_charge(self.request, self.draft) else []

    def make_form(self, data: QueryDict | None, row: Case) -> DraftForm:
        form = super().make_form(data, row)
        for name in {"owner", "editors"}.difference(self.people_fields()):
            del form.fields[name]
        return form

    def laid_out(self) -> FormHelper:
        return laid_out(
            *NAMES,
            Line("series", "chapter"),
            Line("translation_of", "deck"),
            Group("On the shelf", Line("minutes", "age", "difficulty"), "content_note"),
            Group("Sharing", "licence", "visitors_may_print", "visitors_may_download", *self.people_fields()),
            Group("Thresholds", RowList("thresholds")),
            Group("Ratings", RowList("ratings")),
        )

    def save(self) -> None:
        super().save()
        settle_story(self.row)
        if "translation_of" in self.filling.form.changed_data:
            self.row.translated_from.all().delete()
        self.draft = self.row

    def title(self) -> str:
        return self.row.title

    def saved_message(self) -> str:
        return f"The details of “{self.row}” were saved."

    def page_name(self) -> str:
        return translations.DETAILS

    def show(self) -> HttpResponse:
        response = super().show()
        if self.request.method != "POST":
            response[POLICY_HEADER] = POLICY_WITH_WASM
        return response

    def extras(self) -> dict[str, object]:
        deletes = is_in_charge(self.request, self.draft) and self.request.user.has_perm("cases.delete_case")
        return {
            # A form that came back with errors has the page to itself.
            "bench": None if self.request.method == "POST" else Workbench(self.request, self.draft),
            "may_duplicate": may_add_cases(self.request),
            "delete_url": reverse("admin:cases_case_delete", args=[self.draft.pk]) if deletes else "",
            "kind": "case",
        }
