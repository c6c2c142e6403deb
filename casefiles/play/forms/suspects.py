from crispy_forms.layout import Layout
from django import forms
from django.utils.translation import gettext_lazy as _

from casefiles.play.dossiers import STAMPS, TOPICS
from casefiles.play.forms.base import ActionForm, ShortNameField, TextField, box, one_line


class PersonForm(ActionForm):
    who = TextField(widget=forms.HiddenInput)


class JotForm(PersonForm):
    about = forms.ChoiceField(choices=TOPICS)
    text = TextField()
    seen = TextField()


class StampForm(PersonForm):
    stamp = forms.ChoiceField(choices=STAMPS, required=False)


class AddPersonForm(ActionForm):
    name = ShortNameField(required=True, widget=box("new-person", _("A name, as the cards write it")))

    def layout(self) -> Layout:
        return one_line("name", button=_("Add"))


class RenamePersonForm(PersonForm):
    name = ShortNameField(required=True, widget=box("new-name", _("A new name")))

    def layout(self) -> Layout:
        return one_line("name", button=_("Rename"))
