"""Each step on the board is a write of its own, made to the board as it is by then."""

from collections.abc import Sequence

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from casefiles.play.access import sitting_for
from casefiles.play.board.arrangement import LOOSE_NOTES, TRAYS, Arrangement, Pile, Sticky, Thread
from casefiles.play.board.forms import (
    FileForm,
    PileForm,
    RemovePileForm,
    StickyForm,
    ThreadForm,
    TurnForm,
    new_key,
)
from casefiles.play.board.keeping import save
from casefiles.play.board.pages import board_of, trays_of
from casefiles.play.changes import Change
from casefiles.play.deck import page_key
from casefiles.play.naming import named_face
from casefiles.play.notices import Declined
from casefiles.play.regions.parts import part
from casefiles.play.snapshot import SeatView
from casefiles.play.updates import NOTICES
from casefiles.play.views.acting import Outcome, seat_action
from casefiles.play.views.replies import reply

SIDE_BY_SIDE = (2, 3)


def _on_the_board(change: Change, cards: Sequence[str]) -> Sequence[str]:
    if not trays_of(change.now).keys() >= set(cards):
        raise Declined(_("That card has not been drawn."))
    return cards


def _pile_for(board: Arrangement, key: str, name: str) -> Pile:
    """Without a key, the name finds the pile. If there is none, it is made."""
    namesakes = (one for one in board.piles if name and one.name.casefold() == name.casefold())
    if found := (board.pile(key) if key else next(namesakes, None)):
        return found
    if not name:
        raise Declined(_("That pile has been taken away.") if key else _("Choose a pile, or name a new one."))
    return Pile(key or new_key(), name)


@seat_action(FileForm, "board")
def file(change: Change, seat: SeatView, form: FileForm) -> None:
    sent, board = form.cleaned_data, board_of(change.now)
    cards, target = _on_the_board(change, sent["page"]), _pile_for(board, sent["pile"], sent["name"])
    save(change, board.with_pile(target).filed(cards, target.key, sent["before"]))


@seat_action(PileForm, "board")
def pile(change: Change, seat: SeatView, form: PileForm) -> None:
    sent, board = form.cleaned_data, board_of(change.now)
    changed = _pile_for(board, sent["pile"], sent["name"])
    changed = changed._replace(**{name: sent[name] for name in ("name", "timeline") if name in form.data})
    if not (changed.name or changed.key in TRAYS):
        raise Declined(_("A pile needs a name."))
    board = board.with_pile(changed)
    save(change, board.pile_moved(changed.key, sent["before"]) if "before" in form.data else board)


@seat_action(RemovePileForm, "board")
def remove_pile(change: Change, seat: SeatView, form: RemovePileForm) -> None:
    """Its cards go back to their trays."""
    board, key = board_of(change.now), form.cleaned_data["pile"]
    if key in TRAYS:
        raise Declined(_("That pile is where new cards arrive, so it stays."))
    if (found := board.pile(key)) and not (found.cards and form.cleaned_data["if_empty"]):
        save(change, board.without_pile(key))


def _thread(change: Change, form: ThreadForm) -> Thread:
    return Thread.between(_on_the_board(change, form.cleaned_data["page"]), form.cleaned_data["label"])


@seat_action(ThreadForm, "board")
def tie(change: Change, seat: SeatView, form: ThreadForm) -> None:
    save(change, board_of(change.now).tied(_thread(change, form)))


@seat_action(ThreadForm, "board")
def cut(change: Change, seat: SeatView, form: ThreadForm) -> None:
    save(change, board_of(change.now).cut(_thread(change, form)))


@seat_action(StickyForm, "board")
def sticky(change: Change, seat: SeatView, form: StickyForm) -> Outcome:
    sent, board = form.cleaned_data, board_of(change.now)
    old = board.sticky(sent["key"]) or Sticky(sent["key"] or new_key(), "", LOOSE_NOTES)
    new = old._replace(**{name: sent[name] for name in ("text", "on") if name in form.data})
    if "text" in form.data and old.text not in ("", sent["seen"], new.text):
        if not new.text:
            raise Declined(_("That note has just been changed. Read it again before you delete it."))
        # Two people rewrote it at once, and both keep their words.
        new = new._replace(key=new_key())
    save(change, board.with_sticky(new))
    return Outcome(key=new.key)


@seat_action(TurnForm, "board")
def turn(change: Change, seat: SeatView, form: TurnForm) -> None:
    cards = _on_the_board(change, form.cleaned_data["page"])
    save(change, board_of(change.now).turned(cards, form.cleaned_data["down"]))


@require_safe
def side_by_side(request: HttpRequest, token: str) -> HttpResponse:
    """On this screen alone. It is no comparison, so it finds no match and records nothing."""
    sitting = sitting_for(token)
    game, keys = sitting.game, list(dict.fromkeys(map(page_key, request.GET.getlist("page"))))
    if len(keys) not in SIDE_BY_SIDE:
        notice = part("notices/plain", message=_("Pick two or three pages to read side by side."))
        return reply(request, sitting, {NOTICES: {"notice-board": notice}}, tab="board")
    if not all(map(game.may_read, keys)):
        raise Http404
    spread = part("spread", faces=tuple(named_face(game, key) for key in keys), rereading=True).one_off()
    return reply(request, sitting, {"reader": {"-".join(["spread", *map(str, keys)]): spread}})
