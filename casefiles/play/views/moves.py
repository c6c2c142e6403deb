"""What a seat does with the cards and the questionnaire."""

from django.utils.translation import gettext as _

from casefiles.play import turns
from casefiles.play.changes import Change
from casefiles.play.forms.base import ActionForm
from casefiles.play.forms.moves import (
    AnswerForm,
    CompareForm,
    FinishForm,
    HintForm,
    JudgeForm,
    ShowForm,
    TakeForm,
)
from casefiles.play.notices import Declined
from casefiles.play.snapshot import SeatView
from casefiles.play.views.acting import Outcome, seat_action
from casefiles.rules import scoring
from casefiles.rules.moves import Open


@seat_action(TakeForm)
def take(change: Change, seat: SeatView, form: TakeForm) -> Outcome | None:
    move = form.move
    if isinstance(move, Open):
        turns.require_drawing_rights(change.now, seat)
        turns.play_on_stage(change, seat.id, move)
        return None
    turns.draw(change, seat, move.card, form.cleaned_data["confirm"])
    return None if move.card in change.now.state.held else Outcome("paused")


@seat_action(ActionForm, "questions")
def wait(change: Change, seat: SeatView, form: ActionForm) -> None:
    turns.require_drawing_rights(change.now, seat)
    turns.end_pause(change)


@seat_action(CompareForm)
def compare(change: Change, seat: SeatView, form: CompareForm) -> None:
    turns.play_on_stage(change, seat.id, form.cleaned_data["pair"])


@seat_action(ShowForm)
def show(change: Change, seat: SeatView, form: ShowForm) -> None:
    turns.send_to_stage(change, form.cleaned_data["page"])


@seat_action(AnswerForm, "questions")
def answer(change: Change, seat: SeatView, form: AnswerForm) -> Outcome:
    move = form.move
    if not move.text and turns.is_covered(seat, move.player) and not form.cleaned_data["clear"]:
        # A covered box always looks empty, so a stray Save must not wipe what it hides.
        raise Declined(_("Write an answer first."))
    turns.answer(change, seat, move, form.cleaned_data["seen"])
    return Outcome(remark=_lateness(change, form))


def _lateness(change: Change, form: AnswerForm) -> str:
    """What to say of an answer that was sent before a threshold and arrived after it."""
    game, move, box_when_sent = change.now, form.move, form.cleaned_data["box"]
    box = scoring.current_box(game.case, game.state)
    was, now = (one.state.response(move.player, move.question) for one in (change.before, game))
    changed = move.text and len(now.history) > len(was.history)
    if game.relaxed or not (changed and box_when_sent and box_when_sent < box):
        return ""
    promised, worth = (scoring.worth(game.case, move.question, one) for one in (box_when_sent, box))
    message = _(
        "Your answer to question %(number)s is saved, but it arrived after the threshold. "
        "It is worth %(worth)s, not %(promised)s."
    )
    return (
        message % {"number": move.question, "worth": worth, "promised": promised} if worth != promised else ""
    )


@seat_action(HintForm, "questions")
def hint(change: Change, seat: SeatView, form: HintForm) -> None:
    change.play(form.move, seat.id)


@seat_action(FinishForm, table_only=True)
def finish(change: Change, seat: SeatView, form: FinishForm) -> None:
    turns.finish(change, seat, form.cleaned_data["sure"])


@seat_action(JudgeForm, "questions")
def judge(change: Change, seat: SeatView, form: JudgeForm) -> None:
    turns.judge(change, seat, form.move)
