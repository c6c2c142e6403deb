"""Games played from a box: what the table may set up and amend."""

import re
from collections.abc import Sequence
from dataclasses import replace

from django.utils.text import slugify
from django.utils.translation import gettext as _

from casefiles.cases.content import Content
from casefiles.cases.editions import freeze
from casefiles.cases.models import Edition
from casefiles.play.board.keeping import follow_amendment
from casefiles.play.changes import Change
from casefiles.play.deck import deck_for
from casefiles.play.notebook import move_notes
from casefiles.play.notices import Declined
from casefiles.play.snapshot import SeatView, Snapshot
from casefiles.play.turns import require_drawing_rights
from casefiles.rules.case import DEFAULT_BOX_QUESTIONS, INTRODUCTION, Case, Question, Threshold
from casefiles.rules.moves import Correct, Undo


def another_box(title: str, deck: int) -> Edition:
    slug = f"box-{slugify(title)[:80] or title.encode().hex()[:80]}"
    return freeze(Content(Case(slug=slug, title=title, deck=deck, questions=DEFAULT_BOX_QUESTIONS), {}))


def amend(change: Change, seat: SeatView, move: Undo | Correct) -> None:
    require_drawing_rights(change.now, seat)
    change.play(move, seat.id)
    if isinstance(move, Correct):
        move_notes(change, move.wrong, move.right)
    follow_amendment(change, move)
    drawn = change.now.state.drawn
    change.show(change.now.screen.without_pause().with_page(drawn[-1] if drawn else INTRODUCTION))


def without_number(wording: str, number: int) -> str:
    """Players copy "1. Who…" from the printed sheet, and the table numbers its questions itself."""
    numbering = rf"(?i)^(?:q|question|frage)?\s*\(?{number}\s*(?:[.):]+(?!\d)|[-–—]\s)\s*(?=\S)"
    return re.sub(numbering, "", wording)


def as_last_set_up(edition: Edition, browser: str) -> Edition:
    """The box with the questions and thresholds that this browser last gave it, if it ever did."""
    earlier = Edition.objects.filter(slug=edition.slug, number=None, games__playtest=False)
    own = earlier.filter(games__seats__visits__browser=browser, games__seats__is_table=True)
    digest = own.order_by("-games__played_at").values_list("digest", flat=True).first()
    if digest is None or not edition.boxed:
        return edition
    last = deck_for(digest).case
    return set_up_edition(edition, [question.text for question in last.questions], last.thresholds)


def set_up_edition(edition: Edition, wordings: Sequence[str], thresholds: tuple[Threshold, ...]) -> Edition:
    deck = deck_for(edition.digest)
    questions = tuple(_reworded(deck.case, wordings, index) for index in range(len(wordings)))
    if thresholds != deck.case.thresholds:
        questions = tuple(replace(question, points=()) for question in questions)
    case = replace(deck.case, questions=questions, thresholds=thresholds)
    return edition if case == deck.case else freeze(Content(case, deck.pictures), edition.case)


def set_up(change: Change, wordings: Sequence[str], thresholds: tuple[Threshold, ...]) -> None:
    """Give the game an edition of its own, with these questions and thresholds."""
    case = change.now.case
    if change.now.briefing.key and (thresholds, len(wordings)) != (case.thresholds, len(case.questions)):
        raise Declined(_("At an event, only the host can change the points or the number of questions."))
    require_room_for(change.now, wordings, thresholds)
    change.use_edition(set_up_edition(Edition.objects.get(games=change.now.id), wordings, thresholds))


def require_room_for(game: Snapshot, wordings: Sequence[str], thresholds: tuple[Threshold, ...]) -> None:
    """Raises Declined if the game has gone too far to take these."""
    case, state = game.case, game.state
    if state.finished:
        raise Declined(_("The envelope is open, so the questions are frozen."))
    if thresholds != case.thresholds and state.count:
        raise Declined(
            _("The thresholds are fixed once a card has been drawn. Undo the draws to change them.")
        )
    used = max((number for rows in (state.hints, *state.sheets.values()) for number in rows), default=0)
    old = [without_number(question.text, number) for number, question in enumerate(case.questions, 1)]
    moved = any(text != old[index] and text in old for index, text in enumerate(wordings[:used]))
    if len(wordings) < used or moved:
        message = _("Question %(number)s has been answered, so it and those before it can only be reworded.")
        raise Declined(message % {"number": used})


def _reworded(case: Case, wordings: Sequence[str], index: int) -> Question:
    """Keep whatever answer and hints the case's own question had."""
    text = wordings[index]
    if same := next((question for question in case.questions if question.text == text), None):
        return same
    if index < len(case.questions) and case.questions[index].text not in wordings:
        return replace(case.questions[index], text=text)
    return Question(text)
