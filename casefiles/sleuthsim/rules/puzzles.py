"""Targets, the ways to meet them, and what solving wins (S21, S23)."""

from collections.abc import Iterator, Sequence

from . import evidence, secrets
from .cards import Action, Suit, Tarot
from .chance import Die
from .choices import Solve
from .house import entrances
from .prose import finding
from .state import Bargain, Barrier, Puzzle, State
from .table import Table

TARGET_DIE = {Barrier.PHYSICAL: 6, Barrier.MENTAL: 4}


def roll_target(table: Table, barrier: Barrier) -> tuple[Die, ...]:
    return table.roll_many(table.state.round, TARGET_DIE[barrier])


def roll_targets(table: Table) -> None:
    state = table.state
    state.puzzles = [
        Puzzle(clue.barrier, roll_target(table, clue.barrier), clue.card.suit, card=clue.card)
        for clue in state.room.clues
        if clue.barrier is not Barrier.CHECK
    ] + [
        Puzzle(door.barrier, roll_target(table, door.barrier), None, door=way)
        for way, door in entrances(state.doors, state.here).items()
        if door.barrier
    ]
    for puzzle in state.puzzles:
        table.tell(finding.target(puzzle, state.round))


def solutions(state: State, puzzle: Puzzle) -> list[Solve]:
    spendable: list[Tarot | Action] = list(state.actions)
    if puzzle.barrier is Barrier.PHYSICAL:
        spendable = [card for card in state.evidence if not card.is_person]
    return [
        Solve(puzzle, cards)
        for suit in ([puzzle.suit] if puzzle.suit else Suit)
        for cards in _adding_up_to(puzzle.target, sorted(card for card in spendable if card.suit == suit))
    ]


def _adding_up_to(total: int, cards: Sequence[Tarot | Action]) -> Iterator[tuple[Tarot | Action, ...]]:
    for index, card in enumerate(cards):
        if card.rank == total:
            yield (card,)
        elif card.rank < total:
            yield from ((card, *rest) for rest in _adding_up_to(total - card.rank, cards[index + 1 :]))


def solve(table: Table, puzzle: Puzzle, cards: Sequence[Tarot | Action]) -> None:
    state = table.state
    table.tell(finding.solved(puzzle, cards))
    if puzzle.barrier is Barrier.PHYSICAL:
        evidence.discard(table, [Tarot(*card) for card in cards])
    else:
        state.actions = [card for card in state.actions if card not in cards]

    if puzzle.card is None:
        assert puzzle.door is not None
        state.puzzles.remove(puzzle)
        door = entrances(state.doors, state.here)[puzzle.door]
        state.doors[state.doors.index(door)] = door._replace(barrier=None)
    elif isinstance(state.phase, Bargain):
        secrets.collect(table, state.person(state.phase.person), puzzle.card)
    else:
        evidence.retrieve(table, puzzle.card)
        evidence.acquire(table, puzzle.card, finding.claimed(puzzle.card))
