from casefiles.play.forms.base import ActionForm, NumberField, PressedField


class TellForm(ActionForm):
    """Its buttons are `next`, `skip` and `again`."""

    # The step that the screen was showing.
    step = NumberField(required=False)
    skip = PressedField()
    again = PressedField()
