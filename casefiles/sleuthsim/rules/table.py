"""The working surface for one choice: a state to change, the dice, and what happened."""

from dataclasses import dataclass, field

from .chance import Chance, Die
from .events import Event
from .state import State


@dataclass
class Table:
    state: State
    chance: Chance
    events: list[Event] = field(default_factory=list)

    def roll(self, sides: int) -> Die:
        return Die(sides, self.chance.roll(sides))

    def roll_many(self, count: int, sides: int) -> tuple[Die, ...]:
        return tuple(self.roll(sides) for _ in range(count))

    def tell(self, event: Event) -> None:
        event.day, event.move = self.state.day, self.state.moves
        self.events.append(event)
