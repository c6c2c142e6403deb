"""Form fields that take what an author would type, and only what a case file can hold."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from django import forms
from django.db import models

from casefiles.formats.limits import MAX_NUMBER, MAX_TEXT


class TextField(forms.CharField):
    def __init__(self, *, max_length: int | None = None, **options: Any) -> None:
        super().__init__(max_length=max_length or MAX_TEXT, **options)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class IdentifierField(TextField):
    """A name that must be equal wherever it is used, however its accents were typed."""

    def to_python(self, value: Any) -> str:
        return unicodedata.normalize("NFC", super().to_python(value))


class LinesField(forms.Field):
    """A list, typed one item to a line."""

    def __init__(self, *, longest: int = MAX_TEXT, rows: int = 3, **options: Any) -> None:
        super().__init__(required=False, widget=forms.Textarea({"rows": rows}), **options)
        self.item = IdentifierField(max_length=longest)
        self.saved: Sequence[Any] = ()

    def show(self, item: Any) -> str:
        return " ".join(str(item).split())

    def read(self, line: str) -> list[Any]:
        return [self.item.clean(line)]

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(map(self.show, value)) if isinstance(value, list | tuple) else value

    def to_python(self, value: Any) -> list[Any]:
        # An item from a file may hold a line break or a comma. While its line is untouched, so is it.
        untouched = {self.show(item): item for item in self.saved}
        items = []
        for number, line in enumerate(map(str.strip, (value or "").split("\n")), 1):
            try:
                items += [untouched[line]] if line in untouched else self.read(line) if line else []
            except forms.ValidationError as error:
                raise forms.ValidationError(f"Line {number}: {error.messages[0]}") from error
        return items


class SpellingsField(LinesField):
    """Lines of spellings with commas between them. The comma in 1,000 parts nothing."""

    def show(self, item: Any) -> str:
        return super().show(", ".join(item))

    def read(self, line: str) -> list[Any]:
        spellings = [self.item.clean(one) for one in re.split(r"(?<!\d),|,(?!\d)", line) if one.strip()]
        return [spellings] if spellings else []


class NumbersField(LinesField):
    def read(self, line: str) -> list[Any]:
        number = forms.IntegerField(min_value=0, max_value=MAX_NUMBER)
        return [number.clean(word) for word in line.replace(",", " ").split()]


def field_for(column: models.Field, **options: Any) -> Any:
    """In place of the admin's own fields, whose pop-up links lead out of the case."""
    if isinstance(column, models.IntegerField):
        options.setdefault("max_value", MAX_NUMBER)
    elif type(column) in (models.CharField, models.TextField) and not column.choices:
        options.setdefault("form_class", TextField)
    if isinstance(column, models.TextField):
        options.setdefault("widget", forms.Textarea({"rows": 2}))
    return column.formfield(**options)


def typed(form: forms.BaseForm, name: str) -> Any:
    """What a field holds now, saved or not; None while that is not valid."""
    try:
        return form.fields[name].clean(form[name].value())
    except forms.ValidationError:
        return None
