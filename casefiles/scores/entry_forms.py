"""What a table fills in to enter an event, or to get back into it."""

from typing import Any

from crispy_forms.layout import Layout
from django import forms
from django.utils.translation import gettext_lazy as _

from casefiles.play import events
from casefiles.play.forms import DeskForm, NameField, StartForm, tidy_name
from casefiles.play.forms.base import submit
from casefiles.play.models import Event, Game, LeagueTeam
from casefiles.play.rooms import tidy_code
from casefiles.rules.words import fold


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
