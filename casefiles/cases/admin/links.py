"""A link's page: two cards whose lines join."""

from typing import Any

from django import forms
from django.contrib import admin

from casefiles.cases.admin.draft_forms import DraftForm
from casefiles.cases.admin.fields import IdentifierField
from casefiles.cases.admin.part_admin import PartAdmin
from casefiles.cases.admin.previews import link_preview
from casefiles.cases.models import Link
from casefiles.formats.limits import MAX_CARDS, MAX_NAME


class LinkForm(DraftForm):
    name = IdentifierField(max_length=MAX_NAME, help_text="For you alone, such as “footprint”.")

    class Meta:
        labels = {"first": "Left card", "second": "Right card"}
        help_texts = {"conclusion": "What players learn when they lay the two cards side by side."}
        widgets = {"conclusion": forms.Textarea({"rows": 5})}

    def clean_name(self) -> str:
        if self.others().filter(name=self.cleaned_data["name"]).exists():
            raise forms.ValidationError("Another link in this case has this name.")
        if self.others().count() >= MAX_CARDS:
            raise forms.ValidationError(f"A case can have at most {MAX_CARDS:,} links.")
        return self.cleaned_data["name"]

    def clean_second(self) -> Any:
        if self.cleaned_data["second"] == self.cleaned_data.get("first"):
            raise forms.ValidationError("A link joins two different cards.")
        return self.cleaned_data["second"]


@admin.register(Link)
class LinkAdmin(PartAdmin):
    form = LinkForm
    section = "links"
    fieldsets = [
        (
            None,
            {
                "description": "Both cards get a line of this colour, placed so that only these two join.",
                "fields": [("first", "second"), ("name", "colour"), "conclusion"],
            },
        )
    ]

    def preview(self, form: Any, formsets: list[Any]) -> str:
        return link_preview(form)
