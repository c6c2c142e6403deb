import unicodedata
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from crispy_forms.bootstrap import StrictButton
from crispy_forms.helper import FormHelper
from crispy_forms.layout import Div, Field, Layout
from django import forms
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from casefiles.frame.limits import MAX_NAME_LENGTH
from casefiles.play.deck import page_key
from casefiles.rules.case import PageKey


class DeskForm(forms.Form):
    """Drawn by `{% crispy form %}`, inside a form element that its template supplies."""

    def layout(self) -> Layout | None:
        """Made afresh for each form, since crispy's pieces keep the language they were first drawn in."""
        return None

    @cached_property
    def helper(self) -> FormHelper:
        helper = FormHelper()
        helper.form_tag, helper.disable_csrf, helper.layout = False, True, self.layout()
        return helper


class ActionForm(DeskForm):
    """What a seat posts to change the game."""

    @property
    def topic(self) -> str:
        """A notice about this form replaces an earlier one with the same topic, and success removes it."""
        return type(self).__name__

    @property
    def first_error(self) -> str:
        return str(next(iter(self.errors.values()))[0])


def submit(label: Promise | str, look: str = "", **attributes: str) -> StrictButton:
    return StrictButton(label, type="submit", css_class=look, **attributes)


def one_line(*names: str, button: Promise | str) -> Layout:
    """Boxes that show their labels as placeholders, with their button beside them."""
    return Layout(Div(Field(*names, template="desk/bare_field.html"), submit(button), css_class="joined"))


def box(element_id: str, label: Promise | str, **attributes: Any) -> forms.TextInput:
    """A widget for `one_line`."""
    named = {"id": element_id, "aria-label": label, "placeholder": label}
    return forms.TextInput({**named, "autocomplete": "off", "required": True, **attributes})


def tidy_name(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"max_length": MAX_NAME_LENGTH, **options})

    def to_python(self, value: Any) -> str:
        return tidy_name(super().to_python(value) or "")


class TextField(forms.Field):
    """Optional. Its length is for the rules or the notebook to judge."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"required": False, **options})

    def to_python(self, value: Any) -> Any:
        return str(value or "").replace("\r\n", "\n").replace("\0", "").strip()


class ShortNameField(TextField):
    """A name typed at the table, where an error stands alone and must say what it is about."""

    def to_python(self, value: Any) -> str:
        name = tidy_name(super().to_python(value))
        if len(name) > MAX_NAME_LENGTH or (self.required and not name):
            message = _("A name needs between 1 and %(limit)s characters.")
            raise forms.ValidationError(message, params={"limit": MAX_NAME_LENGTH})
        return name


class PageField(TextField):
    def to_python(self, value: Any) -> PageKey:
        return page_key(super().to_python(value))


class NumberField(TextField):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"required": True, **options})

    def to_python(self, value: Any) -> int | None:
        typed = super().to_python(value)
        if not (typed or self.required):
            return None
        if isinstance(number := page_key(typed), str):
            raise forms.ValidationError(_("“%(typed)s” is not a whole number."), params={"typed": typed[:40]})
        return number


class SwitchField(TextField):
    """On for any value but nothing and 0."""

    def to_python(self, value: Any) -> bool:
        return super().to_python(value) not in ("", "0")


class _Presence(forms.Widget):
    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> bool:
        return name in data


class PressedField(forms.BooleanField):
    """Whether the button of this name sent the form, whatever its value."""

    def __init__(self) -> None:
        super().__init__(required=False, widget=_Presence)
