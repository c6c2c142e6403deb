"""The cards to compare, by the colour of their lines, and the pairs that were tried and did not match."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import gettext_noop

from casefiles.cases.faces import Face, Stroke
from casefiles.play.deck import Deck
from casefiles.play.regions.parts import Region, Regions, part, titled
from casefiles.play.snapshot import Snapshot
from casefiles.rules.case import COLOURS


class Trial(NamedTuple):
    """What two cards' lines of one colour did when they were laid side by side."""

    cards: tuple[int, int]
    colour: str
    joined: bool


def regions(game: Snapshot) -> Regions:
    finished = game.state.finished
    faces = [] if finished else [game.deck.face(number) for number in reversed(game.state.drawn)]
    trials = _trials(game.deck, game.compared)
    return {
        "compare-over": {"no-comparing": part("aside", words="Case closed")} if finished else {},
        "lined": _by_colour([face for face in faces if face.strokes], trials),
        "unlined": {
            f"choice-{one.key}": part("compare_choice", face=one) for one in faces if not one.strokes
        },
        "misses": titled(gettext_noop("Tried, and no match"), _misses(game.deck, trials)),
    }


def _stroke(face: Face, colour: str) -> Stroke | None:
    return next((stroke for stroke in face.strokes if stroke.colour == colour), None)


@lru_cache(maxsize=256)
def _trials(deck: Deck, compared: tuple[tuple[int, int], ...]) -> tuple[Trial, ...]:
    return tuple(
        Trial(pair, colour, any(link.colour == colour for link in deck.case.links_between(*pair)))
        for pair in compared
        for colour in COLOURS
        if all(_stroke(deck.face(number), colour) for number in pair)
    )


def _partners(face: Face, colour: str, trials: tuple[Trial, ...], joined: bool) -> Iterator[int]:
    for trial in trials:
        if face.key in trial.cards and (trial.colour, trial.joined) == (colour, joined):
            yield from (number for number in trial.cards if number != face.key)


def _by_colour(faces: list[Face], trials: tuple[Trial, ...]) -> Region:
    """A card with lines of two colours is under both."""
    region: Region = {}
    for colour in COLOURS:
        for face in faces:
            if not (stroke := _stroke(face, colour)):
                continue
            # Without its heights, so that the heading is the same whichever card comes first.
            region.setdefault(f"colour-{colour}", part("colour", stroke=stroke._replace(left="", right="")))
            name = f"choice-{face.key}"
            region[f"{name}-{colour}" if name in region else name] = part(
                "compare_choice",
                face=face,
                matched=tuple(_partners(face, colour, trials, True)),
                missed=tuple(_partners(face, colour, trials, False)),
            )
    return region


def _misses(deck: Deck, trials: tuple[Trial, ...]) -> Region:
    region = {}
    for (first, second), colour, joined in reversed(trials):
        if not joined:
            faces = (deck.face(first), deck.face(second))
            region[f"miss-{first}-{second}-{colour}"] = part(
                "miss", faces=faces, stroke=_stroke(faces[0], colour)
            )
    return region
