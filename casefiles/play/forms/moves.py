"""Drawing, comparing, answering and judging."""

from collections.abc import Mapping
from typing import Any

from crispy_forms.layout import Layout
from django import forms
from django.utils.translation import gettext_lazy as _

from casefiles.play.deck import page_key
from casefiles.play.forms.base import (
    ActionForm,
    NumberField,
    PageField,
    PressedField,
    SwitchField,
    TextField,
    box,
    one_line,
)
from casefiles.rules.moves import MAX_WORD_LENGTH, Answer, Ask, Compare, Draw, Hint, Judge, Open, Show


class TakeForm(ActionForm):
    """A lead's button sends `card` or `document`. In a boxed game a `number` can be typed."""

    document = TextField()
    card = NumberField()
    number = NumberField(widget=box("any-number", _("Any card number"), inputmode="numeric"))
    confirm = NumberField(required=False)

    def __init__(self, data: Mapping[str, Any] | None = None) -> None:
        self.sent = next((name for name in ("document", "card") if name in (data or ())), "number")
        # Narrowed before Django copies them, which it does at some cost for every form.
        wanted = {name: self.declared_fields[name] for name in (self.sent, "confirm")}
        self.base_fields = wanted  # type: ignore[misc]
        super().__init__(data)

    def layout(self) -> Layout:
        return one_line("number", button=_("Draw"))

    @property
    def move(self) -> Draw | Open:
        target = self.cleaned_data[self.sent]
        return Open(target) if self.sent == "document" else Draw(target)


class CompareForm(ActionForm):
    pair = forms.Field(required=False, widget=forms.MultipleHiddenInput)

    def clean_pair(self) -> Compare:
        match [page_key(one) for one in self.cleaned_data["pair"]]:
            case [int(first), int(second)]:
                return Compare(first, second)
        raise forms.ValidationError(_("Choose two different cards to compare."))


class AskForm(ActionForm):
    word = TextField(widget=box("ask-word", _("A place, a name or a code"), maxlength=MAX_WORD_LENGTH))

    def layout(self) -> Layout:
        return one_line("word", button=_("Ask"))

    def clean_word(self) -> str:
        if len(self.cleaned_data["word"]) > MAX_WORD_LENGTH:
            message = _("What you ask for can be %(limit)s characters long at most.")
            raise forms.ValidationError(message, params={"limit": MAX_WORD_LENGTH})
        return self.cleaned_data["word"]

    @property
    def move(self) -> Ask:
        return Ask(self.cleaned_data["word"])


class ConfrontForm(ActionForm):
    exhibit = NumberField()
    to = NumberField()
    confirm = NumberField(required=False)

    @property
    def move(self) -> Show:
        return Show(self.cleaned_data["exhibit"], self.cleaned_data["to"])


class ShowForm(ActionForm):
    page = PageField()


class SheetForm(ActionForm):
    """About one row of one sheet. An empty `player` means the table's."""

    question = NumberField()
    player = TextField()

    def clean_player(self) -> str | None:
        return self.cleaned_data["player"] or None

    @property
    def topic(self) -> str:
        row = self.cleaned_data
        return f"{super().topic}-{(row['player'] or '').encode().hex()}-{row.get('question')}"


class AnswerForm(SheetForm):
    text = TextField()
    # What the answer was, and which threshold's box was current, when its writer pressed Save.
    seen = TextField()
    box = NumberField(required=False)
    clear = PressedField()

    @property
    def move(self) -> Answer:
        return Answer(self.cleaned_data["question"], self.cleaned_data["text"], self.cleaned_data["player"])


class JudgeForm(SheetForm):
    verdict = TextField()

    @property
    def move(self) -> Judge:
        return Judge(self.cleaned_data["question"], self.cleaned_data["verdict"], self.cleaned_data["player"])


class HintForm(ActionForm):
    question = NumberField()
    level = NumberField()

    @property
    def move(self) -> Hint:
        return Hint(self.cleaned_data["question"], self.cleaned_data["level"])


class FinishForm(ActionForm):
    sure = SwitchField()
