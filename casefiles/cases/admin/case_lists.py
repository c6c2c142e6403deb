"""Pages that each edit one list of the whole case: its cast, and its choices."""

from typing import ClassVar

from django import forms

from casefiles.cases import models, translations
from casefiles.cases.admin.draft_forms import DraftForm
from casefiles.cases.admin.fields import NamesField, TextField, has_letters
from casefiles.cases.admin.layout import RowList, laid_out
from casefiles.cases.admin.parts import PartEditor
from casefiles.cases.admin.rows import Rows
from casefiles.formats.limits import MAX_NAME
from casefiles.formats.schema import MAX_CAST


class NoFields(DraftForm):
    class Meta(DraftForm.Meta):
        model = models.Case
        fields: list[str] = []


class ListEditor(PartEditor[models.Case]):
    model = models.Case
    form_class = NoFields
    section = "extras"
    heading: ClassVar[str]

    def title(self) -> str:
        return self.heading


class PersonForm(DraftForm):
    name = TextField(max_length=MAX_NAME, validators=[has_letters])
    aliases = NamesField(label="Also called", help_text="With commas between: “Mabon, the Captain”.")

    class Meta(DraftForm.Meta):
        model = models.Person
        fields = ["name", "role", "aliases", "card"]
        labels = {"card": "Their own card"}


class CastRows(Rows):
    name = "cast"
    form_class = PersonForm
    one_more = "a person"
    ordered = True
    explanation = (
        "Players meet a person once a page that they hold names them, and can then look up all that has been "
        "said of them. They see the name and the role, such as “the harbour master”, and the picture of the "
        "person’s own card once it is drawn. They never see the other names, or how many people there are."
    )

    def fault(self) -> str:
        return f"A cast can have at most {MAX_CAST} people." if len(self.kept()) > MAX_CAST else ""


class CastEditor(ListEditor):
    heading = "The cast"
    lists = (CastRows,)
    layout = laid_out(RowList("cast"))

    def page_name(self) -> str:
        return translations.CAST


class ChoiceForm(DraftForm):
    class Meta(DraftForm.Meta):
        model = models.Choice
        fields = ["cards"]
        labels = {"cards": "Only one of these cards"}

    def clean_cards(self) -> list[models.Card]:
        if len(self.cleaned_data["cards"]) < 2:
            raise forms.ValidationError("Tick at least two cards.")
        return self.cleaned_data["cards"]


class ChoiceRows(Rows):
    name = "choices"
    form_class = ChoiceForm
    one_more = "a choice"
    explanation = (
        "Once players draw one card of a choice, the others are closed for the rest of the game. "
        "They are warned of that before they choose."
    )

    def fault(self) -> str:
        cards = [card for form in self.kept() for card in form.cleaned_data["cards"]]
        return next(
            (f"Card “{card}” can be in only one choice." for card in cards if cards.count(card) > 1), ""
        )


class ChoicesEditor(ListEditor):
    heading = "The list of choices"
    lists = (ChoiceRows,)
    layout = laid_out(RowList("choices"))
