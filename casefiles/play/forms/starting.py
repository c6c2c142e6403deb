"""Starting a game, and joining one."""

import re

from crispy_forms.bootstrap import StrictButton
from crispy_forms.layout import Layout
from django import forms
from django.utils.translation import gettext_lazy as _

from casefiles.play.forms.base import DeskForm, NameField, submit, tidy_name
from casefiles.play.rooms import MAX_PLAYERS
from casefiles.rules.words import fold


class StartForm(DeskForm):
    team = NameField(label=_("Team name"), required=False)
    players = forms.CharField(
        label=_("Players"), required=False, help_text=_("Up to six names, with commas between.")
    )
    individual = forms.BooleanField(
        label=_("Individual answers"),
        required=False,
        help_text=_("Each player also keeps a private sheet, and the ending ranks them."),
    )
    relaxed = forms.BooleanField(
        label=_("Relaxed mode"),
        required=False,
        help_text=_("No count to watch and no points: just the mystery."),
    )

    def layout(self) -> Layout:
        return Layout(*self.fields, self.start_button())

    def start_button(self) -> StrictButton:
        return submit(_("Begin the investigation"), "primary large", name="start", value="1")

    def clean_players(self) -> list[str]:
        names = [name for name in map(tidy_name, re.split(r"[,;\n]", self.cleaned_data["players"])) if name]
        if len(names) > MAX_PLAYERS:
            raise forms.ValidationError(
                _("This table is full: it seats %(limit)s players.") % {"limit": MAX_PLAYERS}
            )
        if len(set(map(fold, names))) < len(names):
            raise forms.ValidationError(_("Two players have the same name. Add an initial to one."))
        return [NameField().clean(name) for name in names]


class JoinForm(DeskForm):
    code = forms.CharField(
        label=_("Room code"),
        max_length=20,
        widget=forms.TextInput(
            {"autocapitalize": "characters", "autocomplete": "off", "spellcheck": "false"}
        ),
    )
    name = NameField(label=_("Your name"))

    def layout(self) -> Layout:
        return Layout("code", "name", submit(_("Take a seat"), "primary large", name="join", value="1"))
