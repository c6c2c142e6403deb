"""What a host fills in about an event or a league, and what a table fills in to enter."""

from typing import Any

from crispy_forms.layout import Div, Fieldset, Layout
from django import forms
from django.db.models import F
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from casefiles.cases.models import Edition
from casefiles.play import evening, events
from casefiles.play.forms import DeskForm, NameField, StartForm, tidy_name
from casefiles.play.forms.base import box, one_line, submit
from casefiles.play.models import Event, Game, League, LeagueTeam
from casefiles.play.rooms import tidy_code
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


def _code_box() -> forms.TextInput:
    return forms.TextInput({"autocapitalize": "characters", "autocomplete": "off", "spellcheck": "false"})


class EventStartForm(StartForm):
    """`unplayed` is a table that this browser has started at the event, and that has drawn nothing."""

    team = NameField(label=_("Team name"), help_text=_("It is shown on the event’s board."))
    individual = forms.BooleanField(
        label=_("Individual answers"),
        required=False,
        help_text=_(
            "Each player also keeps a private sheet. The table’s own sheet is ranked or, "
            "if it stays blank, the best player’s."
        ),
    )
    relaxed = None  # type: ignore[assignment]

    def __init__(self, data: Any, event: Event, unplayed: Game | None = None) -> None:
        super().__init__(data)
        self.event, self.unplayed = event, unplayed
        if unplayed:
            label = _("This replaces the table “%(team)s”, which has drawn no card") % {"team": unplayed.team}
            self.fields["replaces"] = forms.BooleanField(label=label, required=False, initial=True)

    @property
    def replaced(self) -> Game | None:
        return self.unplayed if self.data.get("replaces") else None

    @property
    def league_team(self) -> LeagueTeam | None:
        return None

    @property
    def typed_team(self) -> str | None:
        """The name of the team that is entering, whether or not it may."""
        return tidy_name(self.data.get("team", "").replace("\0", ""))

    def clean_team(self) -> str:
        team = self.cleaned_data["team"]
        others = events.tables_of(self.event)
        if self.replaced:
            others = others.exclude(pk=self.replaced.pk)
        if fold(team) in map(fold, others.values_list("team", flat=True)):
            raise forms.ValidationError(_("Another table at this event has that name. Choose another."))
        return team


class LeagueStartForm(EventStartForm):
    """A team gives its code in place of its name."""

    team = NameField(
        label=_("Team code"),
        max_length=20,
        widget=_code_box(),
        help_text=_("The same on every night of the league. The host has it."),
    )

    @property
    def league_team(self) -> LeagueTeam | None:
        code = tidy_code(self.data.get("team", ""))
        return LeagueTeam.objects.filter(league=self.event.league_id, code=code).first()

    @property
    def typed_team(self) -> str | None:
        return team.name if (team := self.league_team) else None

    def clean_team(self) -> str:
        team = self.league_team
        if team is None:
            raise forms.ValidationError(_("No team in this league has that code. Ask the host."), "unknown")
        if events.tables_of(self.event).filter(league_team=team).exists():
            raise forms.ValidationError(
                _("That team has a table already. If its device is lost, ask the host for a rescue code.")
            )
        return team.name


class RescueForm(DeskForm):
    code = forms.CharField(label=_("Rescue code"), max_length=20, widget=_code_box())

    def layout(self) -> Layout:
        return Layout("code", submit(_("Take over the table"), "primary large"))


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
