"""Choosing a person and a card to lay before them, and what they make of it."""

from typing import NamedTuple

from casefiles.cases.faces import Face, prose
from casefiles.play.regions.parts import Part, Region, part
from casefiles.play.snapshot import Snapshot
from casefiles.rules import scoring
from casefiles.rules.visible import confrontable


class Exhibit(NamedTuple):
    face: Face
    tried: bool
    missed: bool


def chooser(game: Snapshot, person: object) -> Region:
    """For one screen's reader: the people, or the cards to lay before the one that it has picked."""
    case, state, face = game.case, game.state, game.deck.face
    people = () if state.finished else confrontable(case, state)
    if not isinstance(person, int) or person not in people:
        choice = part("confronting/people", people=tuple(map(face, people)))
        return {"choose-person": choice.one_off()} if people else {}
    exhibits = tuple(
        Exhibit(face(card), (card, person) in state.shown, (card, person) in state.misses)
        for card in reversed(state.drawn)
        if card != person
    )
    costs = not game.relaxed and scoring.cards_left_in_box(case, state) is not None
    choice = part(
        "confronting/cards", person=face(person), exhibits=exhibits, costs=costs, after=state.count + 1
    )
    return {f"confront-{person}": choice.one_off()}


def scene(game: Snapshot, card: int, person: int) -> Part:
    missed = (card, person) in game.state.misses
    return part(
        "confronting/scene",
        person=game.deck.face(person),
        exhibit=game.deck.face(card),
        missed=missed,
        shrug=prose(game.case, game.case.card[person].shrug) if missed else "",
        opens=bool(game.screen.unlocked),
        counted=not game.relaxed,
    )
