"""The admin pages of cards, documents, and the cover, introduction and solution."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.html import format_html

from casefiles.cases import models
from casefiles.cases.admin.actions import ActionsFormSet, CardActions, DocumentActions, IntroductionActions
from casefiles.cases.admin.addresses import change_url
from casefiles.cases.admin.page_forms import CardForm, ConditionForm, DocumentForm, PageForm
from casefiles.cases.admin.part_admin import PartAdmin
from casefiles.cases.admin.previews import page_preview
from casefiles.cases.admin.rows import RowsInline
from casefiles.cases.numbering import follow_in_prose

PURPOSES = {
    "cover": "Shown on the shelf, before anyone starts. Give nothing away.",
    "introduction": "Read out as the game begins. Its actions are the first leads.",
    "solution": "Sealed in the envelope until the end. Say what happened, and which cards showed it.",
}


class LockInline(RowsInline):
    model = models.UnlockCondition
    fk_name = "card"
    form = ConditionForm
    verbose_name = "a condition"
    verbose_name_plural = "Lock"
    explanation = "A locked card can be drawn only once all of its conditions hold. Most cards have none."


class PageAdmin(PartAdmin):
    def preview(self, form: Any, formsets: list[Any]) -> str:
        return page_preview(str(self.opts.model_name), form, formsets)

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        formset.save()
        for row in formset.creating() if isinstance(formset, ActionsFormSet) else ():
            page = row.instance.target_card or row.instance.target_document
            link = (page._meta.model_name, change_url(type(page), page.pk), page)
            self.message_user(request, format_html('A new {} is ready to write: <a href="{}">{}</a>', *link))


@admin.register(models.Card)
class CardAdmin(PageAdmin):
    form = CardForm
    inlines = [CardActions, LockInline]
    section = "cards"
    fieldsets = [
        (None, {"fields": [("number", "title", "kind"), "text", ("picture", "upload"), "alt"]}),
        (None, {"fields": ["unlock_label"], "classes": ["below"]}),
        ("Symbols and marks", {"fields": ["symbols", "marks"], "classes": ["below"]}),
    ]

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if change and "number" in form.changed_data:
            follow_in_prose(form.draft, {form.initial["number"]: form.instance.number})


@admin.register(models.Document)
class DocumentAdmin(PageAdmin):
    form = DocumentForm
    inlines = [DocumentActions]
    section = "documents"
    fieldsets = [
        (
            None,
            {
                "description": "A plan, a letter or a list. Opening one does not count as drawing a card.",
                "fields": [("letter", "title"), "text", ("picture", "upload"), "alt"],
            },
        )
    ]


@admin.register(models.Cover, models.Introduction, models.Solution)
class OwnPageAdmin(PageAdmin):
    form = PageForm

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        page = str(self.opts.model_name)
        fields = [f"{page}_text", (f"{page}_picture", "upload"), f"{page}_alt"]
        return [(None, {"description": PURPOSES[page], "fields": fields})]

    def get_inlines(self, request: HttpRequest, obj: Any) -> Any:
        return [IntroductionActions] if self.model is models.Introduction else []

    def name_of(self, row: Any) -> str:
        return f"The {self.opts.model_name}"
