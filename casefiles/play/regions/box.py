"""A boxed game's grid of numbers, its record of draws, and its tallies."""

from casefiles.play.regions.cards import Hand
from casefiles.play.regions.parts import Regions, part
from casefiles.play.snapshot import Snapshot
from casefiles.rules.visible import Lead


def regions(game: Snapshot, hand: Hand) -> Regions:
    case, state = game.case, game.state
    place = {number: index for index, number in enumerate(state.drawn, 1)}
    flagged = {key for key in game.pins if isinstance(key, int)}
    numbers = [] if state.finished else sorted({*range(1, case.size + 1), *place, *flagged})
    latest = state.drawn[-1] if state.drawn else None
    documents = tuple(
        Lead("open", one.letter, one.title, "taken" if one.letter in state.held else "open")
        for one in case.documents
    )
    tools = part("box_tools", latest=latest, hand=hand)
    return {
        "box-tools": {} if state.finished else {"box-entry": tools},
        "grid": {
            f"tile-{number}": part(
                "tile",
                number=number,
                place=place.get(number),
                latest=number == latest,
                flagged=number in flagged,
                hand=hand,
            )
            for number in numbers
        },
        "record": {
            "drawn-so-far": part("box_record", drawn=state.drawn, amendments=state.amendments, hand=hand),
            "box-documents": part("box_documents", leads=documents, hand=hand),
            "box-tallies": part("box_tallies", tallies=game.tallies),
        },
    }
