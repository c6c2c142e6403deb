"""What a seat is told when its request changes nothing."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from casefiles.rules.moves import MAX_ANSWER_LENGTH, Refusal

REFUSALS = {
    "finished": _("The envelope is open, so the cards and answers are frozen."),
    "already-drawn": _("That card has already been drawn."),
    "locked": _("That card is still locked."),
    "no-lead": _("No open lead points to that card."),
    "closed": _("That lead was closed when you chose another."),
    "no-asking": _("Nothing in this case is found by asking."),
    "no-word": _("Type a place, a name or a code to ask for."),
    "no-confronting": _("Nobody in this case can be confronted."),
    "not-person": _("Only a person can be confronted."),
    "no-option": _("Pick one of the options."),
    "already-open": _("That document is already open."),
    "not-invited": _("Nothing has invited you to open that document."),
    "same-card": _("Choose two different cards to compare."),
    "on-paper": _("The cards of a box are compared on your own table."),
    "not-drawn": _("That card has not been drawn."),
    "no-question": _("There is no such question."),
    "too-long": _("An answer can be %(limit)s characters long at most."),
    "no-hint": _("That hint has been taken already, or there is none left."),
    "not-boxed": _("A draw can be changed only in a game played from a box."),
    "not-latest": _("Only the latest draw can be undone."),
    "not-finished": _("Answers are judged once the envelope is open."),
    "no-sheet": _("That player has no sheet."),
    "no-verdict": _("A verdict is either right or wrong."),
    "no-answer": _("A question with no answer cannot be right."),
    "too-many-moves": _("This game has reached its limit of moves. You can still open the envelope."),
}


class Declined(Exception):
    """The request changes nothing. `offer` names the way on that the seat is offered, if there is one."""

    def __init__(self, message: str, offer: str = "", **details: Any) -> None:
        super().__init__(message)
        self.message = message
        self.offer = offer
        self.details = details


def declined_for(refusal: Refusal) -> Declined:
    return Declined(REFUSALS[refusal.code] % {"limit": MAX_ANSWER_LENGTH})
