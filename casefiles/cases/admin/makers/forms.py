"""The controls of each maker. A form's fields have the names of its recipe's."""

from typing import ClassVar

from crispy_forms.helper import FormHelper
from django import forms
from django.http import QueryDict
from django.utils.html import format_html
from pydantic import ValidationError

from casefiles.cases.admin.layout import Line, laid_out
from casefiles.drawing.catalogue import catalogue
from casefiles.drawing.emblem import Emblem
from casefiles.drawing.plan import COLUMNS, LONGEST_NAME, ROWS, Plan
from casefiles.drawing.portrait import Portrait
from casefiles.drawing.recipe import LONGEST_TITLE, Recipe

SWATCH = (
    '<svg viewBox="0 0 2 2" aria-hidden="true"><circle cx="1" cy="1" r="1" fill="{}"/></svg><span>{}</span>'
)


def part(kind: str, label: str) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label, choices=[(name, one.label) for name, one in catalogue()[kind].items()]
    )


def swatches(label: str, kind: str = "colour") -> forms.ChoiceField:
    choices = [(name, format_html(SWATCH, one.colour, one.label)) for name, one in catalogue()[kind].items()]
    return forms.ChoiceField(label=label, choices=choices, widget=forms.RadioSelect({"class": "swatches"}))


def lettering(label: str) -> forms.CharField:
    return forms.CharField(label=label, max_length=LONGEST_TITLE, required=False)


class DialogForm(forms.Form):
    layout: ClassVar[FormHelper]
    use_required_attribute = False

    def __init__(self, data: QueryDict | None = None, initial: dict[str, object] | None = None) -> None:
        # The page beneath has fields of the same names.
        super().__init__(data, initial=initial, auto_id="maker-%s", label_suffix="")


class MakerForm(DialogForm):
    kind: ClassVar[str]
    recipe_class: ClassVar[type[Recipe]]
    recipe: Recipe

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self.recipe = self.recipe_class.model_validate({"kind": self.kind, **self.cleaned_data})
        except ValidationError as error:
            fault = error.errors()[0]
            cause = fault.get("ctx", {}).get("error") or f"{fault['loc'][-1]}: {fault['msg']}"
            raise forms.ValidationError(f"This cannot be drawn: {cause}.") from error

    @property
    def fault(self) -> str:
        name, messages = next(iter(self.errors.items()))
        return f"{self[name].label}: {messages[0]}" if name in self.fields else str(messages[0])


class PortraitForm(MakerForm):
    kind, recipe_class = "portrait", Portrait
    age = part("age", "Age")
    nose = part("nose", "Nose")
    jaw = part("jaw", "Chin")
    facing = part("facing", "Facing")
    hair = part("hair", "Hair")
    whiskers = part("whiskers", "Whiskers")
    hair_colour = swatches("Hair colour", "hair_colour")
    hat = part("hat", "Hat")
    hat_colour = swatches("Hat colour")
    clothes = part("clothes", "Collar and clothes")
    clothes_colour = swatches("Colour of the clothes")
    eyewear = part("eyewear", "Glasses")
    earring = part("earring", "Earring")
    ornament = part("ornament", "Wearing")
    smoke = part("smoke", "Smoking")
    background = swatches("Background")
    layout = laid_out(
        Line("age", "nose", "jaw", "facing"),
        Line("hair", "whiskers", "hair_colour"),
        Line("hat", "hat_colour"),
        Line("clothes", "clothes_colour"),
        Line("eyewear", "earring", "ornament", "smoke"),
        "background",
    )


class EmblemForm(MakerForm):
    kind, recipe_class = "emblem", Emblem
    middle = forms.CharField(widget=forms.HiddenInput)
    left = forms.CharField(widget=forms.HiddenInput, required=False)
    right = forms.CharField(widget=forms.HiddenInput, required=False)
    setting = part("setting", "Setting")
    background = swatches("Background")
    title = lettering("Lettering, if any")
    layout = laid_out(Line("setting", "background"), "title")


class PlanForm(MakerForm):
    kind, recipe_class = "plan", Plan
    title = lettering("Heading")
    rooms = forms.JSONField(widget=forms.HiddenInput, required=False)
    layout = laid_out("title")

    def clean_rooms(self) -> object:
        return self.cleaned_data["rooms"] or []


class RoomForm(DialogForm):
    """The room that is chosen on the grid. The script reads it, and the server never does."""

    name = forms.CharField(label="Name of the room", max_length=LONGEST_NAME)
    floor = part("floor", "Floor")
    lead = forms.ChoiceField(label="Its hotspot leads to")
    x = forms.IntegerField(label="Column", min_value=1, max_value=COLUMNS)
    y = forms.IntegerField(label="Row", min_value=1, max_value=ROWS)
    width = forms.IntegerField(label="Width", min_value=1, max_value=COLUMNS)
    height = forms.IntegerField(label="Depth", min_value=1, max_value=ROWS)
    layout = laid_out(Line("name", "lead"), Line("floor", "x", "y", "width", "height"))


FORMS: dict[str, type[MakerForm]] = {form.kind: form for form in (PortraitForm, PlanForm, EmblemForm)}
