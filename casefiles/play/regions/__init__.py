"""The secrecy filter: everything that a seat's browser gets, on first load or later, is chosen here.

The table is a set of named regions, each a list of parts. A part is a template and the plain values
that it shows, so two versions of a game are compared without rendering either.
"""

from casefiles.play.regions import box, cards, people, sheets, stage
from casefiles.play.regions.cards import Hand
from casefiles.play.regions.parts import Regions
from casefiles.play.rooms import open_code
from casefiles.play.snapshot import SeatView, Snapshot


def shared_regions(game: Snapshot, hand: Hand) -> Regions:
    """What all seats with this hand see alike."""
    if hand not in game.memo:
        source = box if game.case.boxed else cards
        game.memo[hand] = {**stage.regions(game, hand), **source.regions(game, hand), **people.notes(game)}
    return game.memo[hand]


def personal_regions(game: Snapshot, seat: SeatView) -> Regions:
    # A room's code expires without any change to the game.
    key = (seat.id, seat.is_table and open_code(game))
    if key not in game.memo:
        game.memo[key] = {**sheets.regions(game, seat), **people.regions(game, seat)}
    return game.memo[key]


def regions_for(game: Snapshot, seat: SeatView) -> Regions:
    return {**shared_regions(game, cards.hand_of(game, seat)), **personal_regions(game, seat)}
