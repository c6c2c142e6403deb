"""Leads that players must think of: asking by a typed word (R22), and confronting a person (R23)."""

from casefiles.play.changes import Change
from casefiles.play.snapshot import SeatView
from casefiles.play.turns import must_pause, require_drawing_rights
from casefiles.rules.leads import newly_unlocked
from casefiles.rules.moves import Ask, Show


def _play(change: Change, seat: SeatView, move: Ask | Show) -> tuple[int, ...]:
    """Returns the cards that the move unlocks."""
    before = change.now.state
    change.play(move, seat.id)
    return tuple(newly_unlocked(change.now.case, before, change.now.state))


def ask(change: Change, seat: SeatView, move: Ask) -> bool:
    """Whether it opened a lead. Any seat may ask, since it is free."""
    if unlocked := _play(change, seat, move):
        screen = change.now.screen
        change.show(screen._replace(unlocked=unlocked, turn=screen.turn + 1))
    return bool(unlocked)


def confront(change: Change, seat: SeatView, move: Show, confirmed_box: int | None = None) -> bool:
    """False if the table pauses at a threshold first. A miss is counted, so it needs the right to draw."""
    game = change.now
    require_drawing_rights(game, seat)
    if must_pause(game, move, confirmed_box):
        change.show(game.screen.without_pause()._replace(paused_confronting=(move.card, move.to)))
        return False
    unlocked = _play(change, seat, move)
    screen = game.screen.without_pause().with_page(move.to, unlocked=unlocked)
    change.show(screen._replace(laid_before=move.card))
    return True
