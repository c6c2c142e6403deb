"""Games played from a box: what the table may set up and amend."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.text import slugify
from django.utils.translation import gettext as _

from casefiles.cases.content import Content
from casefiles.cases.editions import freeze
from casefiles.cases.models import Edition
from casefiles.play.changes import Change
from casefiles.play.deck import Deck
from casefiles.play.notices import Declined
from casefiles.play.snapshot import Screen, SeatView
from casefiles.play.turns import require_drawing_rights
from casefiles.rules.case import DEFAULT_BOX_QUESTIONS, Case, Question, Threshold
from casefiles.rules.moves import Correct, Undo


def another_box(title: str, deck: int) -> Edition:
    slug = f"box-{slugify(title)[:80] or title.encode().hex()[:80]}"
    return freeze(Content(Case(slug=slug, title=title, deck=deck, questions=DEFAULT_BOX_QUESTIONS), {}))


def amend(change: Change, seat: SeatView, move: Undo | Correct) -> None:
    require_drawing_rights(change.now, seat)
    change.play(move, seat.id)
    drawn = change.now.state.drawn
    change.show(Screen(drawn[-1:]) if drawn else Screen())


def set_up(change: Change, wordings: Sequence[str], thresholds: tuple[Threshold, ...]) -> None:
    """Give the game an edition of its own, with these questions and thresholds."""
    game = change.now
    case, state = game.case, game.state
    if state.finished:
        raise Declined(_("The envelope is open, so the questions are frozen."))
    if thresholds != case.thresholds and state.furthest:
        raise Declined(_("The thresholds are fixed once a card has been drawn."))
    used = max((number for rows in (state.hints, *state.sheets.values()) for number in rows), default=0)
    old = [question.text for question in case.questions]
    moved = any(text != old[index] and text in old for index, text in enumerate(wordings[:used]))
    if len(wordings) < used or moved:
        message = _("Question %(number)s has been answered, so it and those before it can only be reworded.")
        raise Declined(message % {"number": used})
    questions = tuple(_reworded(case, wordings, index) for index in range(len(wordings)))
    if thresholds != case.thresholds:
        questions = tuple(replace(question, points=()) for question in questions)
    draft = Edition.objects.get(games=game.id).case
    edition = freeze(
        Content(replace(case, questions=questions, thresholds=thresholds), game.deck.pictures), draft
    )
    change.columns["edition"] = edition
    change.refresh(deck=Deck(edition))


def _reworded(case: Case, wordings: Sequence[str], index: int) -> Question:
    """Keep whatever answer and hints the case's own question had."""
    text = wordings[index]
    if same := next((question for question in case.questions if question.text == text), None):
        return same
    if index < len(case.questions) and case.questions[index].text not in wordings:
        return replace(case.questions[index], text=text)
    return Question(text)
