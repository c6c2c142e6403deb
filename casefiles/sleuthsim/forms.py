from django import forms

from casefiles.frame import limits

from .playing import Draft, tidy


class NewCaseForm(forms.Form):
    days = forms.TypedChoiceField(
        label="Time allowed",
        choices=[(1, "One day"), (2, "Two days"), (3, "Three days")],
        coerce=int,
        initial=1,
        required=False,
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": "A case lasts one, two or three days."},
    )
    word = forms.CharField(
        label="Seed word (optional)",
        required=False,
        max_length=limits.MAX_NAME_LENGTH,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none"}),
        help_text="Friends who use the same word are dealt the same case.",
        error_messages={
            "max_length": "A seed word has at most %(limit_value)d characters, not %(show_value)d."
        },
    )
    teaching = forms.BooleanField(label="Teach me each rule when it first matters", required=False)

    def clean_days(self) -> int:
        return self.cleaned_data["days"] or 1

    def clean_word(self) -> str:
        return " ".join(tidy(self.cleaned_data["word"]).split())


class WritingForm(forms.Form):
    """The writing box, as it comes with a choice or by itself. A damaged field never costs the words."""

    turn = forms.IntegerField(min_value=0, max_value=10**9)
    key = forms.SlugField(max_length=32)
    version = forms.IntegerField(min_value=0, max_value=10**9)

    def draft(self) -> Draft:
        self.full_clean()
        sound = self.cleaned_data
        typed = {
            name: tidy(self.data.get(name, "")) for name in ("writing", "initial-key", "initial-writing")
        }
        return Draft(
            typed["writing"], **sound, initial_key=typed["initial-key"], initial_text=typed["initial-writing"]
        )
