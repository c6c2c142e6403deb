"""Plays whole cases through the real rules, to see how the game is balanced."""

from collections import Counter

from .cards import Slot
from .chance import SeededChance
from .game import open_case, play
from .policies import POLICIES, Policy
from .state import Closed, State
from .view import see


def play_case(seed: str, policy: Policy, days: int = 1) -> State:
    # The player's whims have a stream of their own, so that they say nothing of the dice.
    dice, whims = SeededChance(seed), SeededChance(f"{seed}:player")
    state, _ = open_case(dice, days)
    while not isinstance(state.phase, Closed):
        state, _ = play(state, policy(see(state), whims), dice)
    return state


def simulate(games: int, policy: str, seed: int, days: int = 1) -> dict[str, int | float | str]:
    totals: Counter[str] = Counter()
    for number in range(games):
        state = play_case(f"simulation:{seed}:{number}", POLICIES[policy], days)
        assert isinstance(state.phase, Closed)
        totals.update(
            {
                state.phase.outcome: 1,
                "no_suspect": Slot.PERPETRATOR not in state.slots,
                "deck_exhausted": not state.primary,
                "rooms": len(state.rooms),
                "evidence": len(state.evidence),
                "actions": len(state.actions),
            }
        )
    return {
        "games": games,
        "wins": totals["solved"],
        "win_rate": round(totals["solved"] / games, 4),
        "lost_to_teacher": totals["outargued"],
        "incomplete": totals["incomplete"],
        "no_suspect": int(totals["no_suspect"]),
        "deck_exhausted": int(totals["deck_exhausted"]),
        "mean_rooms": round(totals["rooms"] / games, 1),
        "mean_evidence": round(totals["evidence"] / games, 1),
        "mean_action_cards": round(totals["actions"] / games, 1),
        "policy": policy,
        "days": days,
        "seed": seed,
    }
