"""The list of cases, and the addresses of a case's own pages and tools."""

from django.contrib import admin
from django.db.models import Count, Model, QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import URLPattern, path

from casefiles.cases.access import may_add_cases
from casefiles.cases.admin import pictures, proofreading, renumbering, testers, tools
from casefiles.cases.admin.case_lists import CastEditor, ChoicesEditor
from casefiles.cases.admin.details import CaseEditor, is_in_charge
from casefiles.cases.admin.editor import case_page
from casefiles.cases.admin.makers import views as makers
from casefiles.cases.admin.part_admins import DraftAdmin
from casefiles.cases.admin.symbols import SymbolsEditor
from casefiles.cases.models import Case

TOOLS = {
    "cast": ("cast/", case_page(CastEditor)),
    "symbols": ("symbols/", case_page(SymbolsEditor)),
    "choices": ("choices/", case_page(ChoicesEditor)),
    "find_par": ("par/", tools.find_par),
    "publish": ("publish/", tools.publish),
    "withdraw": ("withdraw/", tools.withdraw),
    "change_secret": ("new-secret/", tools.change_secret),
    "duplicate": ("duplicate/", tools.duplicate),
    "restore": ("editions/<int:edition_id>/restore/", tools.restore),
    "convert": ("convert/", tools.convert),
    "renumber": ("renumber/", renumbering.renumber),
    "reword": ("reword/", renumbering.reword_texts),
    "proofread": ("proofread/", proofreading.proofread),
    "testers": ("testers/", testers.testers),
    "revoke": ("testers/<int:invitation_id>/revoke/", testers.revoke),
    "mark_comment": ("comments/<int:comment_id>/", testers.mark_comment),
    "clear_comments": ("comments/clear/", testers.clear_comments),
    "upload_picture": ("pictures/", pictures.upload_picture),
    "picture": ("pictures/<int:picture_id>/", pictures.show_picture),
    "maker": ("maker/", makers.maker),
    "surprise_portrait": ("maker/surprise/", makers.surprise_portrait),
    "find_emblems": ("maker/emblems/", makers.find_emblems),
}


@admin.register(Case)
class CaseAdmin(DraftAdmin):
    editor = CaseEditor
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

    def get_queryset(self, request: HttpRequest) -> QuerySet[Model]:
        cases = super().get_queryset(request).annotate(card_count=Count("cards"))
        return (
            cases.select_related("published").defer("published__data").order_by("series", "chapter", "title")
        )

    @admin.display(description="cards", ordering="card_count")
    def card_count(self, draft: Case) -> str:
        return f"{draft.deck} in a box" if draft.deck else str(vars(draft)["card_count"])

    @admin.display(description="state")
    def state(self, draft: Case) -> str:
        if draft.published is None:
            return "Draft"
        return f"{'Unlisted' if draft.unlisted else 'On the shelf'}, edition {draft.published.number}"

    @admin.display(description="shortcuts")
    def shortcuts(self, draft: Case) -> str:
        return render_to_string("admin/cases/shortcuts.html", {"draft": draft})

    def has_add_permission(self, request: HttpRequest) -> bool:
        return may_add_cases(request)

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return super().has_delete_permission(request) and (
            not isinstance(obj, Case) or is_in_charge(request, obj)
        )
