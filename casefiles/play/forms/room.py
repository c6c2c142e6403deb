"""Who sits at the table, what they may do, and what their phones say."""

from crispy_forms.layout import Layout
from django.utils.translation import gettext_lazy as _

from casefiles.play.forms.base import (
    ActionForm,
    NumberField,
    PageField,
    ShortNameField,
    SwitchField,
    box,
    one_line,
)


class VoteForm(ActionForm):
    lead = PageField()


class ReadyForm(ActionForm):
    ready = SwitchField()


class PhonesDrawForm(ActionForm):
    phones_draw = SwitchField()


class IndividualForm(ActionForm):
    individual = SwitchField()


class AddPlayerForm(ActionForm):
    name = ShortNameField(required=True, widget=box("new-player", _("A player without a phone")))

    def layout(self) -> Layout:
        return one_line("name", button=_("Add"))


class RemovePlayerForm(ActionForm):
    remove = NumberField()


class HandOverForm(ActionForm):
    player = NumberField()
