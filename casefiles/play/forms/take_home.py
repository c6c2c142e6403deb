from typing import Any

from crispy_forms.layout import Div, Layout
from django import forms
from django.utils.translation import gettext_lazy as _

from casefiles.cases.models import Case
from casefiles.play.forms.base import DeskForm, submit


class TakeHomeForm(DeskForm):
    warned = forms.BooleanField(
        label=_("I understand that I may see the solution"),
        error_messages={"required": _("Tick this box to go on.")},
    )
    paper = forms.ChoiceField(
        label=_("Paper"), choices=[("a4", "A4"), ("letter", "US Letter")], required=False
    )
    flip = forms.ChoiceField(
        label=_("My printer flips pages on the"),
        choices=[("long", _("Long edge (the usual)")), ("short", _("Short edge"))],
        required=False,
    )
    part = forms.CharField(required=False)

    def __init__(self, *args: Any, offered: Case, has_cards: bool) -> None:
        super().__init__(*args)
        self.may_print = offered.visitors_may_print
        parts = (
            ("cards", _("Print the cards"), self.may_print and has_cards),
            ("papers", _("Print the papers"), self.may_print),
            ("zip", _("Download the case"), offered.visitors_may_download),
        )
        self.parts = {part: label for part, label, is_offered in parts if is_offered}

    def layout(self) -> Layout:
        printer = [Div("paper", "flip", css_class="two-fields")] if self.may_print else []
        buttons = (submit(label, name="part", value=part) for part, label in self.parts.items())
        return Layout("warned", *printer, Div(*buttons, css_class="buttons"))

    def clean(self) -> None:
        if self.cleaned_data.get("part") not in self.parts:
            raise forms.ValidationError(_("The author does not offer that."))
