"""Who wins when two lines of cards meet (S26, S32, S33)."""

from collections.abc import Sequence

from .cards import STRENGTH, Action
from .events import Exchange

TURNS = {
    (True, True): "",
    (False, False): "",
    (False, True): ", but trust turns it",
    (True, False): ", but mistrust turns it",
}


def beats(yours: Action | None, theirs: Action, debate: bool) -> bool:
    if yours is None:
        return False
    if yours.rank != theirs.rank:
        return yours.rank > theirs.rank
    # A debate reverses the suit order, and gives identical cards to the other side.
    return (STRENGTH[yours.suit] >= STRENGTH[theirs.suit]) != debate


def convert(results: Sequence[bool], trust: int) -> tuple[list[bool], int]:
    """The results after trust or mistrust, leftmost first, and the score that is left."""
    converted = []
    for won in results:
        if trust > 0 and not won:
            won, trust = True, trust - 1
        elif trust < 0 and won:
            won, trust = False, trust + 1
        converted.append(won)
    return converted, trust


def play_out(
    yours: Sequence[Action | None], theirs: Sequence[Action], debate: bool, trust: int
) -> tuple[tuple[Exchange, ...], int]:
    pairs = list(zip(yours, theirs, strict=True))
    natural = [beats(mine, other, debate) for mine, other in pairs]
    final, trust = convert(natural, trust)
    return tuple(
        Exchange(
            mine, other, after, before != after, _why(mine, other, debate, before) + TURNS[before, after]
        )
        for (mine, other), before, after in zip(pairs, natural, final, strict=True)
    ), trust


def _why(yours: Action | None, theirs: Action, debate: bool, won: bool) -> str:
    if yours is None:
        return "a blank loses"
    if yours.rank != theirs.rank:
        return "higher rank" if won else "lower rank"
    if yours == theirs:
        return "identical cards go against you in a debate" if debate else "identical cards go to you"
    winner, loser = (yours, theirs) if won else (theirs, yours)
    return f"{winner.suit.playing_name} beat {loser.suit.playing_name} on a tie"
