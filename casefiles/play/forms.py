"""The forms on pages of their own: starting, joining, and setting up a box."""

import re
import unicodedata
from typing import Any

from crispy_forms.helper import FormHelper
from django import forms
from django.utils.translation import gettext_lazy as _

from casefiles.formats.limits import MAX_CARDS, MAX_LABEL, MAX_NAME, MAX_NUMBER, MAX_QUESTIONS, MAX_THRESHOLDS
from casefiles.frame.limits import MAX_NAME_LENGTH
from casefiles.play.rooms import MAX_PLAYERS
from casefiles.rules.case import Threshold
from casefiles.rules.words import fold


def tidy_name(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"max_length": MAX_NAME_LENGTH, **options})

    def to_python(self, value: Any) -> str:
        return tidy_name(super().to_python(value) or "")


class DeskForm(forms.Form):
    """Its page supplies the form element and the buttons."""

    helper = FormHelper()
    helper.form_tag = False
    helper.disable_csrf = True


class StartForm(DeskForm):
    team = NameField(label=_("Team name"), required=False)
    players = forms.CharField(
        label=_("Players"), required=False, help_text=_("Up to six names, with commas between.")
    )
    individual = forms.BooleanField(
        label=_("Individual answers"),
        required=False,
        help_text=_("Each player also keeps a private sheet, and the ending ranks them."),
    )
    relaxed = forms.BooleanField(
        label=_("Relaxed mode"),
        required=False,
        help_text=_("No count to watch and no points: just the mystery."),
    )

    def clean_players(self) -> list[str]:
        names = [name for name in map(tidy_name, re.split(r"[,;\n]", self.cleaned_data["players"])) if name]
        if len(names) > MAX_PLAYERS:
            raise forms.ValidationError(
                _("This table is full: it seats %(limit)s players.") % {"limit": MAX_PLAYERS}
            )
        if len(set(map(fold, names))) < len(names):
            raise forms.ValidationError(_("Two players have the same name. Add an initial to one."))
        return [NameField().clean(name) for name in names]


class AnotherBoxForm(StartForm):
    title = NameField(label=_("Title of the case"), max_length=MAX_NAME)
    deck = forms.IntegerField(label=_("Number of clue cards"), min_value=1, max_value=MAX_CARDS)
    field_order = ["title", "deck"]


class JoinForm(DeskForm):
    code = forms.CharField(
        label=_("Room code"),
        max_length=20,
        widget=forms.TextInput(
            {"autocapitalize": "characters", "autocomplete": "off", "spellcheck": "false"}
        ),
    )
    name = NameField(label=_("Your name"))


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

    def clean_questions(self) -> list[str]:
        lines = [line.strip() for line in self.cleaned_data["questions"].splitlines() if line.strip()]
        if len(lines) > MAX_QUESTIONS or any(len(line) > MAX_LABEL for line in lines):
            message = _("The limit is %(count)s questions of %(length)s characters each.")
            raise forms.ValidationError(message % {"count": MAX_QUESTIONS, "length": MAX_LABEL})
        return lines

    def clean_limits(self) -> list[int]:
        limits = self.cleaned_data["limits"]
        if limits != sorted(set(limits) - {0}):
            raise forms.ValidationError(_("Each number must be higher than the one before, and above 0."))
        if len(limits) >= MAX_THRESHOLDS:
            raise forms.ValidationError(_("The limit is %(count)s thresholds.") % {"count": MAX_THRESHOLDS})
        return limits

    def clean_points(self) -> list[int]:
        points, limits = self.cleaned_data["points"], self.cleaned_data.get("limits")
        if limits is not None and len(points) != len(limits) + 1:
            message = _("Give one number for each threshold: %(count)s in all.")
            raise forms.ValidationError(message % {"count": len(limits) + 1})
        return points

    @property
    def thresholds(self) -> tuple[Threshold, ...]:
        return tuple(map(Threshold, [*self.cleaned_data["limits"], None], self.cleaned_data["points"]))
