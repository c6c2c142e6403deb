"""The choices in front of the player, with what each would cost or bring."""

from dataclasses import dataclass

from ..rules.cards import SLOT_OF, Tarot, highest, pack_without
from ..rules.choices import Arrange, Collect, Inverted, Lay, Present, Solve, Trade
from ..rules.content import TEACHERS, room_text
from ..rules.denouement import is_complete
from ..rules.prose.finding import BARRIER_NAMES, hiding_place
from ..rules.prose.words import capital, entrance, named, thing
from ..rules.state import (
    Bargain,
    Barrier,
    Closed,
    Dialog,
    Dusk,
    Night,
    Offer,
    Puzzle,
    Rethink,
    Spoils,
    Visit,
    round_of,
)
from ..rules.view import View
from ..rules.visits import THRESHOLDS
from . import forecasts, notebook

SOLUTIONS_IN_VIEW = 3
Context = dict[str, object]


@dataclass(frozen=True)
class Payment:
    choice: Solve
    is_slotted: bool
    prize: str


def stage(view: View, shown: str = "") -> Context:
    """`shown` is the code of the card that is picked out for a presentation."""
    match view.phase:
        case Offer():
            return _offer(view)
        case Visit():
            return _visit(view, shown)
        case Bargain(person, puzzle):
            return {"heading": f"A bargain with {thing(person)}", "puzzle": _puzzle(view, puzzle)}
        case Dialog() as dialog:
            return _dialog(view, dialog)
        case Spoils():
            secrets = [(each, forecasts.prize(view, each.secret)) for each in view.offered(Collect)]
            return {"heading": "Choose a secret", "secrets": secrets}
        case Rethink(raising):
            return {"heading": "Raise a clue by two" if raising else "Take a shift", "trades": _trades(view)}
        case Dusk():
            return _dusk(view)
        case Night():
            return {"heading": "Sleep on it", "leave": "Sleep until morning", **_carrying_over(view)}
        case Closed(outcome):
            return {"heading": "Case solved" if outcome == "solved" else "Case unsolved"}
    return {"heading": "The opening spread" if view.day == 1 else "A new morning"}


def _offer(view: View) -> Context:
    gains = [(each, pack_without(view.actions, each.suit)[-1:]) for each in view.offered(Inverted)]
    return {
        "heading": "The companion’s card",
        "upright": forecasts.reading(view, 1),
        "inverted": forecasts.reading(view, -1),
        "cost": highest(view.actions) if view.actions else None,
        "gains": [
            (each, cards[0], named(cards[0])) if cards else (each, None, f"no {each.suit.playing_name}")
            for each, cards in gains
        ],
    }


def _visit(view: View, shown: str) -> Context:
    room = view.rooms[view.here]
    text = room_text(room.place.area, room.entry)
    present = [person.card for person in room.people]
    newest_first = dict.fromkeys(each.card for each in reversed(view.offered(Present)))
    showable = sorted(newest_first, key=lambda card: card in present)
    return {
        "heading": text.name,
        "description": text.description,
        "people": [(person, _standing(view, person.card)) for person in room.people],
        "showable": showable,
        "picked": min(showable, key=lambda card: card.code != shown, default=None),
        "no_presentation": "" if showable or not present else _why_no_presentation(view),
        "puzzles": [_puzzle(view, puzzle) for puzzle in view.puzzles if puzzle.card],
        "doors": [_puzzle(view, puzzle) for puzzle in view.puzzles if not puzzle.card],
        "checks": [
            (clue.card, _next_check(view, clue.card)) for clue in room.clues if clue.barrier is Barrier.CHECK
        ],
    }


def _why_no_presentation(view: View) -> str:
    if not view.presented:
        return "You have no card to show."
    if view.day_is_over:
        return "You have made the day’s last presentation."
    another = " Linger to make another." if view.evidence else ""
    return f"You have made this visit’s presentation.{another}"


def _next_check(view: View, card: Tarot) -> str:
    assert card.suit
    if view.day_is_over:
        return "There is no time left for another skill check."
    bonus = sum(action.suit is card.suit for action in view.actions)
    return (
        f"Linger to try again: a d6 + your {card.suit.playing_name} (now {bonus}) "
        f"must beat {THRESHOLDS[round_of(view.moves + 1)]}."
    )


