"""What the player may know. Pages and simulated players get this, and never the state."""

from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from .cards import Action, Slot, Tarot
from .choices import Choice
from .game import legal_choices
from .hexes import Place
from .secrets import face_up
from .state import Clue, Dialog, Door, Person, Phase, Puzzle, State

C = TypeVar("C", bound=Choice)


class SeenPerson(NamedTuple):
    card: Tarot
    hidden_secrets: int
    exposed: tuple[Tarot, ...]


class SeenRoom(NamedTuple):
    place: Place
    entry: int
    people: tuple[SeenPerson, ...]
    clues: tuple[Clue, ...]


@dataclass(frozen=True)
class View:
    days: int
    day: int
    moves: int
    round: int
    day_is_over: bool
    victim: Tarot
    crime: Tarot
    companion: Tarot
    teacher: int
    phase: Phase
    here: Place
    rooms: dict[Place, SeenRoom]
    doors: tuple[Door, ...]
    puzzles: tuple[Puzzle, ...]
    presented: bool
    deck_size: int
    discard: tuple[Tarot, ...]
    evidence: tuple[Tarot, ...]
    slots: dict[Slot, Tarot]
    suspects: tuple[Tarot, ...]
    actions: tuple[Action, ...]
    actions_owed: int
    trust: int
    choices: tuple[Choice, ...]

    def offered(self, kind: type[C]) -> list[C]:
        return [choice for choice in self.choices if isinstance(choice, kind)]

    def could_be_suspect(self, card: Tarot) -> bool:
        return card.is_major and card in self.evidence and card not in (self.victim, self.companion)


def see(state: State) -> View:
    phase = state.phase
    if isinstance(phase, Dialog):
        phase = replace(phase, face_down=(None,) * len(phase.face_down))
    return View(
        days=state.days,
        day=state.day,
        moves=state.moves,
        round=state.round,
        day_is_over=state.day_is_over,
        victim=state.victim,
        crime=state.crime,
        companion=state.companion,
        teacher=state.teacher,
        phase=phase,
        here=state.here,
        rooms={
            room.place: SeenRoom(room.place, room.entry, tuple(map(_seen, room.people)), tuple(room.clues))
            for room in state.rooms
        },
        doors=tuple(state.doors),
        puzzles=tuple(state.puzzles),
        presented=state.presented,
        deck_size=len(state.primary),
        discard=tuple(state.discard),
        evidence=tuple(state.evidence),
        slots=dict(state.slots),
        suspects=tuple(state.suspects),
        actions=tuple(state.actions),
        actions_owed=state.actions_owed,
        trust=state.trust,
        choices=tuple(legal_choices(state)),
    )


def _seen(person: Person) -> SeenPerson:
    exposed = tuple(face_up(person))
    return SeenPerson(person.card, len(person.secrets) - len(exposed), exposed)
