import re

from casefiles.play.forms.base import ActionForm, NumberField, PageField, SwitchField, TextField
from casefiles.play.notebook import new_note_key


class NoteForm(ActionForm):
    key = TextField()
    text = TextField()
    seen = TextField()
    about = NumberField(required=False)

    def clean_key(self) -> str:
        key = self.cleaned_data["key"]
        return key if re.fullmatch(r"[0-9a-f]{8,32}", key) else new_note_key()


class DeleteNoteForm(ActionForm):
    key = TextField()
    seen = TextField()


class PinForm(ActionForm):
    page = PageField()
    pinned = SwitchField()
