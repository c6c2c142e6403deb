"""One form for each thing that can be posted. `base` has the fields and layout pieces that they share."""

from casefiles.play.forms.base import DeskForm, NameField, tidy_name
from casefiles.play.forms.starting import JoinForm, StartForm

__all__ = ["DeskForm", "JoinForm", "NameField", "StartForm", "tidy_name"]
