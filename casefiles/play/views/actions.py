"""What a seat can POST. Each reads its form and calls the function that does the work."""

import re

from django.utils.translation import gettext as _

from casefiles.frame.limits import MAX_NAME_LENGTH
from casefiles.play import boxes, notebook, rooms, turns
from casefiles.play.changes import Change
from casefiles.play.deck import page_key
from casefiles.play.forms import tidy_name
from casefiles.play.notices import Declined
from casefiles.play.snapshot import SeatView
from casefiles.play.views.replies import Fields, seat_action
from casefiles.rules.moves import Answer, Compare, Correct, Hint, Judge, Open, Undo


def _name(fields: Fields, field: str) -> str:
    name = tidy_name(fields.text(field))
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise Declined(_("A name needs between 1 and %(limit)s characters.") % {"limit": MAX_NAME_LENGTH})
    return name


@seat_action()
def take(change: Change, seat: SeatView, fields: Fields) -> None:
    if "document" in fields:
        turns.require_drawing_rights(change.now, seat)
        turns.play_on_stage(change, seat.id, Open(fields.text("document")))
    else:
        card = fields.number("card" if "card" in fields else "number")
        turns.draw(change, seat, card, fields.optional_number("confirm"))


@seat_action("questions")
def wait(change: Change, seat: SeatView, fields: Fields) -> None:
    turns.require_drawing_rights(change.now, seat)
    turns.end_pause(change)


@seat_action()
def compare(change: Change, seat: SeatView, fields: Fields) -> None:
    match [page_key(one) for one in fields.posted.getlist("pair")]:
        case [int(first), int(second)]:
            turns.play_on_stage(change, seat.id, Compare(first, second))
        case _:
            raise Declined(_("Choose two different cards to compare."))


@seat_action()
def show(change: Change, seat: SeatView, fields: Fields) -> None:
    turns.send_to_stage(change, page_key(fields.text("page")))


@seat_action("questions")
def answer(change: Change, seat: SeatView, fields: Fields) -> None:
    move = Answer(fields.number("question"), fields.text("text"), fields.text("player") or None)
    if not move.text and turns.is_covered(seat, move.player) and "clear" not in fields:
        # A covered box always looks empty, so a stray Save must not wipe what it hides.
        raise Declined(_("Write an answer first."))
    turns.answer(change, seat, move, fields.text("seen"))


@seat_action("questions")
def hint(change: Change, seat: SeatView, fields: Fields) -> None:
    change.play(Hint(fields.number("question"), fields.number("level")), seat.id)


@seat_action(table_only=True)
def finish(change: Change, seat: SeatView, fields: Fields) -> None:
    turns.finish(change, seat, fields.flag("sure"))


@seat_action("questions")
def judge(change: Change, seat: SeatView, fields: Fields) -> None:
    turns.judge(
        change, seat, Judge(fields.number("question"), fields.text("verdict"), fields.text("player") or None)
    )


@seat_action("notes")
def note(change: Change, seat: SeatView, fields: Fields) -> None:
    key = (
        fields.text("key") if re.fullmatch(r"[0-9a-f]{8,32}", fields.text("key")) else notebook.new_note_key()
    )
    about = fields.optional_number("about")
    fields.headers["X-Note"] = notebook.save_note(
        change, seat, key, fields.text("text"), about, fields.text("seen")
    )


@seat_action("notes")
def delete_note(change: Change, seat: SeatView, fields: Fields) -> None:
    notebook.delete_note(change, fields.text("key"), fields.text("seen"))


@seat_action("cards")
def pin(change: Change, seat: SeatView, fields: Fields) -> None:
    notebook.set_pin(change, page_key(fields.text("page")), fields.flag("pinned"))


@seat_action()
def flag(change: Change, seat: SeatView, fields: Fields) -> None:
    if "unflag" in fields:
        notebook.set_pin(change, fields.number("unflag"), False)
    else:
        notebook.set_pin(change, fields.number("number"), True)


@seat_action("cards")
def tally(change: Change, seat: SeatView, fields: Fields) -> None:
    notebook.add_to_tally(change, _name(fields, "symbol"), -1 if "fewer" in fields else 1)


@seat_action()
def undo(change: Change, seat: SeatView, fields: Fields) -> None:
    boxes.amend(change, seat, Undo(fields.number("latest")))


@seat_action("cards")
def correct(change: Change, seat: SeatView, fields: Fields) -> None:
    boxes.amend(change, seat, Correct(fields.number("wrong"), fields.number("right")))


@seat_action("leads")
def vote(change: Change, seat: SeatView, fields: Fields) -> None:
    rooms.vote(change, seat, page_key(fields.text("lead")))


@seat_action()
def ready(change: Change, seat: SeatView, fields: Fields) -> None:
    rooms.be_ready(change, seat, fields.flag("ready"))


@seat_action("players", table_only=True)
def room(change: Change, seat: SeatView, fields: Fields) -> None:
    if "open" in fields:
        change.set(**rooms.new_room())
    elif "close" in fields:
        rooms.close_room(change)
    elif "phones_draw" in fields:
        change.set(phones_draw=fields.flag("phones_draw"))
    elif "individual" in fields and not change.now.state.finished:
        change.set(individual=True)
    elif "remove" in fields:
        rooms.remove_player(change, fields.number("remove"))
    else:
        rooms.add_player(change, _name(fields, "name"))
