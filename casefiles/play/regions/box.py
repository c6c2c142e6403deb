"""A boxed game: its grid of numbers, its flagged leads, its record of draws, and its tallies."""

from typing import NamedTuple

from django.utils.translation import gettext_noop

from casefiles.play.forms.boxes import CorrectForm, FlagForm, TallyForm
from casefiles.play.forms.moves import TakeForm
from casefiles.play.regions.leads import Hand, lead_parts, votes
from casefiles.play.regions.parts import Element, Listing, Region, Regions, part, per_version, titled
from casefiles.play.snapshot import Snapshot
from casefiles.rules.visible import Lead


class Tile(NamedTuple):
    number: int
    drawn: bool
    latest: bool
    flagged: bool
    words: str
    voters: tuple[str, ...]

    @property
    def look(self) -> str:
        if self.drawn:
            return "tile drawn latest" if self.latest else "tile drawn"
        return "tile flagged" if self.flagged else "tile"


def common(game: Snapshot) -> Regions:
    flagged = (one for one in _tiles(game) if one.flagged and not one.drawn)
    flags = [Element(f"flag-{one.number}", part("boxed/flag", tile=one).one_off()) for one in flagged]
    return {"flags": dict(titled(gettext_noop("Flagged leads"), flags))}


def for_hand(game: Snapshot, hand: Hand) -> Regions:
    state, tiles = game.state, _tiles(game)
    latest = state.drawn[-1] if state.drawn else None
    return {
        "box-latest": {"latest-draw": part("boxed/latest", latest=latest, hand=hand)} if tiles else {},
        "box-tools": {"box-entry": part("boxed/tools", hand=hand, draw=TakeForm, flag=FlagForm)}
        if tiles
        else {},
        "grid": Listing(_tile, hand, tiles),
        "record": _record(game, hand),
    }


def _tile(hand: Hand, tile: Tile) -> Element:
    return Element(
        f"tile-{tile.number}",
        part("boxed/tile", tile=tile, hand=hand).one_off(when=tile.words or tile.voters),
    )


@per_version
def _tiles(game: Snapshot) -> list[Tile]:
    if game.state.finished:
        return []
    drawn, words, voters = game.state.drawn, dict(game.flag_words), votes(game)
    flagged = {key for key in game.pins if isinstance(key, int)}
    return [
        Tile(
            number,
            number in game.state.held,
            (number,) == drawn[-1:],
            number in flagged,
            words.get(number, ""),
            voters.get(number, ()),
        )
        for number in sorted({*range(1, game.case.size + 1), *drawn, *flagged})
    ]


def _record(game: Snapshot, hand: Hand) -> Region:
    state = game.state
    record = part("boxed/record", drawn=state.drawn, amendments=state.amendments)
    region = {"drawn-so-far": record.one_off()}
    if state.drawn and hand.draws:
        region["correction"] = part("boxed/correction", form=CorrectForm)
    if documents := [
        Lead("open", one.letter, one.title, "taken" if one.letter in state.held else "open")
        for one in game.case.documents
    ]:
        region["box-documents"] = part("boxed/documents").holding(leads=lead_parts(game, hand, documents))
    region["box-tallies"] = part("boxed/tallies", tallies=game.tallies, form=TallyForm).one_off(
        when=game.tallies
    )
    return region
