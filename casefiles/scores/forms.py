"""What hosts and authors fill in about a game or an answer."""

from typing import Any

from crispy_forms.layout import Layout
from django import forms
from django.utils.translation import gettext_lazy as _

from casefiles.cases.examples import accept_answer
from casefiles.cases.models import Question
from casefiles.formats.limits import MAX_LABEL
from casefiles.play.forms import DeskForm, NameField
from casefiles.play.forms.base import submit
from casefiles.play.results import words_of
from casefiles.rules.moves import MAX_ANSWER_LENGTH
from casefiles.rules.words import split_words

MAX_REASON_LENGTH = 1_000
MAX_EVENT_TABLES = 500


class RenameForm(DeskForm):
    team = NameField(label=_("Team name"), required=False)
    only = forms.BooleanField(
        label=_("Only this game"),
        required=False,
        help_text=_("Otherwise the team’s other games in this series take the name too."),
    )

    def __init__(self, data: Any = None, has_other_games: bool = False, **options: Any) -> None:
        super().__init__(data, **options)
        if not has_other_games:
            del self.fields["only"]

    def layout(self) -> Layout:
        return Layout(*self.fields, submit(_("Rename the team")))


class RulingForm(DeskForm):
    question = forms.IntegerField(widget=forms.HiddenInput)
    player = forms.CharField(widget=forms.HiddenInput, required=False)
    verdict = forms.ChoiceField(label=_("Verdict"), choices=[("right", _("Right")), ("wrong", _("Wrong"))])
    reason = forms.CharField(
        label=_("Reason"),
        max_length=MAX_REASON_LENGTH,
        help_text=_("It goes on the record, and the players see it in their debrief."),
    )

    def layout(self) -> Layout:
        return Layout("question", "player", "verdict", "reason")


class AcceptForm(DeskForm):
    phrase = forms.CharField(
        label=_("Answer to accept"),
        max_length=MAX_ANSWER_LENGTH,
        help_text=_("It joins the question’s examples of a right answer."),
    )
    line = forms.TypedChoiceField(
        label=_("Also accept it inside longer answers, as another way to say"),
        coerce=int,
        required=False,
        empty_value=None,
    )

    def __init__(self, data: Any, question: Question, **options: Any) -> None:
        super().__init__(data, **options)
        self.question = question
        lines = [(number, ", ".join(line[:4])) for number, line in enumerate(question.accept)]
        self.fields["line"].choices = [("", _("No")), *lines]  # type: ignore[attr-defined]

    def layout(self) -> Layout:
        return Layout("phrase", "line")

    def clean_phrase(self) -> str:
        phrase = " ".join("".join(c if c.isprintable() else " " for c in self.cleaned_data["phrase"]).split())
        if not split_words(phrase):
            raise forms.ValidationError(_("Type at least one word or number."))
        if self.question.options:
            raise forms.ValidationError(_("This question has options, and only one of them is right."))
        return phrase

    def clean_line(self) -> int | None:
        line, phrase = self.cleaned_data["line"], self.cleaned_data.get("phrase", "")
        if line is not None:
            forms.CharField(max_length=MAX_LABEL).run_validators(phrase)
            if words_of(phrase) in map(words_of, self.question.reject):
                raise forms.ValidationError(
                    _("The draft rejects these very words. Take them off its reject list first.")
                )
        return line

    def save(self) -> None:
        question, phrase, line = self.question, self.cleaned_data["phrase"], self.cleaned_data["line"]
        if line is not None and words_of(phrase) not in map(words_of, question.accept[line]):
            question.accept[line].append(phrase)
            question.save(update_fields=["accept"])
        accept_answer(question, phrase)


def accepted_words(question: Question) -> set[str]:
    return set(map(words_of, question.right_examples))
