"""A case's details, and how it is scored."""

from typing import Any

import pydantic
from django import forms
from django.contrib.auth.models import User

from casefiles.cases import models
from casefiles.cases.admin.draft_forms import DraftForm, RowForm
from casefiles.cases.admin.rows import RowsFormSet, RowsInline
from casefiles.formats import schema
from casefiles.formats.limits import MAX_CARDS, MAX_THRESHOLDS

STAFF = User.objects.filter(is_staff=True).order_by("username")


class CaseForm(DraftForm):
    deck = forms.IntegerField(
        label="Cards in the box",
        required=False,
        min_value=1,
        max_value=MAX_CARDS,
        help_text="Only for a case that is played with printed cards, and has none here.",
    )

    class Meta:
        labels = {"slug": "Short name", "editors": "Co-authors", "minutes": "Minutes to play"}
        help_texts = {
            "slug": "The case’s name in web addresses and files: letters, digits and hyphens.",
            "author": "The name that players see.",
            "language": "Of the story: en for English, fr for French, de for German.",
            "translation_of": "The short name of the original, if this is a translation.",
            "licence": "What others may do with it, such as “CC BY 4.0”.",
            "owner": "The owner can delete the case and choose its co-authors.",
            "editors": "They can edit and publish it, if they are in the group Authors.",
        }
        error_messages = {"slug": {"unique": "This short name is taken. Choose another."}}
        widgets = {"editors": forms.CheckboxSelectMultiple}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in self.fields.keys() & {"owner", "editors"}:
            self.fields[name].queryset = STAFF  # type: ignore[attr-defined]

    def clean_language(self) -> str:
        language = self.cleaned_data["language"]
        try:
            schema.Case.model_validate({"format": 1, "slug": "any", "title": "Any", "language": language})
        except pydantic.ValidationError as error:
            raise forms.ValidationError("Use a language’s code, such as en, fr, de or pt-BR.") from error
        return language


class ThresholdForm(RowForm):
    class Meta:
        model = models.Threshold
        fields = ["up_to", "points"]
        labels = {"up_to": "Up to this many cards", "points": "Points for a right answer"}


class ThresholdsFormSet(RowsFormSet):
    def clean(self) -> None:
        if not all(form.is_valid() for form in self.kept()):
            return
        limits = [form.cleaned_data["up_to"] for form in self.kept()]
        if limits and limits.count(None) != 1:
            raise forms.ValidationError("Leave the number of cards empty in exactly one threshold: the last.")
        if len(set(limits)) < len(limits):
            raise forms.ValidationError("Two thresholds end at the same number of cards.")
        if len(limits) > MAX_THRESHOLDS:
            raise forms.ValidationError(f"A case can have at most {MAX_THRESHOLDS} thresholds.")


class ThresholdsInline(RowsInline):
    model = models.Threshold
    fk_name = "case"
    form = ThresholdForm
    formset = ThresholdsFormSet
    verbose_name = "a threshold"
    verbose_name_plural = "Thresholds"
    explanation = (
        "The fewer cards players have drawn when they give a right answer, the more it earns. "
        "The last threshold has no number of cards: it is for all the rest."
    )


class RatingForm(RowForm):
    class Meta:
        model = models.Rating
        fields = ["minimum", "text"]
        labels = {"minimum": "From this score", "text": "Players are told"}


class RatingsInline(RowsInline):
    model = models.Rating
    fk_name = "case"
    form = RatingForm
    verbose_name = "a rating"
    verbose_name_plural = "Ratings"
    explanation = "A few words on the final score, if you like."
