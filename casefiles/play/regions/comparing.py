"""The cards to compare, by the colour of their lines, and the pairs that were tried and did not match."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import gettext_noop

from casefiles.cases.faces import Face, Stroke, stroke
from casefiles.play.deck import Deck
from casefiles.play.regions.parts import Element, Listing, Regions, part, titled
from casefiles.play.snapshot import Snapshot
from casefiles.rules.case import COLOURS
from casefiles.rules.lines import Line


class Trial(NamedTuple):
    """What two cards' lines of one colour did when they were laid side by side."""

    cards: tuple[int, int]
    colour: str
    joined: bool


class Bench(NamedTuple):
    deck: Deck
    trials: tuple[Trial, ...]


def regions(game: Snapshot) -> Regions:
    deck, finished = game.deck, game.state.finished
    cards = () if finished else game.state.drawn[::-1]
    trials = _trials(deck, game.compared)
    misses = [trial for trial in reversed(trials) if not trial.joined]
    return {
        "compare-over": {"no-comparing": part("aside", words="Case closed")} if finished else {},
        "lined": Listing(_lined, Bench(deck, trials), _by_colour(deck, cards)),
        "unlined": Listing(_unlined, deck, [number for number in cards if number not in deck.lines]),
        "misses": Listing(_miss, deck, titled(gettext_noop("Tried, and no match"), misses)),
    }


def _stroke(face: Face, colour: str) -> Stroke | None:
    return next((one for one in face.strokes if one.colour == colour), None)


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


def _by_colour(deck: Deck, cards: Iterable[int]) -> list[tuple[str, int | None]]:
    """Each colour alone, as a heading, and then with its cards. A card with two colours is under both."""
    numbers: dict[str, dict[int, None]] = {colour: {} for colour in COLOURS}
    for number in cards:
        for line in deck.lines.get(number, ()):
            numbers[line.colour][number] = None
    return [(colour, one) for colour in COLOURS if numbers[colour] for one in (None, *numbers[colour])]


def _lined(bench: Bench, row: tuple[str, int | None]) -> Element:
    colour, number = row
    if number is None:
        return Element(f"colour-{colour}", part("colour", stroke=stroke(Line(colour, 0, 0))))
    face = bench.deck.face(number)
    is_first = colour == min((one.colour for one in face.strokes), key=COLOURS.index)
    choice = part(
        "compare_choice",
        face=face,
        matched=tuple(_partners(face, colour, bench.trials, True)),
        missed=tuple(_partners(face, colour, bench.trials, False)),
    )
    return Element(f"choice-{number}" if is_first else f"choice-{number}-{colour}", choice)


def _unlined(deck: Deck, number: int) -> Element:
    return Element(f"choice-{number}", part("compare_choice", face=deck.face(number)))


def _miss(deck: Deck, trial: Trial) -> Element:
    (first, second), colour, _ = trial
    faces = (deck.face(first), deck.face(second))
    miss = part("miss", faces=faces, stroke=_stroke(faces[0], colour))
    return Element(f"miss-{first}-{second}-{colour}", miss)
