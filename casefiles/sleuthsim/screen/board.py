"""Gathers the game page's context. The state stops here: everything below is given the view."""

import secrets
from collections.abc import Sequence
from typing import Any

from django.db.models import Q

from casefiles.frame import limits

from .. import journal
from ..models import Game
from ..playing import Draft
from ..rules.choices import Linger, Proceed, Wander
from ..rules.companion import MOST_TRUST
from ..rules.denouement import is_complete
from ..rules.events import Event
from ..rules.prose import story, words
from ..rules.state import MOVES_PER_DAY, MOVES_PER_ROUND, Closed, Dialog, State, round_of
from ..rules.view import View, see
from . import compass, hexmap, lessons, notebook, stage

# These explain how a room came to be, or repeat what the stage shows, so they follow the choices.
BACKGROUND = {"went", "room", "entrances", "objects", "glimpsed", "secrets", "target", "slotted", "arranged"}
SEEN_ON_A_VISIT = {"met", "reading"}
BUSINESS = {"presented", "dialog", "solved", "collected", "traded", "declined"}
# What a small screen shows one at a time: each pane's name and icon.
PANES = {"scene": "search", "map": "map", "cards": "layers", "journal": "notebook-pen"}


def context(
    game: Game, state: State, unsaved: Draft | None = None, pane: str = "scene", shown: str = ""
) -> dict[str, Any]:
    view = see(state)
    events = journal.scene(game)
    lesson = lessons.current(view, events, game.lessons_seen) if game.teaching else None
    background = BACKGROUND | (SEEN_ON_A_VISIT if view.phase.name == "visit" else set())
    return {
        "address": game.address,
        "title": game.title,
        "word": game.word,
        "turn": game.turn,
        "scene": game.scene,
        "teaching": game.teaching,
        "lesson": lesson,
        "panes": PANES,
        "pane": pane if pane in PANES else "scene",
        "view": view,
        # Once there is business to tell of, the room has been described already.
        "is_arrival": not any(event.kind in BUSINESS for event in events),
        "news": [event for event in events if event.kind not in background],
        "background": [event for event in events if event.kind in background],
        "stage": stage.stage(view, shown),
        "stage_template": f"sleuthsim/stage/{view.phase.name}.html",
        "speech": story.speech(view.victim, view.slots) if view.phase == Closed("solved") else [],
        "clock": _clock(view),
        "sheets": hexmap.sheets(view),
        "compass": compass.points(view) if Linger() in view.choices else [],
        "can": {kind.code: kind() in view.choices for kind in (Linger, Wander, Proceed)},
        "slots": notebook.slots(view),
        "complete": is_complete(view.slots),
        "summary": notebook.summary(view),
        "line_up": notebook.line_up(view),
        "clue_sets": notebook.clue_sets(view),
        "people": notebook.people(view),
        "action_rows": notebook.action_rows(view),
        "trust_scale": range(-MOST_TRUST, MOST_TRUST + 1),
        "trust_words": words.trust_words(view.trust),
        "invitation": _invitation(view, events),
        "draft": unsaved or _fresh_draft(game),
        "is_unsaved": unsaved is not None,
        "last_entry": game.entries.filter(Q(turn__lt=game.scene) | Q(key="")).exclude(writing="").last(),
        "writing_limit": limits.MAX_NOTE_LENGTH,
    }


def _fresh_draft(game: Game) -> Draft:
    key = secrets.token_hex(12)
    if entry := journal.open_entry(game):
        return Draft(entry.writing, key=key, initial_key=entry.key, initial_text=entry.writing)
    return Draft("", key=key)


def _clock(view: View) -> dict[str, object]:
    starts = range(1, MOVES_PER_DAY, MOVES_PER_ROUND)
    return {
        "time": words.clock(view.moves),
        "hour_angle": (240 + 15 * view.moves) % 360,
        "minute_angle": 180 * (view.moves % 2),
        "moves_left": 0 if view.day_is_over else MOVES_PER_DAY - view.moves,
        "rounds": [
            (round_of(first), name, range(first, first + MOVES_PER_ROUND))
            for first, name in zip(starts, ("Morning", "Afternoon", "Evening"), strict=True)
        ],
    }


def _invitation(view: View, events: Sequence[Event]) -> str:
    """A question to write about, at the moments that S44 names."""
    if view.phase.name == "morning" and view.day > 1:
        return "What kept you awake, and what will you do about it today?"
    if view.phase.name == "morning":
        return "Who are you, and why does this case matter to you?"
    if view.phase.name == "offer":
        return f"What do you think {words.thing(view.companion)} is trying to tell you?"
    if view.phase.name == "dusk" or (isinstance(view.phase, Dialog) and view.phase.person is None):
        return "Tell it your own way: what really happened?"
    if view.phase.name == "closed":
        return "What will you remember about this case?"
    if any(event.kind in ("presented", "dialog") for event in events):
        return "What was said, and what did you notice that was not?"
    return ""
