"""Gathers the game page's context. The state stops here: everything below is given the view."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from casefiles.frame import limits

from .. import journal
from ..models import Game
from ..rules.choices import Linger, Proceed, Wander
from ..rules.companion import MOST_TRUST
from ..rules.content import TEACHERS
from ..rules.denouement import is_complete
from ..rules.events import Event
from ..rules.prose import story, words
from ..rules.state import MOVES_PER_DAY, MOVES_PER_ROUND, Closed, Dialog, State, round_of
from ..rules.view import View, see
from . import hexmap, lessons, notebook, stage

# These explain how a room came to be, or repeat what the stage shows, so they follow the choices.
BACKGROUND = {"went", "room", "entrances", "objects", "glimpsed", "secrets", "target", "slotted", "arranged"}


def context(game: Game, state: State) -> dict[str, Any]:
    view = see(state)
    events = journal.scene(game)
    beside = defaultdict(list)
    for lesson in lessons.due(view, events, game.lessons_seen) if game.teaching else []:
        beside[lesson.beside].append(lesson)
    background = BACKGROUND | ({"met"} if view.phase.name == "visit" else set())
    return {
        "address": game.address,
        "title": game.title,
        "word": game.word,
        "turn": game.turn,
        "scene": game.scene,
        "teaching": game.teaching,
        "lessons": dict(beside),
        "view": view,
        "teacher": TEACHERS[view.teacher],
        "news": [event for event in events if event.kind not in background],
        "background": [event for event in events if event.kind in background],
        "stage": stage.stage(view),
        "stage_template": f"sleuthsim/stage/{view.phase.name}.html",
        "speech": story.speech(view.victim, view.slots) if view.phase == Closed("solved") else [],
        "clock": _clock(view),
        "sheets": hexmap.sheets(view),
        "exits": hexmap.exits(view) if Linger() in view.choices else [],
        "can": {kind.code: kind() in view.choices for kind in (Linger, Wander, Proceed)},
        "slots": notebook.slots(view),
        "complete": is_complete(view.slots),
        "summary": notebook.summary(view),
        "line_up": notebook.line_up(view),
        "clue_rows": notebook.clue_rows(view),
        "people": notebook.people(view),
        "action_rows": notebook.action_rows(view),
        "trust_scale": range(-MOST_TRUST, MOST_TRUST + 1),
        "trust_words": words.trust_words(view.trust),
        "invitation": _invitation(view, events),
        "last_writing": game.entries.exclude(writing="").values_list("writing", flat=True).last(),
        "writing_limit": limits.MAX_NOTE_LENGTH,
    }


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
