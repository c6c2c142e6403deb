"""The list of cases, and a case's own page, which is its workbench."""

from typing import Any

from django.contrib import admin
from django.db.models import Count
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import URLPattern, path

from casefiles.cases.admin import pictures, tools
from casefiles.cases.admin.case_forms import CaseForm, RatingsInline, ThresholdsInline
from casefiles.cases.admin.draft_admin import DraftAdmin
from casefiles.cases.admin.workbench import workbench
from casefiles.cases.models import Case, Threshold
from casefiles.frame.middleware import POLICY_HEADER, POLICY_WITH_WASM
from casefiles.rules.case import DEFAULT_THRESHOLDS

TOOLS = {
    "publish": ("publish/", tools.publish),
    "withdraw": ("withdraw/", tools.withdraw),
    "change_secret": ("new-secret/", tools.change_secret),
    "duplicate": ("duplicate/", tools.duplicate),
    "restore": ("editions/<int:edition_id>/restore/", tools.restore),
    "renumber": ("renumber/", tools.renumber),
    "upload_picture": ("pictures/", pictures.upload_picture),
    "picture": ("pictures/<int:picture_id>/", pictures.show_picture),
}


@admin.register(Case)
class CaseAdmin(DraftAdmin):
    form = CaseForm
    change_form_template = "admin/cases/workbench.html"
    change_list_template = "admin/cases/list.html"
    list_display = ["title", "series", "chapter", "language", "card_count", "state", "owner", "shortcuts"]
    list_select_related = ["owner", "published"]
    search_fields = ["title", "series", "slug"]

    def get_urls(self) -> list[URLPattern]:
        own = [
            path(f"<int:case_id>/{route}", view, name=f"cases_case_{name}")
            for name, (route, view) in TOOLS.items()
        ]
        return own + super().get_urls()

    def get_queryset(self, request: HttpRequest) -> Any:
        cases = super().get_queryset(request).annotate(card_count=Count("cards"))
        return cases.order_by("series", "chapter", "title")

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        return super().get_search_results(request, queryset.defer("published__data"), search_term)

    @admin.display(description="cards", ordering="card_count")
    def card_count(self, draft: Any) -> str:
        return f"{draft.deck} in a box" if draft.deck else str(draft.card_count)

    @admin.display(description="state")
    def state(self, draft: Case) -> str:
        if draft.published is None:
            return "Draft"
        return f"{'Unlisted' if draft.unlisted else 'On the shelf'}, edition {draft.published.number}"

    @admin.display(description="shortcuts")
    def shortcuts(self, draft: Case) -> str:
        return render_to_string("admin/cases/shortcuts.html", {"draft": draft})

    def is_in_charge(self, request: HttpRequest, draft: Case) -> bool:
        user: Any = request.user
        return draft.owner_id == user.pk or user.has_perm("cases.edit_all_cases")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return super().has_add_permission(request) and self.has_change_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_delete_permission(request) and (obj is None or self.is_in_charge(request, obj))

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        return [], {}, set(), []

    def get_prepopulated_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return {} if obj else {"slug": ["title"]}

    def get_inlines(self, request: HttpRequest, obj: Any) -> Any:
        return [ThresholdsInline, RatingsInline] if obj else []

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        fields: list[Any] = [("title", "slug"), ("author", "language")]
        if obj:
            fields += [("series", "chapter"), ("minutes", "licence"), ("translation_of", "deck")]
            fields += ["owner"] * request.user.has_perm("cases.edit_all_cases")
            fields += ["editors"] * self.is_in_charge(request, obj)
        return [(None, {"fields": fields})]

    def save_model(self, request: HttpRequest, obj: Case, form: Any, change: bool) -> None:
        if not change:
            obj.owner_id = request.user.pk
        obj.save()
        if not change:
            Threshold.objects.bulk_create(Threshold(case=obj, **vars(one)) for one in DEFAULT_THRESHOLDS)

    def furnish(self, request: HttpRequest, response: Any, draft: Any, row: Any) -> None:
        context = response.context_data
        context["title"] = draft.title if draft else "A new case"
        # A form that came back with errors has the page to itself.
        if draft and not context["errors"]:
            context["bench"] = workbench(request, draft)
            response[POLICY_HEADER] = POLICY_WITH_WASM
