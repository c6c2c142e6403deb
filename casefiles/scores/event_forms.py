"""What a host fills in about an event or a league."""

from typing import Any

from crispy_forms.layout import Div, Fieldset, Layout
from django import forms
from django.db.models import F
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from casefiles.cases.models import Edition
from casefiles.play import evening
from casefiles.play.forms import DeskForm, NameField
from casefiles.play.forms.base import box, one_line, submit
from casefiles.play.models import Event, League
from casefiles.rules.words import fold
from casefiles.scores.forms import MAX_EVENT_TABLES

MAX_MINUTES = 600
MAX_MESSAGE_LENGTH = 300


class EditionField(forms.ModelChoiceField):
    def label_from_instance(self, edition: Any) -> str:
        is_foreign = not edition.boxed and edition.language[:2] != get_language()[:2]
        return f"{edition.title} ({edition.language.upper()})" if is_foreign else edition.title


class EventForm(DeskForm):
    name = NameField(label=_("Name of the event"))
    edition = EditionField(None, label=_("Case"), empty_label=_("Choose a case"))
    league = forms.ModelChoiceField(
        League.objects.order_by("-created_at"), label=_("League"), required=False, empty_label=_("No league")
    )
    tables = forms.IntegerField(
        label=_("Number of tables"),
        required=False,
        min_value=1,
        max_value=MAX_EVENT_TABLES,
        help_text=_("Entry closes when this many have started. Leave it empty to close entry yourself."),
    )
    minutes = forms.IntegerField(
        label=_("Minutes on the clock"),
        required=False,
        min_value=1,
        max_value=MAX_MINUTES,
        help_text=_("When they run out, the sheets are collected. Leave it empty for no clock."),
    )
    waiting = forms.BooleanField(
        label=_("Keep the tables in a waiting room until I start them"), required=False, initial=True
    )
    sealed = forms.BooleanField(
        label=_("Keep the solution sealed until every table is done"), required=False, initial=True
    )
    host_marks = forms.BooleanField(
        label=_("I have the last word on answers"),
        required=False,
        help_text=_("You mark every table’s answers on one page. Otherwise each table judges its own."),
    )
    host_reveals = forms.BooleanField(
        label=_("I tell the solution on the big screen"),
        required=False,
        help_text=_(
            "You then mark the answers too, and the tables stay sealed until you have named the winner."
        ),
    )

    def __init__(self, data: Any, **options: Any) -> None:
        super().__init__(data, **options)
        published = Edition.objects.filter(case__published=F("pk")).annotate(language=F("case__language"))
        order = ("boxed", "series", "case__chapter", "is_translation", "title")
        self.fields["edition"].queryset = published.only("title", "boxed").order_by(*order)  # type: ignore[attr-defined]

    def layout(self) -> Layout:
        return Layout(
            "name",
            Div("edition", "league", css_class="two-fields"),
            Fieldset(_("The start"), "waiting", Div("tables", "minutes", css_class="two-fields")),
            Fieldset(_("The ending"), "sealed", "host_marks", "host_reveals"),
            submit(_("Create the event"), "primary"),
        )

    def save(self) -> Event:
        chosen = dict(self.cleaned_data)
        minutes = chosen.pop("minutes")
        if chosen["host_reveals"]:
            chosen |= {"sealed": True, "host_marks": True}
        return Event.objects.create(**chosen, seconds_left=minutes and 60 * minutes)


class MessageForm(DeskForm):
    message = forms.CharField(
        max_length=MAX_MESSAGE_LENGTH, widget=box("message", _("A message to every table"))
    )

    def layout(self) -> Layout:
        # A box on one line has no room for its error.
        return Layout("message") if self.errors else one_line("message", button=_("Send the message"))

    def save(self, event: Event) -> None:
        evening.announce(event.pk, self.cleaned_data["message"])


class ExtendForm(DeskForm):
    extend = forms.IntegerField(label=_("Minutes to add"), min_value=1, max_value=MAX_MINUTES)
    seen = forms.CharField(widget=forms.HiddenInput, required=False)

    def layout(self) -> Layout:
        return Layout("extend", "seen")

    def save(self, event: Event) -> None:
        evening.extend(event.pk, self.cleaned_data["extend"], self.cleaned_data["seen"])


class LeagueForm(DeskForm):
    name = NameField(label=_("Name of the league"))

    def layout(self) -> Layout:
        return Layout("name", submit(_("Create the league"), "primary"))


class RosterForm(DeskForm):
    names = forms.CharField(
        label=_("New teams"), help_text=_("One name on each line."), widget=forms.Textarea({"rows": 5})
    )

    def __init__(self, data: Any, league: League) -> None:
        super().__init__(data)
        self.league = league

    def layout(self) -> Layout:
        return Layout("names", submit(_("Add the teams"), "primary"))

    def clean_names(self) -> list[str]:
        names = [NameField().clean(line) for line in self.cleaned_data["names"].splitlines() if line.strip()]
        taken = set(map(fold, self.league.teams.values_list("name", flat=True)))
        if len(names) + len(taken) > MAX_EVENT_TABLES:
            raise forms.ValidationError(_("The limit is %(count)s teams.") % {"count": MAX_EVENT_TABLES})
        for name in names:
            if fold(name) in taken:
                raise forms.ValidationError(_("Two teams would be called “%(team)s”.") % {"team": name})
            taken.add(fold(name))
        return names
