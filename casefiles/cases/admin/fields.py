"""Form fields that take what an author would type, and only what a case file can hold."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, cast

from django import forms
from django.db import models
from django.forms.utils import flatatt
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from casefiles.formats.limits import MAX_NAME, MAX_NUMBER, MAX_TEXT

# The comma in 1,000 parts nothing.
COMMA = re.compile(r"(?<!\d),|,(?!\d)")


class QuickSelect(forms.Select):
    """Django renders a template for each option, which takes seconds for many rows in a large case."""

    def render(
        self, name: str, value: object, attrs: dict[str, object] | None = None, renderer: object = None
    ) -> SafeString:
        choices = cast(Iterable[tuple[object, str]], self.choices)
        options = format_html_join(
            "",
            '<option value="{}"{}>{}</option>',
            ((str(key), " selected" * (str(key) == str(value)), label) for key, label in choices),
        )
        return format_html('<select name="{}"{}>{}</select>', name, flatatt(attrs or {}), options)


class TextField(forms.CharField):
    def __init__(self, *, max_length: int | None = None, **options: Any) -> None:
        super().__init__(max_length=max_length or MAX_TEXT, **options)
        # Each box goes the way of the script that is typed in it.
        self.widget.attrs["dir"] = "auto"

    def to_python(self, value: object) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class IdentifierField(TextField):
    """A name that must be equal wherever it is used, however its accents were typed."""

    def to_python(self, value: object) -> str:
        return unicodedata.normalize("NFC", super().to_python(value))


def has_letters(text: str) -> None:
    if not any(map(str.isalnum, text)):
        raise forms.ValidationError(f"“{text}” needs a letter or a digit.")


class LinesField(forms.Field):
    """A list, typed one item to a line."""

    def __init__(self, *, longest: int = MAX_TEXT, rows: int = 3, **options: Any) -> None:
        super().__init__(required=False, widget=forms.Textarea({"rows": rows, "dir": "auto"}), **options)
        self.item = IdentifierField(max_length=longest)
        self.saved: Sequence[object] = ()

    def show(self, item: object) -> str:
        return " ".join(str(item).split())

    def read(self, line: str) -> Sequence[object]:
        return [self.item.clean(line)]

    def prepare_value(self, value: object) -> object:
        return "\n".join(map(self.show, value)) if isinstance(value, list | tuple) else value

    def to_python(self, value: str | None) -> list[object]:
        # An item from a file may hold a line break or a comma. While its line is untouched, so is it.
        untouched = {self.show(item): item for item in self.saved}
        items: list[object] = []
        for number, line in enumerate(map(str.strip, (value or "").split("\n")), 1):
            try:
                items += [untouched[line]] if line in untouched else self.read(line) if line else []
            except forms.ValidationError as error:
                raise forms.ValidationError(f"Line {number}: {error.messages[0]}") from error
        return items


class PhrasesField(LinesField):
    """One list, whose items are parted by commas as well as by lines."""

    def read(self, line: str) -> Sequence[object]:
        return [self.item.clean(one) for one in COMMA.split(line) if one.strip()]


class NamesField(PhrasesField):
    """Phrases that are matched word by word, so each needs a word."""

    def __init__(self, **options: Any) -> None:
        super().__init__(longest=MAX_NAME, rows=2, **options)
        self.item.validators.append(has_letters)


class SpellingsField(PhrasesField):
    """Lines of spellings, each line a list of its own."""

    def show(self, item: object) -> str:
        return super().show(", ".join(cast(list[str], item)))

    def read(self, line: str) -> Sequence[object]:
        spellings = super().read(line)
        return [spellings] if spellings else []


class NumbersField(LinesField):
    def read(self, line: str) -> Sequence[object]:
        number = forms.IntegerField(min_value=0, max_value=MAX_NUMBER)
        return [number.clean(word) for word in line.replace(",", " ").split()]


def field_for(column: models.Field, **options: Any) -> forms.Field | None:
    if isinstance(column, models.IntegerField):
        options.setdefault("max_value", MAX_NUMBER)
    elif isinstance(column, models.ForeignKey):
        options.setdefault("widget", QuickSelect)
    elif isinstance(column, models.ManyToManyField):
        options.setdefault("widget", forms.CheckboxSelectMultiple)
    elif type(column) in (models.CharField, models.TextField) and not column.choices:
        options.setdefault("form_class", TextField)
    if isinstance(column, models.TextField):
        options.setdefault("widget", forms.Textarea({"rows": 2}))
    if column.has_default():
        # Or the form would carry a second, hidden copy of each list.
        options["show_hidden_initial"] = False
    return column.formfield(**options)


def typed(form: forms.BaseForm, name: str) -> Any:
    """What a field holds now, saved or not; None while that is not valid."""
    try:
        return form.fields[name].clean(form[name].value())
    except forms.ValidationError:
        return None
