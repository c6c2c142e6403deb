"""Showing a card to someone, and how they take it (S29, S30)."""

from . import dialogs, evidence, puzzles, secrets
from .cards import Tarot
from .prose import finding, talking
from .state import Bargain, Barrier, Person, Puzzle
from .table import Table


def reaction_to(total: int) -> talking.Reaction:
    if total == 2:
        return "debate"
    if total <= 6:
        return "nothing"
    if total <= 9:
        return "interrogation"
    if total == 10:
        return "physical"
    return "mental" if total == 11 else "gift"


def present(table: Table, person: Person, shown: Tarot) -> None:
    table.state.presented = True
    dice = table.roll_many(2, 6)
    reaction = reaction_to(sum(die.value for die in dice))
    table.tell(talking.presented(person.card, shown, dice, reaction, table.state.moves))
    if reaction in ("debate", "interrogation"):
        dialogs.begin(table, person, debate=reaction == "debate")
    elif reaction in ("physical", "mental"):
        _bargain(table, person, shown, Barrier(reaction))
    elif reaction == "gift":
        _give(table, person)


def _bargain(table: Table, person: Person, shown: Tarot, barrier: Barrier) -> None:
    if not person.secrets:
        table.tell(talking.no_secrets(person.card))
        return
    secret = secrets.turn_up(table, person) or table.chance.pick(secrets.face_up(person))
    puzzle = Puzzle(barrier, puzzles.roll_target(table, barrier), shown.suit, card=secret)
    table.tell(talking.secret_offered(person.card, secret))
    table.tell(finding.target(puzzle, table.state.round))
    table.state.phase = Bargain(person.card, puzzle)


def _give(table: Table, person: Person) -> None:
    if secret := secrets.turn_up(table, person):
        secrets.collect(table, person, secret, raising=True)
    else:
        table.tell(talking.advice(person.card))
        evidence.offer_trade(table, raising=True)
