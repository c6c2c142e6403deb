from casefiles.play import notebook
from casefiles.play.changes import Change
from casefiles.play.forms.notebook import DeleteNoteForm, NoteForm, PinForm
from casefiles.play.snapshot import SeatView
from casefiles.play.views.acting import Outcome, seat_action


@seat_action(NoteForm, "notes")
def note(change: Change, seat: SeatView, form: NoteForm) -> Outcome:
    sent = form.cleaned_data
    return Outcome(
        key=notebook.save_note(change, seat, sent["key"], sent["text"], sent["about"], sent["seen"])
    )


@seat_action(DeleteNoteForm, "notes")
def delete_note(change: Change, seat: SeatView, form: DeleteNoteForm) -> None:
    notebook.delete_note(change, form.cleaned_data["key"], form.cleaned_data["seen"])


@seat_action(PinForm, "cards")
def pin(change: Change, seat: SeatView, form: PinForm) -> None:
    notebook.set_pin(change, form.cleaned_data["page"], form.cleaned_data["pinned"])
