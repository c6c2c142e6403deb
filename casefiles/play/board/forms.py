"""One form for each step on the board."""

import re
import secrets
from typing import Any

from crispy_forms.layout import Div, Field, Layout
from django import forms
from django.utils.translation import gettext_lazy as _

from casefiles.frame.limits import MAX_NAME_LENGTH, MAX_STICKY_LENGTH
from casefiles.play.board.arrangement import TRAYS
from casefiles.play.forms.base import (
    ActionForm,
    ShortNameField,
    SwitchField,
    TextField,
    box,
    submit,
    tidy_name,
)


def new_key() -> str:
    return secrets.token_hex(12)


class KeyField(TextField):
    """Of a pile or a note. The browser chooses it, so that it can show the thing before it is saved."""

    def to_python(self, value: Any) -> str:
        key = super().to_python(value)
        return key if key in TRAYS or re.fullmatch(r"[0-9a-f]{16,32}", key) else ""


class CardsField(forms.Field):
    widget = forms.MultipleHiddenInput

    def __init__(self) -> None:
        super().__init__(error_messages={"required": _("Pick a card first.")})

    def to_python(self, value: Any) -> list[str]:
        return list(dict.fromkeys(value or ()))


class WordsField(TextField):
    """One line."""

    def __init__(self, limit: int) -> None:
        super().__init__()
        self.limit = limit

    def to_python(self, value: Any) -> str:
        words = tidy_name(super().to_python(value))
        if len(words) > self.limit:
            message = _("“%(words)s” is too long for the board, which takes %(limit)s characters there.")
            raise forms.ValidationError(message, params={"words": words[:1000], "limit": self.limit})
        return words


class BoardForm(ActionForm):
    @property
    def topic(self) -> str:
        return "board"


class FileForm(BoardForm):
    page = CardsField()
    pile = KeyField()
    # For a pile that is new, or has been taken away meanwhile.
    name = ShortNameField(widget=box("new-pile", _("A new pile"), maxlength=MAX_NAME_LENGTH))
    before = TextField()

    def layout(self) -> Layout:
        button = submit(_("Start it"), data_board="name")
        return Layout(Div(Field("name", template="desk/bare_field.html"), button, css_class="joined"))


class PileForm(BoardForm):
    """Changes only what it is sent, so that one screen can rename a pile while another moves it."""

    pile = KeyField(required=True)
    name = ShortNameField()
    timeline = SwitchField()
    before = KeyField()


class RemovePileForm(BoardForm):
    pile = KeyField(required=True)
    # An undo takes away the pile that it made, unless somebody else has begun to use it.
    if_empty = SwitchField()


class ThreadForm(BoardForm):
    page = CardsField()
    label = WordsField(MAX_NAME_LENGTH)

    def clean_page(self) -> list[str]:
        cards: list[str] = self.cleaned_data["page"]
        if len(cards) != 2:
            raise forms.ValidationError(_("A thread ties two different cards."))
        return cards


class StickyForm(BoardForm):
    """Writes if it is sent `text`, and moves if it is sent `on`."""

    key = KeyField()
    text = WordsField(MAX_STICKY_LENGTH)
    seen = TextField()
    on = TextField()


class TurnForm(BoardForm):
    page = CardsField()
    down = SwitchField()
