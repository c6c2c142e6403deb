"""The forms of cards, documents, and the cover, introduction and solution."""

from typing import Any

from django import forms

from casefiles.cases import models
from casefiles.cases.admin.draft_forms import DraftForm, RowForm
from casefiles.cases.admin.fields import IdentifierField, LinesField
from casefiles.cases.admin.pictures import add_picture
from casefiles.cases.numbering import free_letters, free_number
from casefiles.formats.limits import MAX_CARDS, MAX_NAME, MAX_NUMBER, MAX_PICTURE_BYTES, MEGABYTE
from casefiles.rules.case import CARD_KINDS, COLOURS

WORDING = {
    "text": ("Text", "An empty line starts a paragraph. Write *italic* and **bold** with stars."),
    "picture": ("Picture", "One of this case’s pictures."),
    "alt": ("The picture in words", "For players who cannot see it. Include any clue that it holds."),
}


class PageForm(DraftForm):
    upload = forms.FileField(
        label="Or add a picture",
        required=False,
        help_text=f"A photo, scan or drawing of up to {MAX_PICTURE_BYTES // MEGABYTE} MB.",
        widget=forms.FileInput({"accept": "image/*"}),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        own = isinstance(self.instance, models.Case)
        self.column_prefix = f"{self.instance._meta.model_name}_" if own else ""
        for name, (label, help_text) in WORDING.items():
            field = self.fields[self.column_prefix + name]
            field.label, field.help_text = label, help_text
        self.fields[f"{self.column_prefix}text"].widget.attrs["rows"] = 9
        self.fields[f"{self.column_prefix}picture"].empty_label = "No picture"  # type: ignore[attr-defined]

    def clean_upload(self) -> models.Picture | None:
        upload = self.cleaned_data["upload"]
        return add_picture(self.draft, upload) if upload else None

    def clean(self) -> dict[str, Any]:
        if picture := self.cleaned_data.get("upload"):
            self.cleaned_data[f"{self.column_prefix}picture"] = picture
            # A browser forgets a chosen file when the form comes back with an error.
            self.show_again(f"{self.column_prefix}picture", picture.pk)
        return super().clean()


class CardForm(PageForm):
    kind = forms.ChoiceField(
        label="It shows",
        required=False,
        choices=[("", "What its action suggests"), *((kind, kind.capitalize()) for kind in CARD_KINDS)],
    )
    symbols = LinesField(
        longest=MAX_NAME,
        rows=2,
        help_text="One to a line, such as “tea”. Players collect them, and a lock can ask for several.",
    )
    marks = forms.MultipleChoiceField(
        required=False,
        choices=[(colour, colour) for colour in COLOURS],
        widget=forms.CheckboxSelectMultiple,
        help_text="Coloured lines that join nothing. Give them to innocent suspects, to hide the real match.",
    )

    class Meta:
        labels = {"unlock_label": "Wording when unlocked"}
        help_texts = {"unlock_label": "For a locked card to which no action leads. Without it: “Card 10”."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.instance.pk:
            self.initial["number"] = free_number(self.draft)

    def clean_number(self) -> int:
        number = self.cleaned_data["number"]
        if other := self.others().filter(number=number).first():
            raise forms.ValidationError(
                f"Card “{other}” has this number, and {free_number(self.draft)} is free. "
                "To swap two numbers, use Renumber on the workbench."
            )
        if not self.instance.pk and self.others().count() >= MAX_CARDS:
            raise forms.ValidationError(f"A case can have at most {MAX_CARDS:,} cards.")
        return number

    def clean_marks(self) -> list[str]:
        """A file can give a card two marks of one colour, which one tick stands for."""
        ticked = self.cleaned_data["marks"]
        kept = [colour for colour in self.instance.marks if colour in ticked]
        return kept + [colour for colour in dict.fromkeys(ticked) if colour not in kept]


class DocumentForm(PageForm):
    letter = forms.RegexField(
        r"^[A-Za-z]\Z", max_length=1, strip=True, error_messages={"invalid": "Use one letter from A to Z."}
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.instance.pk:
            self.initial["letter"] = "".join(free_letters(self.draft)[:1])

    def clean_letter(self) -> str:
        letter = self.cleaned_data["letter"].upper()
        if other := self.others().filter(letter=letter).first():
            raise forms.ValidationError(f"Document “{other}” has this letter.")
        return letter


class ConditionForm(RowForm):
    symbol = IdentifierField(label="Or a symbol", max_length=MAX_NAME, required=False)
    count = forms.IntegerField(label="How many", min_value=1, max_value=MAX_NUMBER, initial=1, required=False)

    class Meta:
        model = models.UnlockCondition
        fields = ["needs_card", "needs_link", "symbol", "count"]
        labels = {"needs_card": "A card drawn", "needs_link": "Or a link found"}

    def clean_count(self) -> int:
        return self.cleaned_data["count"] or 1

    def clean(self) -> dict[str, Any]:
        super().clean()
        if not (
            self.errors or any(self.cleaned_data[name] for name in ("needs_card", "needs_link", "symbol"))
        ):
            raise forms.ValidationError("Choose a card or a link, or name a symbol.")
        return self.cleaned_data
