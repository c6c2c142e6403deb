"""Notes, pins and tallies: the table's own jottings, which are not moves."""

import secrets

from django.utils.translation import gettext as _

from casefiles.frame.limits import MAX_NOTE_LENGTH, MAX_NOTES
from casefiles.play.changes import Change
from casefiles.play.models import Note, Pin, Tally
from casefiles.play.notices import Declined
from casefiles.play.snapshot import NoteView, SeatView, Snapshot
from casefiles.rules.case import PageKey

MAX_TALLIES = 50


def new_note_key() -> str:
    return secrets.token_hex(12)


def _may_mention(game: Snapshot, key: PageKey) -> bool:
    return game.may_read(key) or game.mode.may_mention_unread(key)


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
    # The new notes are worked out here, since a full notebook is slow to read back on every save.
    if old is None:
        Note.objects.create(game_id=game.id, key=key, author=seat.name, text=text, card=card)
        change.refresh(notes=(NoteView(key, seat.name, text, card), *game.notes))
    elif text:
        Note.objects.filter(game=game.id, key=key).update(text=text, card=card)
        new = old._replace(text=text, card=card)
        change.refresh(notes=tuple(new if note is old else note for note in game.notes))
    else:
        delete_note(change, key, old.text)
    return key


def delete_note(change: Change, key: str, seen: str) -> None:
    game = change.now
    note = next((note for note in game.notes if note.key == key), None)
    if note and note.text != seen:
        raise Declined(_("That note has just been changed. Read it again before you delete it."))
    Note.objects.filter(game=game.id, key=key).delete()
    change.refresh(notes=tuple(other for other in game.notes if other is not note))


def move_notes(change: Change, wrong: int, right: int) -> None:
    Note.objects.filter(game=change.now.id, card=wrong).update(card=right)


def set_pin(change: Change, key: PageKey, pinned: bool, words: str | None = None) -> None:
    """`words` say what a box's flagged lead is about. Without them, it keeps those that it has."""
    game = change.now
    if not _may_mention(game, key):
        raise Declined(_("That card has not been drawn."))
    if pinned:
        Pin.objects.update_or_create(
            game_id=game.id, page=str(key), defaults={} if words is None else {"words": words}
        )
    else:
        Pin.objects.filter(game=game.id, page=str(key)).delete()


def add_to_tally(change: Change, symbol: str, step: int) -> None:
    """A tally that falls below nought is struck out."""
    game = change.now
    if game.mode.holds_the_cards:
        raise Declined(_("Symbols are counted for you in this case."))
    symbol, count = next((row for row in game.tallies if row[0].casefold() == symbol.casefold()), (symbol, 0))
    if count + step < 0:
        Tally.objects.filter(game=game.id, symbol=symbol).delete()
    elif len(game.tallies) >= MAX_TALLIES and symbol not in dict(game.tallies):
        raise Declined(_("A game can tally %(limit)s symbols at most.") % {"limit": MAX_TALLIES})
    else:
        Tally.objects.update_or_create(game_id=game.id, symbol=symbol, defaults={"count": count + step})
