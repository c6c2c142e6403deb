"""Simulated players. They are given a `View`, so they know only what a person would."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product
from math import prod

from .cards import CLUE_NUMBERS, PACK, Action, Slot, Suit, Tarot
from .chance import Chance
from .choices import (
    Arrange,
    Choice,
    Collect,
    Decline,
    Go,
    Lay,
    Linger,
    Present,
    Proceed,
    Solve,
    Trade,
    Upright,
)
from .denouement import nearest_number
from .exchanges import beats, convert
from .hexes import Direction, Place
from .house import open_exits
from .state import Barrier, Dialog, Offer, Rethink, Spoils, Visit
from .view import SeenPerson, SeenRoom, View

Policy = Callable[[View, Chance], Choice]
WORTH_OF_DISTANCE = (1.0, 0.4, 0.2)  # of a suit's nearest clue, by the shifts that it needs
MIDDLING_RANK = 8


def at_random(view: View, chance: Chance) -> Choice:
    return chance.pick(view.choices)


def sensible(view: View, chance: Chance) -> Choice:
    """Explores for a set and a suspect. With both, it saves its trust and sheds low action cards."""
    match view.phase:
        case Offer():
            return Upright()
        case Dialog() as dialog:
            return max(view.offered(Lay), key=lambda lay: _chance_of_winning(dialog, lay, view.trust))
        case Spoils():
            return max(view.offered(Collect), key=lambda each: _worth_of_secret(view, each.secret))
        case Rethink():
            best = max(view.offered(Trade), key=lambda trade: _gain(view, [trade.new], [trade.old]))
            return best if _gain(view, [best.new], [best.old]) > 0 else Decline()
    if choice := _tidy_slots(view) or _worthwhile_solution(view):
        return choice
    if Decline() in view.choices:
        return Decline()
    if isinstance(view.phase, Visit):
        return _presentation(view) or (Proceed() if view.day_is_over else _next_move(view))
    return Proceed()


POLICIES: dict[str, Policy] = {"sensible": sensible, "random": at_random}


def _progress(evidence: Sequence[Tarot]) -> float:
    """Rises steeply as any one number nears a full set."""
    suits = [_worths(frozenset(card.rank for card in evidence if card.suit is suit)) for suit in Suit]
    return sum(prod(worths) ** 1.5 for worths in zip(*suits, strict=True))


@lru_cache(maxsize=2**14)
def _worths(ranks: frozenset[int]) -> list[float]:
    """What one suit's cards are worth to each number."""
    gaps = (min((abs(rank - n) for rank in ranks if rank < 10), default=2) for n in CLUE_NUMBERS)
    return [WORTH_OF_DISTANCE[min(gap, 2)] for gap in gaps]


def _gain(view: View, gained: Sequence[Tarot], spent: Sequence[Tarot | Action]) -> float:
    after = [card for card in view.evidence if card not in spent] + list(gained)
    return _progress(after) - _progress(view.evidence)


def _has_set(view: View) -> bool:
    ranks = [card.rank for card in view.evidence if card.suit]
    return any(ranks.count(number) == len(Suit) for number in CLUE_NUMBERS)


def _worth_of_secret(view: View, secret: Tarot) -> float:
    return 0.1 if secret in view.evidence else _gain(view, [secret], [])


def _chance_of_winning(dialog: Dialog, lay: Lay, trust: int) -> tuple[float, float]:
    """Then, among equals, the line that wins most exchanges without using trust."""
    odds = [
        sum(beats(yours, other, dialog.debate) for other in ([theirs] if theirs else PACK))
        / (1 if theirs else len(PACK))
        for yours, theirs in zip(lay.line, (*dialog.face_down, *dialog.face_up), strict=True)
    ]
    needed = 2 if dialog.person else 3
    winning = [each for each in product((True, False), repeat=3) if sum(convert(each, trust)[0]) >= needed]
    chance = sum(prod(p if won else 1 - p for p, won in zip(odds, each, strict=True)) for each in winning)
    return round(chance, 9), sum(odds)


def _tidy_slots(view: View) -> Arrange | None:
    aim = nearest_number(view.evidence, view.slots) or 0
    gaps = {card.suit: abs(card.rank - aim) for card in view.slots.values()}
    closer = (
        each
        for each in view.offered(Arrange)
        if all(card.suit and abs(card.rank - aim) < gaps[card.suit] for card in each.cards)
    )
    return next(closer, None)


def _worthwhile_solution(view: View) -> Solve | None:
    worths = {solve: _worth_of_solving(view, solve) for solve in view.offered(Solve)}
    return max((solve for solve in worths if worths[solve] > 0), key=worths.__getitem__, default=None)


def _worth_of_solving(view: View, solve: Solve) -> float:
    prize = solve.puzzle.card
    if solve.puzzle.barrier is Barrier.MENTAL:
        # Low cards only spoil a hand, so spending them is a gain while enough remain.
        thinning = sum(MIDDLING_RANK - card.rank for card in solve.cards) / 100
        if len(view.actions) - len(solve.cards) < 3:
            thinning = -0.01
        return thinning + (_worth_of_secret(view, prize) if prize and not _has_set(view) else 0)
    if prize is None or _has_set(view):
        return 0
    return _gain(view, [prize], solve.cards)


def _worth_of_talking(view: View, person: SeenPerson) -> float:
    if Slot.PERPETRATOR not in view.slots and view.could_be_suspect(person.card):
        return 3
    if _has_set(view) or (view.round == 1 and len(view.actions) < 3):
        return 0
    return 1 + person.hidden_secrets / 10 if person.hidden_secrets or person.exposed else 0


def _presentation(view: View) -> Present | None:
    offers = view.offered(Present)
    if not offers:
        return None
    person = max(view.rooms[view.here].people, key=lambda each: _worth_of_talking(view, each))
    if not _worth_of_talking(view, person):
        return None
    return max((each for each in offers if each.person == person.card), key=lambda each: each.card.is_major)


def _worth_of_visiting(view: View, room: SeenRoom | None) -> float:
    if room is None:
        return 0.1 if _has_set(view) else 1
    if _has_set(view):
        talk = max((_worth_of_talking(view, person) for person in room.people), default=0)
        return talk + any(clue.barrier is Barrier.MENTAL for clue in room.clues) / 20
    wanted = max((_gain(view, [clue.card], []) for clue in room.clues), default=0)
    suspect_here = any(_worth_of_talking(view, person) == 3 for person in room.people)
    return 4 * wanted + (2 if suspect_here and view.round > 1 else 0)


def _next_move(view: View) -> Go | Linger:
    """Heads for the place with the best worth for its distance."""
    routes: dict[Place, tuple[Direction, ...]] = {view.here: ()}
    queue = deque([view.here])
    while queue:
        place = queue.popleft()
        for way in open_exits(view.doors, place):
            if (beyond := place.towards(way)) not in routes:
                routes[beyond] = (*routes[place], way)
                if beyond in view.rooms:
                    queue.append(beyond)
    goal = max(routes, key=lambda at: _worth_of_visiting(view, view.rooms.get(at)) / max(len(routes[at]), 1))
    return Go(routes[goal][0]) if routes[goal] else Linger()
