"""The forms of cards, documents, and the cover, introduction and solution."""

from typing import ClassVar

from django import forms

from casefiles.cases import models
from casefiles.cases.admin.draft_forms import DraftForm
from casefiles.cases.admin.fields import IdentifierField, LinesField, NamesField, typed
from casefiles.cases.admin.pictures import upload_field
from casefiles.cases.admin.rows import Rows
from casefiles.cases.admin.symbols import symbols_shown, usual_spelling
from casefiles.cases.numbering import free_letters, free_number
from casefiles.formats.limits import MAX_CARDS, MAX_NAME, MAX_NUMBER, MAX_PICTURE_BYTES, MEGABYTE
from casefiles.rules.case import CARD_KINDS, COLOURS, LATEST_FORMAT

WORDING = {
    "text": ("Text", "An empty line starts a paragraph. Write *italic* and **bold** with stars."),
    "picture": ("Picture", "One of this case’s pictures."),
    "alt": ("The picture in words", "For players who cannot see it. Include any clue that it holds."),
}
WAYS_OFFERED = 6


class PageForm(DraftForm):
    # The cover, introduction and solution are columns of the case's own row.
    column_prefix: ClassVar[str] = ""
    upload = upload_field(f"A photo, scan or drawing of up to {MAX_PICTURE_BYTES // MEGABYTE} MB.")

    def prepare(self) -> None:
        for name, (label, help_text) in WORDING.items():
            field = self.fields[self.column_prefix + name]
            field.label, field.help_text = label, help_text
        text = self.fields[f"{self.column_prefix}text"]
        text.widget.attrs["rows"] = 9
        if self.draft.format == LATEST_FORMAT:
            text.help_text = f"Lines break where you break them. {text.help_text}"


class CoverForm(PageForm):
    column_prefix = "cover_"

    class Meta(DraftForm.Meta):
        model = models.Cover
        fields = ["cover_text", "cover_picture", "cover_alt"]


class IntroductionForm(PageForm):
    column_prefix = "introduction_"

    class Meta(DraftForm.Meta):
        model = models.Introduction
        fields = ["introduction_text", "introduction_picture", "introduction_alt"]


class SolutionForm(PageForm):
    column_prefix = "solution_"

    class Meta(DraftForm.Meta):
        model = models.Solution
        fields = ["solution_text", "solution_picture", "solution_alt"]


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
    unlock_words = NamesField(
        label="Players must type",
        help_text="Every spelling that will do, with commas between: “tower, belfry”. "
        "Capitals, accents and a leading “the” do not matter.",
    )

    class Meta(DraftForm.Meta):
        model = models.Card
        fields = [
            *("number", "title", "kind", "text", "picture", "alt", "symbols", "marks"),
            *("unlock_label", "unlock_words", "shown_card", "shown_to", "shrug"),
        ]
        labels = {
            "unlock_label": "Wording when unlocked",
            "shown_card": "Players must show",
            "shown_to": "To this person",
            "shrug": "They say",
        }
        help_texts = {"unlock_label": "For a locked card to which no action leads. Without it: “Card 10”."}

    def prepare(self) -> None:
        super().prepare()
        if not (self.instance.pk or self.is_bound):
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

    def clean_symbols(self) -> list[str]:
        """Changing the capitals of a symbol that the card already has is meant, and is left alone."""
        had = {symbol.casefold() for symbol in self.instance.symbols or ()}
        shown, symbols = symbols_shown(self.draft), list[str]()
        for one in self.cleaned_data["symbols"]:
            symbols.append(one if one.casefold() in had else usual_spelling(one, [*shown, *symbols]))
        return symbols

    def clean_marks(self) -> list[str]:
        """A file can give a card two marks of one colour, which one tick stands for."""
        ticked = self.cleaned_data["marks"]
        kept = [colour for colour in self.instance.marks if colour in ticked]
        return kept + [colour for colour in dict.fromkeys(ticked) if colour not in kept]

    def clean(self) -> None:
        card, person = self.cleaned_data.get("shown_card"), self.cleaned_data.get("shown_to")
        if (card is None) != (person is None):
            self.add_error(
                "shown_to" if card else "shown_card", "Choose both the card and the person, or neither."
            )
        elif card and card == person:
            self.add_error("shown_to", "A person cannot be shown their own card.")


class DocumentForm(PageForm):
    letter = forms.RegexField(
        r"^[A-Za-z]\Z", max_length=1, strip=True, error_messages={"invalid": "Use one letter from A to Z."}
    )

    class Meta(DraftForm.Meta):
        model = models.Document
        fields = ["letter", "title", "text", "picture", "alt"]

    def prepare(self) -> None:
        super().prepare()
        if not (self.instance.pk or self.is_bound):
            self.initial["letter"] = "".join(free_letters(self.draft)[:1])

    def clean_letter(self) -> str:
        letter = self.cleaned_data["letter"].upper()
        if other := self.others().filter(letter=letter).first():
            raise forms.ValidationError(f"Document “{other}” has this letter.")
        return letter


class ConditionForm(DraftForm):
    symbol = IdentifierField(
        label="Or a symbol",
        max_length=MAX_NAME,
        required=False,
        widget=forms.TextInput({"list": "symbols-shown"}),
    )
    count = forms.IntegerField(label="How many", min_value=1, max_value=MAX_NUMBER, initial=1, required=False)
    alternative = forms.IntegerField(label="Needed", min_value=1, max_value=MAX_NUMBER, required=False)

    class Meta(DraftForm.Meta):
        model = models.UnlockCondition
        fields = ["needs_card", "needs_link", "symbol", "count", "alternative"]
        labels = {"needs_card": "A card drawn", "needs_link": "Or a link found"}

    def prepare(self) -> None:
        # A file may have more ways than are offered.
        ways = sorted({*range(1, WAYS_OFFERED + 1), typed(self, "alternative") or 1})
        choices = [("", "Always"), *((str(way), f"For way {way}") for way in ways)]
        self.fields["alternative"].widget = forms.Select(choices=choices)

    def clean_symbol(self) -> str:
        symbol = self.cleaned_data["symbol"]
        return symbol and usual_spelling(symbol, symbols_shown(self.draft))

    def clean_count(self) -> int:
        return self.cleaned_data["count"] or 1

    def clean(self) -> None:
        if not (
            self.errors or any(self.cleaned_data[name] for name in ("needs_card", "needs_link", "symbol"))
        ):
            raise forms.ValidationError("Choose a card or a link, or name a symbol.")


class LockRows(Rows):
    name = "conditions"
    form_class = ConditionForm
    parent_column = "card"
    one_more = "a condition"
    explanation = (
        "A locked card can be drawn only once its conditions hold. Most cards have none. "
        "If there are several ways to open it, say which way each condition is for: any one way is enough."
    )


class SceneForm(DraftForm):
    upload = upload_field()
    field_order = ["text", "picture", "upload", "alt", "settles"]

    class Meta(DraftForm.Meta):
        model = models.Scene
        fields = ["text", "picture", "alt", "settles"]
        labels = {"text": "The scene", "alt": WORDING["alt"][0], "settles": "Then turn over these questions"}


class SceneRows(Rows):
    name = "scenes"
    form_class = SceneForm
    one_more = "a scene"
    ordered = True
    explanation = (
        "The text above is the first scene, and players press Next for each of these. "
        "Questions that no scene turns over come after the last."
    )
