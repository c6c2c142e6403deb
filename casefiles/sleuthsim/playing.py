"""Everything that changes a saved game."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction

from casefiles.frame import limits

from . import journal
from .models import Entry, Game
from .rules import game as rules
from .rules import saves
from .rules.cards import Slot
from .rules.chance import SeededChance, seed_from_word
from .rules.choices import Arrange
from .rules.events import Event
from .rules.prose import story, words
from .rules.state import Closed, State
from .rules.view import see
from .screen import lessons

# PostgreSQL cannot store a NUL, and none of these is ever typed on purpose.
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


class Refusal(Exception):
    """Nothing was changed. The message is for the player."""


@dataclass(frozen=True)
class Draft:
    """What a writing box holds. Every box has a key of its own, and counts its changes in `version`.

    A box that opened on an earlier box's entry names it in `initial_key`, with the text that it found.
    """

    text: str
    turn: int | None = None
    key: str = ""
    version: int = 0
    initial_key: str = ""
    initial_text: str = ""


def tidy(text: str) -> str:
    return UNPRINTABLE.sub("", re.sub(r"\r\n?|[\x0b\x0c]", "\n", text)).strip()


@transaction.atomic
def start_game(browser: str, word: str = "", days: int = 1, teaching: bool = False) -> Game:
    chance = SeededChance(seed_from_word(word) if word else secrets.token_hex(32))
    state, events = rules.open_case(chance, days)
    title = story.case_title(state.victim, state.crime)
    game = Game(browser=browser, word=word, seed=chance.seed, teaching=teaching, title=title)
    _save(game, state, chance, events)
    return game


@transaction.atomic
def choose(address: str, turn: int, code: str) -> None:
    # The lock makes the second of two simultaneous clicks see the first one's turn.
    game = Game.objects.select_for_update().get(address=address)
    if turn != game.turn:
        raise Refusal("The case has moved on since that choice was offered, so it was not played.")
    state = saves.load_state(game.state)
    try:
        choice = rules.choice_named(state, code)
    except rules.IllegalChoice:
        raise Refusal("That is not one of the choices open to you now, so nothing was played.") from None
    if game.teaching:
        lesson = lessons.current(see(state), journal.scene(game), game.lessons_seen)
        if lesson and isinstance(choice, lesson.learnt_by):
            game.lessons_seen.append(lesson.key)
    if not isinstance(choice, Arrange):
        game.scene = game.turn + 1
    elif game.turn >= limits.MAX_MOVES:
        raise Refusal(
            f"After {limits.MAX_MOVES:,} choices in one case, the slots can no longer be rearranged."
        )
    chance = SeededChance(game.seed, game.chance_used)
    state, events = rules.play(state, choice, chance)
    game.turn += 1
    _save(game, state, chance, events)


def write(address: str, text: str) -> None:
    """Add to the journal. The same text on the same turn is added once."""
    save_draft(address, Draft(text))


@transaction.atomic
def save_draft(address: str, draft: Draft) -> None:
    """Make or rewrite a box's entry. A draft that comes twice, or after a later one, changes nothing."""
    if len(draft.text) > limits.MAX_NOTE_LENGTH:
        raise Refusal(
            f"One entry holds {limits.MAX_NOTE_LENGTH:,} characters, and this has {len(draft.text):,}. "
            "Your writing is still in the box: shorten it, and keep the rest for your next turn."
        )
    game = Game.objects.select_for_update().get(address=address)
    turn = game.turn if draft.turn is None else min(draft.turn, game.turn)
    written = game.entries.filter(event__isnull=True)
    entry = (
        written.filter(key=draft.key) if draft.key else written.filter(turn=turn, writing=draft.text)
    ).first()
    if entry is None:
        if draft.text == draft.initial_text:
            return
        # If another tab has changed the entry since, this one's words become a second entry.
        entry = written.exclude(key="").filter(key=draft.initial_key, writing=draft.initial_text).first()
    elif not draft.key or draft.version < entry.version:
        return
    if entry is None:
        if not draft.text:
            return
        if written.count() >= limits.MAX_NOTES:
            raise Refusal(
                f"A journal holds {limits.MAX_NOTES:,} entries of your own, and this one is full. "
                "Your writing is still in the box."
            )
        entry = Entry(game=game, turn=turn)
    # An emptied entry keeps its row, so that a late draft cannot bring its words back.
    entry.writing, entry.key, entry.version = draft.text, draft.key, draft.version
    entry.save()


@transaction.atomic
def dismiss_lesson(address: str, key: str) -> None:
    if key not in (lesson.key for lesson in lessons.LESSONS):
        raise Refusal("There is no such lesson, so nothing was played.")
    game = Game.objects.select_for_update().get(address=address)
    if key not in game.lessons_seen:
        game.lessons_seen.append(key)
        game.save(update_fields=["lessons_seen"])


def set_teaching(address: str, teaching: bool) -> None:
    Game.objects.filter(address=address).update(teaching=teaching)


def _save(game: Game, state: State, chance: SeededChance, events: Sequence[Event]) -> None:
    game.state, game.chance_used = saves.dump_state(state), chance.used
    day = f"Day {state.day} of {state.days}" if state.days > 1 else "A one-day case"
    game.progress = f"{day}, at {words.clock(state.moves)}"
    if isinstance(state.phase, Closed):
        game.outcome, game.progress = state.phase.outcome, day
        if game.outcome == Game.Outcome.SOLVED:
            game.progress += f": it was {words.thing(state.slots[Slot.PERPETRATOR])}"
    game.save()
    Entry.objects.bulk_create(Entry(game=game, turn=game.turn, event=saves.dump_event(e)) for e in events)
