"""Setting up a box, and keeping its record."""

import re
from typing import Any

from crispy_forms.layout import Div, Fieldset, Layout
from django import forms
from django.utils.translation import gettext_lazy as _

from casefiles.formats.limits import MAX_CARDS, MAX_LABEL, MAX_NAME, MAX_NUMBER, MAX_QUESTIONS, MAX_THRESHOLDS
from casefiles.play.boxes import without_number
from casefiles.play.forms.base import (
    ActionForm,
    DeskForm,
    NameField,
    NumberField,
    PressedField,
    ShortNameField,
    box,
    one_line,
)
from casefiles.play.forms.starting import StartForm
from casefiles.rules.case import Case, Threshold
from casefiles.rules.moves import Correct, Undo


class NumbersField(forms.CharField):
    def to_python(self, value: Any) -> Any:
        words = re.split(r"[\s,;/]+", super().to_python(value) or "")
        if not all(word.isdecimal() and len(word) < 9 and int(word) <= MAX_NUMBER for word in words if word):
            raise forms.ValidationError(_("Type whole numbers, with commas between."))
        return [int(word) for word in words if word]

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        # The check for NUL characters expects text, and digits hold none.
        self.validators = []


class BoxSetUpForm(DeskForm):
    questions = forms.CharField(
        label=_("Questions"),
        help_text=_("One question on each line. Add or remove lines to match your questionnaire."),
        widget=forms.Textarea({"rows": 7}),
    )
    limits = NumbersField(
        label=_("Last card of each threshold"),
        required=False,
        help_text=_("For 1–30, 31–45 and 46 or more, type 30, 45."),
    )
    points = NumbersField(
        label=_("Points for each threshold"), help_text=_("One more number than above, such as 5, 4, 3.")
    )

    @staticmethod
    def initial_for(case: Case) -> dict[str, str]:
        return {
            "questions": "\n".join(" ".join(question.text.split()) for question in case.questions),
            "limits": ", ".join(str(threshold.up_to) for threshold in case.thresholds[:-1]),
            "points": ", ".join(str(threshold.points) for threshold in case.thresholds),
        }

    def layout(self) -> Layout:
        return Layout("questions", Div("limits", "points", css_class="two-fields"))

    def clean_questions(self) -> list[str]:
        lines = [line.strip() for line in self.cleaned_data["questions"].splitlines() if line.strip()]
        if len(lines) > MAX_QUESTIONS or any(len(line) > MAX_LABEL for line in lines):
            message = _("The limit is %(count)s questions of %(length)s characters each.")
            raise forms.ValidationError(message % {"count": MAX_QUESTIONS, "length": MAX_LABEL})
        return [without_number(line, number) for number, line in enumerate(lines, 1)]

    def clean_limits(self) -> list[int]:
        limits = self.cleaned_data["limits"]
        if limits != sorted(set(limits) - {0}):
            raise forms.ValidationError(_("Each number must be higher than the one before, and above 0."))
        if len(limits) >= MAX_THRESHOLDS:
            raise forms.ValidationError(_("The limit is %(count)s thresholds.") % {"count": MAX_THRESHOLDS})
        return limits

    def clean_points(self) -> list[int]:
        points, limits = self.cleaned_data["points"], self.cleaned_data.get("limits")
        if limits is not None and (points or limits) and len(points) != len(limits) + 1:
            message = _("Give one number for each threshold: %(count)s in all.")
            raise forms.ValidationError(message % {"count": len(limits) + 1})
        return points

    @property
    def thresholds(self) -> tuple[Threshold, ...]:
        return tuple(map(Threshold, [*self.cleaned_data["limits"], None], self.cleaned_data["points"]))


class AnotherBoxForm(StartForm, BoxSetUpForm):
    """Questions and points can be left empty, and set later."""

    title = NameField(label=_("Title of the case"), max_length=MAX_NAME)
    deck = forms.IntegerField(label=_("Number of clue cards"), min_value=1, max_value=MAX_CARDS)

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["questions"].required = self.fields["points"].required = False
        self.fields["limits"].widget.attrs["placeholder"] = "30, 45"
        self.fields["points"].widget.attrs["placeholder"] = "5, 4, 3"

    def layout(self) -> Layout:
        return Layout(
            "title",
            "deck",
            Fieldset(_("From your questionnaire"), BoxSetUpForm.layout(self)),
            Fieldset(_("Who is playing"), *StartForm.base_fields),
            self.start_button(),
        )


class UndoForm(ActionForm):
    latest = NumberField()

    @property
    def move(self) -> Undo:
        return Undo(self.cleaned_data["latest"])


class CorrectForm(ActionForm):
    wrong = NumberField(widget=box("wrong-number", _("Wrong number"), inputmode="numeric"))
    right = NumberField(widget=box("right-number", _("Right number"), inputmode="numeric"))

    def layout(self) -> Layout:
        return one_line("wrong", "right", button=_("Correct it"))

    @property
    def move(self) -> Correct:
        return Correct(self.cleaned_data["wrong"], self.cleaned_data["right"])


class FlagForm(ActionForm):
    """Flags `number`, or takes the flag off `unflag`. `text` is a few words on the lead."""

    number = NumberField(widget=box("flag-number", _("Any card number"), inputmode="numeric"))
    text = ShortNameField(widget=box("flag-words", _("What the lead is"), required=False, maxlength=60))
    unflag = NumberField()

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.flagging = "unflag" not in self.data
        del self.fields["unflag" if self.flagging else "number"]

    def layout(self) -> Layout:
        return one_line("number", "text", button=_("Flag"))

    @property
    def card(self) -> int:
        return self.cleaned_data["number" if self.flagging else "unflag"]

    @property
    def words(self) -> str | None:
        return self.cleaned_data["text"] if "text" in self.data else None


class TallyForm(ActionForm):
    symbol = ShortNameField(required=True, widget=box("new-symbol", _("A symbol to tally")))
    fewer = PressedField()

    def layout(self) -> Layout:
        return one_line("symbol", button=_("Add"))
