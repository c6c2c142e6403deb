"""Dealing, exposing and collecting the secrets that people keep (S27, S28, S31)."""

from . import evidence
from .cards import Tarot, pack_without
from .prose import talking
from .state import Person, Secret, Visit
from .table import Table


def top_up(table: Table, person: Person) -> None:
    state = table.state
    before = person.dealt
    while person.dealt < state.round and (state.secondary or state.set_aside):
        if not state.secondary:
            state.secondary, state.set_aside = table.chance.shuffled(state.set_aside), []
        card = state.secondary.pop(0)
        person.secrets.append(Secret(card))
        person.dealt += 1
        if card.suit:
            person.actions.append(table.chance.pick(pack_without(person.actions, card.suit)))
    if person.dealt > before:
        table.tell(talking.secrets_dealt(person.card, person.dealt - before, state.round))


def face_up(person: Person) -> list[Tarot]:
    return [secret.card for secret in person.secrets if secret.face_up]


def turn_up(table: Table, person: Person) -> Tarot | None:
    """Turn a random face-down secret face up, if there is one."""
    hidden = [secret for secret in person.secrets if not secret.face_up]
    if not hidden:
        return None
    secret = table.chance.pick(hidden)
    person.secrets[person.secrets.index(secret)] = Secret(secret.card, face_up=True)
    return secret.card


def collect(table: Table, person: Person, card: Tarot, raising: bool = False) -> None:
    """If its twin is already held, the reward is a shift, or with `raising` a raise (S30)."""
    state = table.state
    person.secrets = [secret for secret in person.secrets if secret.card != card]
    state.set_aside.append(card)
    if card in state.evidence:
        table.tell(talking.already_known(person.card, card, raising))
        evidence.offer_trade(table, raising)
    else:
        evidence.retrieve(table, card)
        evidence.acquire(table, card, talking.collected(person.card, card))
        state.phase = Visit()
