"""Everything that changes a saved game."""

import re
import secrets
from collections.abc import Sequence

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
    if not isinstance(choice, Arrange):
        if game.teaching:
            shown = lessons.due(see(state), journal.scene(game), game.lessons_seen)
            game.lessons_seen += [lesson.key for lesson in shown]
        game.scene = game.turn + 1
    elif game.turn >= limits.MAX_MOVES:
        raise Refusal(
            f"After {limits.MAX_MOVES:,} choices in one case, the slots can no longer be rearranged."
        )
    chance = SeededChance(game.seed, game.chance_used)
    state, events = rules.play(state, choice, chance)
    game.turn += 1
    _save(game, state, chance, events)


@transaction.atomic
def write(address: str, text: str) -> None:
    """Add to the journal. A form that is sent twice adds its writing once."""
    if len(text) > limits.MAX_NOTE_LENGTH:
        raise Refusal(
            f"One entry holds {limits.MAX_NOTE_LENGTH:,} characters, and this has {len(text):,}. "
            "Nothing was saved or played. Your writing is still in the box: save it in parts."
        )
    game = Game.objects.select_for_update().get(address=address)
    written = game.entries.exclude(writing="")
    if written.filter(turn__gte=game.turn - 1, writing=text).exists():
        return
    if written.count() >= limits.MAX_NOTES:
        raise Refusal(
            f"A journal holds {limits.MAX_NOTES:,} entries of your own, and this one is full. "
            "Nothing was saved or played. Your writing is still in the box."
        )
    Entry.objects.create(game=game, turn=game.turn, writing=text)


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
