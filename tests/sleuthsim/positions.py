"""Positions written in shorthand, and dice that do as they are told."""

from casefiles.sleuthsim.rules import game
from casefiles.sleuthsim.rules.cards import PACK, SLOT_OF, TAROT
from casefiles.sleuthsim.rules.hexes import Area, Place
from casefiles.sleuthsim.rules.state import Clue, Door, Person, Room, Secret, State, Visit

BY_CODE = {card.code: card for card in (*TAROT, *PACK)}
START = Place(Area.FIRST, 0, 0)
FULL_SET = "major5 cups4 swords4 staves4 pentacles4"


def card(code):
    return BY_CODE[code]


def cards(codes):
    return [BY_CODE[code] for code in codes.split()]


def codes(pile):
    return " ".join(each.code for each in pile)


class Script:
    """Rolls are written 'd6=4'. Picks take the named cards in turn, and otherwise the first option."""

    def __init__(self, rolls="", picks=""):
        self.rolls = [tuple(map(int, roll[1:].split("="))) for roll in rolls.split()]
        self.picks = cards(picks)
        self.offered = []
        self.shuffles = 0

    def roll(self, sides):
        assert self.rolls, f"an unscripted d{sides} was rolled"
        expected, value = self.rolls.pop(0)
        assert sides == expected, f"a d{sides} was rolled where a d{expected} was scripted"
        return value

    def pick(self, options):
        self.offered.append(list(options))
        if self.picks and self.picks[0] in options:
            return self.picks.pop(0)
        return options[0]

    def shuffled(self, pile):
        self.shuffles += 1
        return list(pile)


def person(code, hidden="", exposed="", actions="", dealt=3):
    secrets = [Secret(each) for each in cards(hidden)] + [Secret(each, True) for each in cards(exposed)]
    return Person(card(code), secrets, dealt, cards(actions))


def position(evidence="", actions="", top="", people=(), clues=None, exits=None, suspects="", **changes):
    """A visit to one explored hex. The first eligible card of each kind is slotted.

    The victim is major0, the crime major1 and the companion major2.
    """
    held, suspected = cards(evidence), cards(suspects)
    lying = [Clue(card(code), barrier) for code, barrier in (clues or {}).items()]
    out = {*held, *cards(top), *(clue.card for clue in lying), *changes.get("discard", ())}
    slots = {SLOT_OF[each.suit]: each for each in reversed(held) if each.is_clue or each in suspected}
    here = changes.pop("here", START)
    fields = {
        "days": 1,
        "victim": card("major0"),
        "crime": card("major1"),
        "companion": card("major2"),
        "teacher": 0,
        "here": here,
        "primary": cards(top) + [each for each in TAROT if each not in out],
        "secondary": list(TAROT),
        "phase": Visit(),
        "evidence": held,
        "slots": slots,
        "suspects": suspected,
        "actions": cards(actions),
        "rooms": [Room(here, 1, list(people), lying)],
        "doors": [Door((here, here.towards(way)), barrier) for way, barrier in (exits or {}).items()],
    }
    return State(**fields | changes)


def play(state, code, rolls="", picks="", script=None):
    """Make one choice, and insist that exactly the scripted dice were rolled."""
    script = script or Script(rolls, picks)
    after, _ = game.play(state, game.choice_named(state, code), script)
    assert not script.rolls, f"{script.rolls} were never rolled"
    assert not script.picks, f"{script.picks} were never on offer"
    return after


def offered(state, verb=""):
    return [choice.code for choice in game.legal_choices(state) if choice.code.startswith(verb)]
