"""What a choice will bring, in words. Each is worked out by the rules, from the player's view alone."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import product

from ..rules import evidence
from ..rules.cards import PACK, SLOT_OF, Action, Suit, Tarot, pack_without
from ..rules.chance import SeededChance
from ..rules.choices import Lay, Trade
from ..rules.companion import MOST_TRUST
from ..rules.dialogs import EXCHANGES, EXCHANGES_TO_WIN
from ..rules.exchanges import beats, convert
from ..rules.prose.words import named, trust_words
from ..rules.state import Dialog, State
from ..rules.table import Table
from ..rules.view import View


def prize(view: View, card: Tarot, payment: Sequence[Tarot | Action] = ()) -> str:
    """What collecting or claiming a card gives, once it has been paid for."""
    after = _after_paying(view, payment)
    if card in after.evidence:
        if evidence.trades(after, raising=False):
            return f"You already hold {named(card)}, so it gives a shift."
        return f"You already hold {named(card)} and would have no clue to shift, so it gives nothing."
    earns_action = card.suit and not after.actions_owed and pack_without(after.actions, card.suit)
    action = ", and an action card" if earns_action else ""
    if card in view.evidence:
        return f"You only get {named(card)} back{action}. There is no shift."
    if not card.is_clue:
        return f"{'A prop' if card.is_prop else 'A person’s card'}{action}."
    size = set_size(after.evidence, card)
    if size == 1:
        return f"A clue for {SLOT_OF[card.suit].title()}, and your only {card.rank}."
    return f"It would give you {_share(size)} {card.rank}s."


def _after_paying(view: View, payment: Sequence[Tarot | Action]) -> State:
    """The player's own cards, on a table with no decks and no house."""
    state = State(view.days, view.victim, view.crime, view.companion, view.teacher, view.here, [], [])
    state.evidence, state.slots, state.suspects = list(view.evidence), dict(view.slots), list(view.suspects)
    # A playing card equals the tarot card of its suit and rank, so the two are told apart by type.
    state.actions = [card for card in view.actions if card not in payment or isinstance(payment[0], Tarot)]
    state.actions_owed = view.actions_owed
    evidence.discard(Table(state, SeededChance("")), [card for card in payment if isinstance(card, Tarot)])
    return state


def set_size(held: Collection[Tarot], card: Tarot) -> int:
    """How many clues of this card's number you would have, counting it."""
    return sum(suit is card.suit or Tarot(suit, card.rank) in held for suit in Suit)


def _share(size: int) -> str:
    return {2: "two of the", 3: "three of the", 4: "all four"}[size]


def trade(view: View, choice: Trade) -> str:
    size, rank = set_size(view.evidence, choice.new), choice.new.rank
    gain = f"Gives {_share(size)} {rank}s" if size > 1 else f"Your only {rank}"
    is_breaking = set_size(view.evidence, choice.old) > 1
    return f"{gain}, but breaks up your {choice.old.rank}s" if is_breaking else gain


def reading(view: View, step: int) -> str:
    """Where the companion's score will stand after a reading that moves it by `step`."""
    if abs(view.trust + step) > MOST_TRUST:
        return f"You stay at {trust_words(view.trust)}, the most there is."
    return f"You will have {trust_words(view.trust + step)}."


def tie_order(debate: bool) -> str:
    return ", ".join(suit.playing_name for suit in (reversed(Suit) if debate else Suit))


@dataclass(frozen=True)
class Line:
    """One order of your three cards. A result is None where a face-down card could go either way."""

    choice: Lay
    results: tuple[bool | None, ...]
    verdict: str
    needs_conversion: bool

    @property
    def pairs(self) -> list[tuple[Action | None, bool | None]]:
        return list(zip(self.choice.line, self.results, strict=True))

    @property
    def forecast(self) -> str:
        if self.verdict == "open":
            return "Could go either way"
        if self.verdict == "wins":
            return "Wins with trust" if self.needs_conversion else "A sure win"
        return "Loses to mistrust" if self.needs_conversion else "A sure loss"


def line(view: View, dialog: Dialog, lay: Lay) -> Line:
    possible = [
        {beats(yours, card, dialog.debate) for card in ([theirs] if theirs else PACK)}
        for yours, theirs in zip(lay.line, (*dialog.face_down, *dialog.face_up), strict=True)
    ]
    needed = EXCHANGES_TO_WIN if dialog.person else EXCHANGES
    verdict = _verdict(possible, view.trust, needed)
    results = tuple(None if len(each) > 1 else True in each for each in possible)
    return Line(lay, results, verdict, verdict != _verdict(possible, 0, needed))


def _verdict(possible: list[set[bool]], trust: int, needed: int) -> str:
    wins = {sum(convert(future, trust)[0]) >= needed for future in product(*possible)}
    return "open" if len(wins) > 1 else "wins" if True in wins else "loses"
