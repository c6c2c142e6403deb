"""A case's details, and how it is scored."""

import pydantic
from django import forms
from django.contrib.auth.models import User
from django.utils.text import slugify

from casefiles.cases import models
from casefiles.cases.admin.draft_forms import DraftForm
from casefiles.cases.admin.rows import Rows
from casefiles.cases.stories import why_unlinked
from casefiles.formats import schema
from casefiles.formats.limits import MAX_CARDS, MAX_THRESHOLDS

STAFF = User.objects.filter(is_staff=True).order_by("username")
NO_SHORT_NAME = "Use only plain letters, digits and hyphens."
OLDEST = 99


class NewCaseForm(DraftForm):
    class Meta(DraftForm.Meta):
        model = models.Case
        fields = ["title", "slug", "author", "language"]
        labels = {
            "slug": "Short name",
            "editors": "Co-authors",
            "minutes": "Minutes to play",
            "visitors_may_print": "Visitors may print it",
            "visitors_may_download": "Visitors may download it, to use on another server",
        }
        help_texts = {
            "slug": "The case’s name in web addresses and files: letters, digits and hyphens.",
            "author": "The name that players see.",
            "language": "Of the story: en for English, fr for French, de for German.",
            "translation_of": "The short name of the original, if this is a translation.",
            "content_note": "What a parent or a host would want to know first. Give nothing away.",
            "licence": "What others may do with it, such as “CC BY 4.0”.",
            "owner": "The owner can delete the case and choose its co-authors.",
            "editors": "They can edit and publish it, if they are in the group Authors.",
        }
        error_messages = {
            "slug": {"unique": "This short name is taken. Choose another.", "invalid": NO_SHORT_NAME},
            "translation_of": {"invalid": NO_SHORT_NAME},
        }

    def prepare(self) -> None:
        self.fields["slug"].required = bool(self.instance.pk)

    def clean_slug(self) -> str:
        if slug := self.cleaned_data["slug"] or slugify(self.cleaned_data.get("title", ""))[:100]:
            return slug
        raise forms.ValidationError(f"Give it a short name. {NO_SHORT_NAME}")

    def clean_language(self) -> str:
        try:
            return pydantic.TypeAdapter(schema.Language).validate_python(self.cleaned_data["language"])
        except pydantic.ValidationError as error:
            raise forms.ValidationError("Use a language’s code, such as en, fr, de or pt-BR.") from error


class CaseForm(NewCaseForm):
    age = forms.IntegerField(label="Suitable from age", required=False, min_value=0, max_value=OLDEST)
    deck = forms.IntegerField(
        label="Cards in the box",
        required=False,
        min_value=1,
        max_value=MAX_CARDS,
        help_text="Only for a case that is played with printed cards, and has none here.",
    )

    class Meta(NewCaseForm.Meta):
        fields = [
            *NewCaseForm.Meta.fields,
            *("series", "chapter", "minutes", "age", "difficulty", "content_note", "licence"),
            *("translation_of", "deck", "visitors_may_print", "visitors_may_download", "owner", "editors"),
        ]

    def prepare(self) -> None:
        for name in ("owner", "editors"):
            self.fields[name].queryset = STAFF  # type: ignore[attr-defined]

    def clean_translation_of(self) -> str:
        slug = self.cleaned_data["translation_of"]
        # One that came with a file may have to wait for its original, and the workbench says so.
        if slug and slug != self.instance.translation_of and (reason := why_unlinked(self.instance, slug)):
            raise forms.ValidationError(reason)
        return slug


class ThresholdForm(DraftForm):
    class Meta(DraftForm.Meta):
        model = models.Threshold
        fields = ["up_to", "points"]
        labels = {"up_to": "Up to this many cards", "points": "Points for a right answer"}


class ThresholdRows(Rows):
    name = "thresholds"
    form_class = ThresholdForm
    one_more = "a threshold"
    explanation = (
        "The fewer cards players have drawn when they give a right answer, the more it earns. "
        "The last threshold has no number of cards: it is for all the rest."
    )

    def fault(self) -> str:
        limits = [form.cleaned_data["up_to"] for form in self.kept()]
        if limits and limits.count(None) != 1:
            return "Leave the number of cards empty in exactly one threshold: the last."
        if len(set(limits)) < len(limits):
            return "Two thresholds end at the same number of cards."
        return f"A case can have at most {MAX_THRESHOLDS} thresholds." if len(limits) > MAX_THRESHOLDS else ""


class RatingForm(DraftForm):
    class Meta(DraftForm.Meta):
        model = models.Rating
        fields = ["minimum", "text"]
        labels = {"minimum": "From this score", "text": "Players are told"}


class RatingRows(Rows):
    name = "ratings"
    form_class = RatingForm
    one_more = "a rating"
    explanation = "A few words on the final score, if you like."
