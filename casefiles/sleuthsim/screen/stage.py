"""The choices in front of the player, with what each would cost or bring."""

from itertools import product

from ..rules.cards import SLOT_OF, Suit, Tarot, highest, pack_without
from ..rules.choices import Collect, Inverted, Lay, Present, Solve, Trade
from ..rules.content import TEACHERS, room_text
from ..rules.dialogs import EXCHANGES, EXCHANGES_TO_WIN
from ..rules.exchanges import beats, convert
from ..rules.prose.finding import BARRIER_NAMES, hiding_place
from ..rules.prose.words import capital, entrance, named, thing
from ..rules.state import Bargain, Barrier, Closed, Dialog, Offer, Puzzle, Rethink, Spoils, Visit
from ..rules.view import View
from ..rules.visits import THRESHOLDS

SOLUTIONS_IN_VIEW = 3
Context = dict[str, object]


def stage(view: View) -> Context:
    match view.phase:
        case Offer():
            return _offer(view)
        case Visit():
            return _visit(view)
        case Bargain(person, puzzle):
            return {"heading": f"A bargain with {thing(person)}", "puzzle": _puzzle(view, puzzle)}
        case Dialog() as dialog:
            return _dialog(view, dialog)
        case Spoils():
            secrets = [(each, _use_of_secret(view, each.secret)) for each in view.offered(Collect)]
            return {"heading": "Choose a secret", "secrets": secrets}
        case Rethink(raising):
            trades = [
                (each, _set_size(view, each.new), _set_size(view, each.old)) for each in view.offered(Trade)
            ]
            trades.sort(key=lambda each: (each[2] - each[1], -each[1]))
            return {"heading": "Raise a clue by two" if raising else "Take a shift", "trades": trades}
        case Closed(outcome):
            return {"heading": "Case solved" if outcome == "solved" else "Case unsolved"}
    morning = "The opening spread" if view.day == 1 else "A new morning"
    return {"heading": {"morning": morning, "dusk": "The day’s end", "night": "Sleep on it"}[view.phase.name]}


def _offer(view: View) -> Context:
    return {
        "heading": "The companion’s card",
        "cost": highest(view.actions) if view.actions else None,
        "gains": [(each, pack_without(view.actions, each.suit)[-1:]) for each in view.offered(Inverted)],
    }


def _visit(view: View) -> Context:
    room = view.rooms[view.here]
    text = room_text(room.place.area, room.entry)
    showable = list(dict.fromkeys(each.card for each in reversed(view.offered(Present))))
    present = [person.card for person in room.people]
    return {
        "heading": text.name,
        "description": text.description,
        "people": [(person, _standing(view, person.card)) for person in room.people],
        "showable": sorted(showable, key=lambda card: card in present),
        "puzzles": [_puzzle(view, puzzle) for puzzle in view.puzzles],
        "checks": [
            (clue.card, sum(card.suit is clue.card.suit for card in view.actions))
            for clue in room.clues
            if clue.barrier is Barrier.CHECK
        ],
        "threshold": THRESHOLDS[view.round],
    }


def _standing(view: View, card: Tarot) -> str:
    if card in view.suspects:
        return "Suspect"
    if view.could_be_suspect(card):
        return "Could be a suspect"
    return {view.victim: "Victim", view.companion: "Companion"}.get(card, "")


def _puzzle(view: View, puzzle: Puzzle) -> Context:
    physical = puzzle.barrier is Barrier.PHYSICAL
    ways = [
        (solve, physical and any(card in view.slots.values() for card in solve.cards))
        for solve in view.offered(Solve)
        if solve.puzzle == puzzle
    ]
    # First the payments that hurt least: spare evidence and little of it, or low action cards.
    ways.sort(key=lambda way: (way[1], len(way[0].cards) if physical else way[0].cards[-1].rank))
    if puzzle.card is None:
        assert puzzle.door is not None
        title = f"A blocked {entrance(view.here, puzzle.door)}"
    elif isinstance(view.phase, Bargain):
        title = f"The secret: {thing(puzzle.card)}"
    else:
        title = f"{capital(thing(puzzle.card))}, {hiding_place(puzzle.card, puzzle.barrier)}"
    spendable = [card for card in view.evidence if not card.is_person] if physical else list(view.actions)
    ranks = sorted(card.rank for card in spendable if card.suit is puzzle.suit)
    return {
        "rule": puzzle,
        "title": title,
        "kind": capital(BARRIER_NAMES[puzzle.barrier]),
        "ways": ways[:SOLUTIONS_IN_VIEW],
        "more_ways": ways[SOLUTIONS_IN_VIEW:],
        "held": ", ".join(map(str, ranks)),
        "use": _use_of_secret(view, puzzle.card) if puzzle.card else "",
    }


def _set_size(view: View, card: Tarot) -> int:
    """How many clues of this card's number you would have, counting it."""
    return sum(suit is card.suit or Tarot(suit, card.rank) in view.evidence for suit in Suit)


def _use_of_secret(view: View, card: Tarot) -> str:
    if card in view.evidence:
        return f"You already hold {named(card)}, so it gives a shift."
    if card.is_clue:
        size = _set_size(view, card)
        if size == 1:
            return f"A clue for {SLOT_OF[card.suit].title()}, and your first {card.rank}."
        return f"It would give you {('two of the', 'three of the', 'all four')[size - 2]} {card.rank}s."
    if card.is_prop:
        return "A prop, and an action card."
    return "A person’s card, and an action card." if card.suit else "A person’s card."


def _dialog(view: View, dialog: Dialog) -> Context:
    rival = thing(dialog.person) if dialog.person else TEACHERS[view.teacher].name
    theirs = (*dialog.face_down, *dialog.face_up)
    needed = EXCHANGES_TO_WIN if dialog.person else EXCHANGES
    lines = []
    for lay in view.offered(Lay):
        # True or False where the result can be seen already, and None against a face-down card.
        known = [
            beats(yours, other, dialog.debate) if other else None if yours else False
            for yours, other in zip(lay.line, theirs, strict=True)
        ]
        verdict = _verdict(known, view.trust, needed)
        turned = verdict != _verdict(known, 0, needed)
        pairs = list(zip(lay.line, known, strict=True))
        lines.append({"choice": lay, "pairs": pairs, "verdict": verdict, "turned": turned})
    heading = f"{'Debate with' if dialog.debate else 'Interrogating'} {rival}"
    return {
        "heading": heading if dialog.person else "The Denouement",
        "rival": rival,
        "theirs": theirs,
        "lines": lines,
    }


def _verdict(known: list[bool | None], trust: int, needed: int) -> str:
    futures = product(*([True, False] if result is None else [result] for result in known))
    wins = {sum(convert(future, trust)[0]) >= needed for future in futures}
    return "open" if len(wins) > 1 else "wins" if True in wins else "loses"
