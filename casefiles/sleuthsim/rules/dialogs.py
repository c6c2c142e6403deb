"""Interrogations and debates, and what they win or cost (S34–S36, S42)."""

from collections.abc import Sequence
from itertools import permutations

from . import evidence, secrets
from .cards import Action, pack_without
from .choices import Lay
from .denouement import name_suspect
from .exchanges import play_out
from .prose import story, talking
from .state import Closed, Dialog, Night, Person, Spoils, Visit
from .table import Table

EXCHANGES = 3
EXCHANGES_TO_WIN = 2


def begin(table: Table, person: Person | None, debate: bool) -> None:
    """With no person it is the Teacher, who has no action cards and so lays all three face up."""
    face_down = table.chance.shuffled(person.actions) if person else []
    face_up = _draw(table, pack_without(face_down), EXCHANGES - len(face_down))
    drawn = _draw(table, table.state.actions, EXCHANGES)
    hand = (*drawn, *[None] * (EXCHANGES - len(drawn)))
    table.state.phase = Dialog(person.card if person else None, debate, tuple(face_down), face_up, hand)


def _draw(table: Table, cards: Sequence[Action], count: int) -> tuple[Action, ...]:
    left = list(cards)
    drawn = []
    for _ in range(min(count, len(left))):
        drawn.append(table.chance.pick(left))
        left.remove(drawn[-1])
    return tuple(drawn)


def lines(dialog: Dialog) -> list[Lay]:
    return [Lay(line) for line in dict.fromkeys(permutations(dialog.hand))]


def lay(table: Table, dialog: Dialog, line: Sequence[Action | None]) -> None:
    state = table.state
    theirs = [card for card in (*dialog.face_down, *dialog.face_up) if card]
    exchanges, state.trust = play_out(line, theirs, dialog.debate, state.trust)
    wins = sum(exchange.won for exchange in exchanges)
    if dialog.person is None:
        table.tell(story.defence(state, exchanges, wins == EXCHANGES))
        _after_teacher(table, wins == EXCHANGES)
        return
    won = wins >= EXCHANGES_TO_WIN
    table.tell(talking.dialog(dialog.person, dialog.debate, exchanges, won))
    if won:
        name_suspect(table, dialog.person)
    if not dialog.debate:
        _after_interrogation(table, state.person(dialog.person), wins)
    elif won:
        evidence.offer_trade(table)
    else:
        evidence.lose_slotted_card(table)
        state.phase = Visit()


def _after_interrogation(table: Table, person: Person, wins: int) -> None:
    exposed = [card for _ in range(wins) if (card := secrets.turn_up(table, person))]
    if exposed:
        table.tell(talking.exposed(person.card, exposed))
    if wins < EXCHANGES_TO_WIN:
        begin(table, person, debate=True)
    elif secrets.face_up(person):
        table.state.phase = Spoils(person.card)
    else:
        table.tell(talking.no_secrets(person.card))
        table.state.phase = Visit()


def _after_teacher(table: Table, won: bool) -> None:
    state = table.state
    if won or state.day == state.days:
        state.phase = Closed("solved" if won else "outargued")
        table.tell(story.ending(state, state.phase))
    else:
        evidence.lose_slotted_card(table)
        state.phase = Night()
