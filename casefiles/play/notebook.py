"""Notes, pins and tallies: the table's own jottings, which are not moves."""

import secrets

from django.utils.translation import gettext as _

from casefiles.frame.limits import MAX_NOTE_LENGTH, MAX_NOTES
from casefiles.play.changes import Change
from casefiles.play.models import Note, Pin, Tally
from casefiles.play.notices import Declined
from casefiles.play.snapshot import SeatView, Snapshot, load_notes, load_pins, load_tallies
from casefiles.rules.case import MAX_CARD_NUMBER, PageKey

MAX_TALLIES = 50


def new_note_key() -> str:
    return secrets.token_hex(12)


def _may_mention(game: Snapshot, key: PageKey) -> bool:
    return game.may_read(key) or (game.case.boxed and isinstance(key, int) and key <= MAX_CARD_NUMBER)


def save_note(change: Change, seat: SeatView, key: str, text: str, card: int | None, seen: str) -> str:
    """Return the note's key: a new one if somebody else had changed it, so that both keep their words."""
    game = change.now
    if len(text) > MAX_NOTE_LENGTH:
        raise Declined(_("A note can be %(limit)s characters long at most.") % {"limit": MAX_NOTE_LENGTH})
    if card is not None and not _may_mention(game, card):
        raise Declined(_("That card has not been drawn."))
    old = next((note for note in game.notes if note.key == key), None)
    if old and old.text != seen and not text.startswith(old.text):
        old, key = None, new_note_key()
    if old is None and not text:
        return key
    if old is None and len(game.notes) >= MAX_NOTES:
        raise Declined(_("The notebook is full at %(limit)s notes. Delete one first.") % {"limit": MAX_NOTES})
    if old is None:
        Note.objects.create(game_id=game.id, key=key, author=seat.name, text=text, card=card)
    elif text:
        Note.objects.filter(game=game.id, key=key).update(text=text, card=card)
    else:
        Note.objects.filter(game=game.id, key=key).delete()
    change.refresh(notes=load_notes(game.id))
    return key


def delete_note(change: Change, key: str, seen: str) -> None:
    note = next((note for note in change.now.notes if note.key == key), None)
    if note and note.text != seen:
        raise Declined(_("That note has just been changed. Read it again before you delete it."))
    Note.objects.filter(game=change.now.id, key=key).delete()
    change.refresh(notes=load_notes(change.now.id))


def set_pin(change: Change, key: PageKey, pinned: bool) -> None:
    game = change.now
    if not _may_mention(game, key):
        raise Declined(_("That card has not been drawn."))
    if pinned:
        Pin.objects.get_or_create(game_id=game.id, page=str(key))
    else:
        Pin.objects.filter(game=game.id, page=str(key)).delete()
    change.refresh(pins=load_pins(game.id))


def add_to_tally(change: Change, symbol: str, step: int) -> None:
    """A tally that falls below nought is struck out."""
    game = change.now
    if not game.case.boxed:
        raise Declined(_("Symbols are counted for you in this case."))
    symbol, count = next((row for row in game.tallies if row[0].casefold() == symbol.casefold()), (symbol, 0))
    if count + step < 0:
        Tally.objects.filter(game=game.id, symbol=symbol).delete()
    elif len(game.tallies) >= MAX_TALLIES and symbol not in dict(game.tallies):
        raise Declined(_("A game can tally %(limit)s symbols at most.") % {"limit": MAX_TALLIES})
    else:
        Tally.objects.update_or_create(game_id=game.id, symbol=symbol, defaults={"count": count + step})
    change.refresh(tallies=load_tallies(game.id))
