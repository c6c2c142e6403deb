"""What a seat does with the cards and the questionnaire."""

from collections.abc import Mapping
from dataclasses import replace

from django.utils.translation import gettext as _

from casefiles.play.changes import Change
from casefiles.play.notices import Declined
from casefiles.play.rooms import discard_sheets_without_players
from casefiles.play.snapshot import SeatView, Snapshot, load_compared
from casefiles.rules import leads, scoring
from casefiles.rules.case import SOLUTION, PageKey
from casefiles.rules.game import play, proposals
from casefiles.rules.lines import laid_out
from casefiles.rules.moves import Answer, Compare, Draw, Finish, Judge, Move, Open
from casefiles.rules.state import Player, Response
from casefiles.rules.words import same_words


def play_on_stage(change: Change, seat_id: int, move: Move) -> None:
    """Play a move, and put what it reveals on the stage."""
    before, screen = change.now, change.now.screen
    change.play(move, seat_id)
    unlocked = tuple(leads.newly_unlocked(before.case, before.state, change.now.state))
    match move:
        case Draw(card):
            change.show(screen.without_pause().with_page(card, unlocked=unlocked))
        case Open(letter):
            change.show(screen.with_page(letter))
        case Compare(first, second):
            change.refresh(compared=load_compared(before.id))
            change.show(screen.with_page(*laid_out(before.case, first, second), unlocked=unlocked))
        case Finish():
            change.show(screen.without_pause().with_page(SOLUTION)._replace(step=0))


def require_drawing_rights(game: Snapshot, seat: SeatView) -> None:
    if not game.may_draw(seat):
        raise Declined(_("Only the shared screen draws cards at this table. You can vote for a lead."))


def must_pause(game: Snapshot, move: Move, confirmed_box: int | None) -> bool:
    """Whether the move might cross a threshold, and does not confirm leaving this very box."""
    crosses = not game.relaxed and scoring.pauses_before(game.case, game.state, move)
    if crosses:
        # Only a legal move is worth pausing for.
        play(game.case, game.state, move)
        game.briefing.require(move, by_host=False)
    return crosses and confirmed_box != scoring.current_box(game.case, game.state)


def draw(change: Change, seat: SeatView, card: int, confirmed_box: int | None = None) -> None:
    game = change.now
    require_drawing_rights(game, seat)
    if must_pause(game, Draw(card), confirmed_box):
        change.show(game.screen.without_pause()._replace(paused_on=card))
    else:
        play_on_stage(change, seat.id, Draw(card))


def end_pause(change: Change) -> None:
    """Put the draw aside. Phones go on saying whether they are ready until the next one."""
    screen = change.now.screen
    if screen.is_paused:
        change.show(screen.without_pause()._replace(answering=True))


def send_to_stage(change: Change, key: PageKey) -> None:
    if change.now.sealed and change.now.state.finished:
        raise Declined(
            _("The host keeps the solution sealed until every table is done. It will appear here.")
        )
    if not change.now.may_read(key):
        raise Declined(_("That card has not been drawn."))
    change.show(change.now.screen.with_page(key))


def writable_sheets(game: Snapshot, seat: SeatView) -> list[Player]:
    """The table's sheet, and with individual answers a phone's own or those of players without phones."""
    if not game.individual:
        return [None]
    if seat.is_table:
        return [None, *(player.name for player in game.players if not player.has_phone)]
    return [seat.name, None]


def is_covered(seat: SeatView, player: Player) -> bool:
    """On the shared screen, a player's saved answers stay out of sight until the end."""
    return seat.is_table and player is not None


def answer(change: Change, seat: SeatView, move: Answer, seen: str) -> None:
    """`seen` is what the box held when its writer last saw it."""
    game = change.now
    if move.player not in writable_sheets(game, seat):
        raise Declined(_("That sheet is not yours to write on."))
    saved = game.state.response(move.player, move.question).text
    changed_meanwhile = not (same_words(saved, seen) or same_words(saved, move.text))
    if changed_meanwhile and not (is_covered(seat, move.player) or game.state.finished):
        message = _("Somebody changed this answer while you were writing. Yours has not been saved yet.")
        raise Declined(message, "conflict", answer=move, saved=saved)
    if move.text.strip() != saved:
        change.play(move, seat.id)
    else:
        # Nothing to record, but an answer sent after the end must still be refused.
        play(game.case, game.state, move)


def finish(change: Change, seat: SeatView, sure: bool) -> None:
    game = change.now
    if scoring.cards_left(game.case, game.state) and not (sure or game.state.finished):
        raise Declined(_("There are still cards to draw."), "envelope")
    discard_sheets_without_players(change, at_the_end=True)
    game = change.now
    # A player who answered nothing still takes a place in the ranking.
    everyone: dict[Player, Mapping[int, Response]] = {
        player.name: game.state.sheets.get(player.name, {}) for player in game.players if game.individual
    }
    with_blanks = replace(game.state, sheets={**game.state.sheets, **everyone})
    play_on_stage(change, seat.id, Finish(proposals(game.case, with_blanks)))


def judge(change: Change, seat: SeatView, move: Judge) -> None:
    game = change.now
    if game.sealed:
        raise Declined(_("Answers are judged once the envelope is open."))
    if not seat.is_table and move.player != seat.name:
        raise Declined(_("That sheet is judged at the shared screen."))
    if game.state.response(move.player, move.question).judged != move.verdict:
        change.play(move, seat.id)
