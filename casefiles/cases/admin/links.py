"""A link's page: two cards whose lines join."""

from django import forms

from casefiles.cases.admin.draft_forms import DraftForm
from casefiles.cases.admin.fields import IdentifierField
from casefiles.cases.admin.layout import Group, Line, laid_out
from casefiles.cases.admin.parts import PartEditor
from casefiles.cases.admin.previews import link_preview
from casefiles.cases.models import Card, Link
from casefiles.formats.limits import MAX_CARDS, MAX_NAME


class LinkForm(DraftForm):
    name = IdentifierField(max_length=MAX_NAME, help_text="For you alone, such as “footprint”.")

    class Meta(DraftForm.Meta):
        model = Link
        fields = ["first", "second", "name", "colour", "conclusion"]
        labels = {"first": "Left card", "second": "Right card"}
        help_texts = {"conclusion": "What players learn when they lay the two cards side by side."}
        widgets = {"conclusion": forms.Textarea({"rows": 5})}

    def clean_name(self) -> str:
        if self.others().filter(name=self.cleaned_data["name"]).exists():
            raise forms.ValidationError("Another link in this case has this name.")
        if self.others().count() >= MAX_CARDS:
            raise forms.ValidationError(f"A case can have at most {MAX_CARDS:,} links.")
        return self.cleaned_data["name"]

    def clean_second(self) -> Card:
        if self.cleaned_data["second"] == self.cleaned_data.get("first"):
            raise forms.ValidationError("A link joins two different cards.")
        return self.cleaned_data["second"]


class LinkEditor(PartEditor[Link]):
    model = Link
    form_class = LinkForm
    section = "links"
    layout = laid_out(
        Group(
            "",
            *(Line("first", "second"), Line("name", "colour"), "conclusion"),
            explanation="Both cards get a line of this colour, placed so that only these two join.",
        )
    )

    def page_name(self) -> str:
        return f"link {self.row.name}"

    def preview(self) -> str:
        return link_preview(self.content.case, self.filling.form)
