"""The secrecy filter: everything that a seat's browser gets, on first load or later, is chosen here.

The table is a set of named regions, each a list of parts. A part is a template and the plain values
that it shows, so two versions of a game are compared without rendering either.
"""

from typing import NamedTuple

from casefiles.play.modes import BOXED, ON_SCREEN
from casefiles.play.regions import board, box, cards, event, people, sheets, stage, suspects, testers
from casefiles.play.regions.leads import Hand, ballot, hand_of
from casefiles.play.regions.parts import Regions, per_version
from casefiles.play.rooms import open_code
from casefiles.play.snapshot import SeatView, Snapshot

MODE_REGIONS = {ON_SCREEN: cards, BOXED: box}
ANY_PHONE = SeatView(0, "", False, True, "", 0, 0)


@per_version
def common_regions(game: Snapshot) -> Regions:
    """What every seat sees alike."""
    regions = {
        **stage.common(game),
        **MODE_REGIONS[game.mode].common(game),
        "notes": people.notes(game),
        **board.regions(game),
        **suspects.regions(game),
        **event.regions(game),
    }
    return event.held_back(game, regions)


@per_version
def hand_regions(game: Snapshot, hand: Hand) -> Regions:
    """What all seats with this hand see alike."""
    regions = {
        "stage": stage.region(game, hand),
        **MODE_REGIONS[game.mode].for_hand(game, hand),
        "votes": ballot(game, hand),
    }
    return event.held_back(game, regions) | event.stage(game)


class Sitter(NamedTuple):
    """What decides a seat's personal regions."""

    seat: SeatView
    # A room's code expires without any change to the game.
    room_code: str


def sitter_of(game: Snapshot, seat: SeatView) -> Sitter:
    if seat.is_table:
        return Sitter(seat, open_code(game))
    if game.individual or game.is_trial or game.solution_open:
        return Sitter(seat, "")
    # With no sheet or comments of its own, one phone is like another.
    return Sitter(ANY_PHONE._replace(ready_to_leave_box=seat.ready_to_leave_box), "")


@per_version
def personal_regions(game: Snapshot, sitter: Sitter) -> Regions:
    seat, room_code = sitter
    own = {**sheets.regions(game, seat), **people.personal(game, seat, room_code)}
    return event.held_back(game, own) | testers.personal(game, seat)


def regions_for(game: Snapshot, seat: SeatView) -> Regions:
    hand, sitter = hand_of(game, seat), sitter_of(game, seat)
    return common_regions(game) | hand_regions(game, hand) | personal_regions(game, sitter)
