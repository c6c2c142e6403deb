"""Testers' games: starting one from a link, what they tell the author, and ending them with the link."""

from django.db import transaction
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from casefiles.cases.editions import freeze
from casefiles.cases.models import Case, Comment, Invitation
from casefiles.cases.proving import first_findings
from casefiles.cases.recent import current_content
from casefiles.frame.limits import MAX_COMMENT_LENGTH, MAX_COMMENTS, MAX_COMMENTS_ON_A_CASE
from casefiles.play.changes import Change, delete_game
from casefiles.play.dossiers import merged
from casefiles.play.models import Seat, Trial
from casefiles.play.notices import Declined
from casefiles.play.snapshot import SeatView, Snapshot
from casefiles.play.starting import start_game
from casefiles.rules.case import PageKey


def _rows(draft: Case) -> dict[str, int]:
    rows = [*draft.cards.values_list("number", "pk"), *draft.documents.values_list("letter", "pk")]
    return {str(key): pk for key, pk in rows}


def start_trial(invitation: Invitation, browser: str, team: str, players: list[str], **options: bool) -> Seat:
    """On the draft as it is now, errors and all."""
    draft = invitation.case
    rows, content = _rows(draft), current_content(draft)
    while rows != (since := _rows(draft)):
        rows, content = since, current_content(draft)
    edition = freeze(content, draft, first_findings(draft, content).report.par)
    with transaction.atomic():
        # It may have been revoked meanwhile.
        get_object_or_404(Invitation.objects.select_for_update(), pk=invitation.pk)
        table = start_game(edition, browser, players, (), team=team, playtest=True, **options)
        Trial.objects.create(game_id=table.game_id, invitation=invitation, rows=rows)
    return table


@receiver(pre_delete, sender=Invitation)
def end_games(instance: Invitation, **signal: object) -> None:
    """A game holds a copy of the draft, so it goes when its link is revoked or its case deleted."""
    list(Invitation.objects.select_for_update().filter(pk=instance.pk))
    for game_id in list(instance.trials.values_list("pk", flat=True)):
        delete_game(game_id)


def add_comment(change: Change, seat: SeatView, key: PageKey, text: str) -> None:
    """With an empty `key` it is about the whole case."""
    game = change.now
    trial = _trial(game)
    if key != "" and not game.may_read(key):
        raise Declined(_("That card has not been drawn."))
    if not text:
        raise Declined(_("Write your comment first."))
    _check_length(text)
    if any((one.seat, one.page, one.text) == (seat.id, str(key), text) for one in game.comments or ()):
        return
    draft, row = trial.invitation.case, trial.rows.get(str(key), 0)
    place = (
        {"card": draft.cards.filter(pk=row).first()}
        if isinstance(key, int)
        else {"document": draft.documents.filter(pk=row).first()}
    )
    title = getattr(game.case.pages.get(key), "title", "")
    _create(game, trial, seat, page=str(key), title=title, text=text, **place)


def answer_closing_question(change: Change, seat: SeatView, question: str, typed: str, seen: str) -> None:
    game = change.now
    trial = _trial(game)
    if not game.solution_open:
        raise Declined(_("These questions are for the end of the game."))
    own = Comment.objects.filter(game=game.id, seat=seat.id, question=question)
    saved = own.values_list("text", flat=True).first() or ""
    _check_length(typed)
    _check_length(text := merged(seen, typed, saved))
    if not text:
        own.delete()
    elif not saved:
        _create(game, trial, seat, question=question, text=text)
    elif text != saved:
        own.update(text=text, done=False, made_at=timezone.now())


def _trial(game: Snapshot) -> Trial:
    trial = Trial.objects.select_related("invitation__case").filter(game=game.id).first()
    if trial is None:
        raise Declined(_("Only a game from a tester’s link takes comments."))
    return trial


def _check_length(text: str) -> None:
    if len(text) > MAX_COMMENT_LENGTH:
        message = _("A comment can be %(limit)s characters long at most.")
        raise Declined(message % {"limit": MAX_COMMENT_LENGTH})


def _create(game: Snapshot, trial: Trial, seat: SeatView, **details: object) -> None:
    comments = trial.invitation.case.comments
    if len(game.comments or ()) >= MAX_COMMENTS or comments.count() >= MAX_COMMENTS_ON_A_CASE:
        raise Declined(_("There is no room for more comments. Copy yours, and send it to the author."))
    comments.create(
        game=game.id,
        seat=seat.id,
        tester=", ".join(dict.fromkeys(filter(None, (seat.name, game.team, trial.invitation.name)))),
        count=game.state.count,
        after_the_end=game.state.finished,
        **details,
    )
