"""What hosts, authors and an event's tables fill in."""

from typing import Any

from django import forms
from django.db.models import F
from django.utils.translation import gettext_lazy as _

from casefiles.cases.models import Edition, Question
from casefiles.formats.limits import MAX_LABEL
from casefiles.play.forms import DeskForm, NameField, StartForm
from casefiles.play.models import Event
from casefiles.play.results import words_of
from casefiles.rules.words import fold, split_words

MAX_REASON_LENGTH = 1_000
MAX_EVENT_TABLES = 500


class RenameForm(DeskForm):
    team = NameField(label=_("Team name"), required=False)


class RulingForm(DeskForm):
    question = forms.IntegerField(widget=forms.HiddenInput)
    player = forms.CharField(widget=forms.HiddenInput, required=False)
    verdict = forms.ChoiceField(label=_("Verdict"), choices=[("right", _("Right")), ("wrong", _("Wrong"))])
    reason = forms.CharField(
        label=_("Reason"),
        max_length=MAX_REASON_LENGTH,
        help_text=_("It goes on the record, and the players see it in their debrief."),
    )


class EditionField(forms.ModelChoiceField):
    def label_from_instance(self, edition: Any) -> str:
        return edition.title


class EventForm(DeskForm):
    name = NameField(label=_("Name of the event"))
    edition = EditionField(None, label=_("Case"), empty_label=None)
    sealed = forms.BooleanField(
        label=_("Keep the solution sealed until every table is done"), required=False, initial=True
    )
    tables = forms.IntegerField(
        label=_("Number of tables"),
        required=False,
        min_value=1,
        max_value=MAX_EVENT_TABLES,
        help_text=_("Entry closes when this many have started. Leave it empty to close entry yourself."),
    )

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        published = Edition.objects.filter(case__published=F("pk")).only("title")
        order = ("boxed", "series", "case__chapter", "title")
        self.fields["edition"].queryset = published.order_by(*order)  # type: ignore[attr-defined]


class EventStartForm(StartForm):
    team = NameField(label=_("Team name"), help_text=_("It is shown on the event’s board."))
    relaxed = None  # type: ignore[assignment]

    def __init__(self, data: Any, event: Event) -> None:
        super().__init__(data)
        self.event = event

    def clean_team(self) -> str:
        team = self.cleaned_data["team"]
        taken = self.event.games.filter(archived=False).values_list("team", flat=True)
        if fold(team) in map(fold, taken):
            raise forms.ValidationError(_("Another table at this event has that name. Choose another."))
        return team


class AcceptForm(DeskForm):
    phrase = forms.CharField(
        label=_("Words to accept"),
        max_length=MAX_LABEL,
        help_text=_("Keep only the words that make the answer right."),
    )
    line = forms.TypedChoiceField(
        label=_("As another way to say"),
        coerce=int,
        error_messages={
            "required": _("A right answer has several parts here. Choose the one that this names.")
        },
    )

    def __init__(self, data: Any, question: Question) -> None:
        super().__init__(data)
        self.question = question
        if len(question.accept) > 1:
            lines = [(number, ", ".join(line[:4])) for number, line in enumerate(question.accept)]
            self.fields["line"].choices = [("", "…"), *lines]  # type: ignore[attr-defined]
        else:
            del self.fields["line"]

    def clean_phrase(self) -> str:
        phrase = " ".join("".join(c if c.isprintable() else " " for c in self.cleaned_data["phrase"]).split())
        if not split_words(phrase):
            raise forms.ValidationError(_("Type at least one word or number."))
        if words_of(phrase) in map(words_of, self.question.reject):
            raise forms.ValidationError(
                _("The draft rejects these very words. Take them off its reject list first.")
            )
        return phrase

    def save(self) -> None:
        question, phrase = self.question, self.cleaned_data["phrase"]
        if words_of(phrase) not in accepted_words(question):
            question.accept = question.accept or [[]]
            question.accept[self.cleaned_data.get("line", 0)].append(phrase)
            question.save(update_fields=["accept"])


def accepted_words(question: Question) -> set[str]:
    return {words_of(phrase) for line in question.accept for phrase in line}