def _standing(view: View, card: Tarot) -> str:
    if card in view.suspects:
        return "Suspect"
    if view.could_be_suspect(card):
        return "Could be a suspect"
    otherwise = "Card lost: cannot be a suspect" if card.is_major else ""
    return {view.victim: "Victim", view.companion: "Companion"}.get(card, otherwise)


def _puzzle(view: View, puzzle: Puzzle) -> Context:
    physical = puzzle.barrier is Barrier.PHYSICAL
    ways = [
        Payment(
            solve,
            is_slotted=physical and any(card in view.slots.values() for card in solve.cards),
            prize=forecasts.prize(view, puzzle.card, solve.cards) if puzzle.card else "",
        )
        for solve in view.offered(Solve)
        if solve.puzzle == puzzle
    ]
    # First the payments that hurt least: spare evidence and little of it, or low action cards.
    ways.sort(
        key=lambda way: (way.is_slotted, len(way.choice.cards) if physical else way.choice.cards[-1].rank)
    )
    prizes = {way.prize for way in ways}
    return {
        "rule": puzzle,
        "title": _puzzle_title(view, puzzle),
        "kind": capital(BARRIER_NAMES[puzzle.barrier]),
        "ways": ways[:SOLUTIONS_IN_VIEW],
        "more_ways": ways[SOLUTIONS_IN_VIEW:],
        "shortfall": "" if ways else _shortfall(view, puzzle),
        # Said once if every payment brings the same. Otherwise each button says its own.
        "prize": prizes.pop() if len(prizes) == 1 else "",
    }


def _shortfall(view: View, puzzle: Puzzle) -> str:
    if puzzle.suit is None:
        return "You cannot make that."
    physical = puzzle.barrier is Barrier.PHYSICAL
    spendable = [card for card in view.evidence if not card.is_person] if physical else list(view.actions)
    ranks = ", ".join(map(str, sorted(card.rank for card in spendable if card.suit is puzzle.suit)))
    return f"You hold {ranks or 'none'}."


def _puzzle_title(view: View, puzzle: Puzzle) -> str:
    if puzzle.card is None:
        assert puzzle.door is not None
        return f"A blocked {entrance(view.here, puzzle.door)}"
    if isinstance(view.phase, Bargain):
        return f"The secret: {thing(puzzle.card)}"
    return f"{capital(thing(puzzle.card))}, {hiding_place(puzzle.card, puzzle.barrier)}"


def _trades(view: View) -> list[tuple[Trade, str]]:
    def best_first(trade: Trade) -> tuple[int, int]:
        old, new = (forecasts.set_size(view.evidence, card) for card in (trade.old, trade.new))
        return old - new, -new

    return [(each, forecasts.trade(view, each)) for each in sorted(view.offered(Trade), key=best_first)]


def _dialog(view: View, dialog: Dialog) -> Context:
    rival = thing(dialog.person) if dialog.person else TEACHERS[view.teacher].name
    heading = f"{'Debate with' if dialog.debate else 'Interrogating'} {rival}"
    return {
        "heading": heading if dialog.person else "The Denouement",
        "rival": rival,
        "theirs": (*dialog.face_down, *dialog.face_up),
        "ties": forecasts.tie_order(dialog.debate),
        "lines": [forecasts.line(view, dialog, lay) for lay in view.offered(Lay)],
    }


def _dusk(view: View) -> Context:
    """Where lining up would do some good it is the main button, and leaving without it has a `warning`."""
    has_tomorrow = view.day < view.days
    dusk: Context = {
        "heading": "The day’s end",
        "leave": "Try again tomorrow" if has_tomorrow else "Hand in an unfinished case",
    }
    if is_complete(view.slots):
        return dusk | {"leave": f"Go in to {TEACHERS[view.teacher].name}"}
    line_up = notebook.line_up(view)
    if line_up and is_complete(view.slots | {SLOT_OF[card.suit]: card for card in line_up.cards}):
        loss = "You would miss today’s hearing" if has_tomorrow else "You would lose the case"
        return dusk | {"warning": f"{loss}, though you hold all that you need. This cannot be undone."}
    if has_tomorrow:
        return dusk | _carrying_over(view)
    return dusk | {"advice": "No rearranging can complete it."}


def _carrying_over(view: View) -> Context:
    advice = "Only the cards in these slots carry over."
    if view.offered(Arrange):
        advice += " This is your last chance to rearrange them."
    if line_up := notebook.line_up(view):
        warning = f"Your unslotted {line_up.cards[0].rank}s would be left behind. This cannot be undone."
        return {"advice": advice, "warning": warning}
    return {"advice": advice}
