"""The rules in small helpings. A first game shows one at a time, beside the control that it explains."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from ..rules.choices import (
    Arrange,
    Collect,
    Go,
    Inverted,
    Lay,
    Linger,
    Present,
    Proceed,
    Solve,
    Trade,
    Upright,
    Wander,
)
from ..rules.events import Event
from ..rules.state import Barrier, Dialog, Rethink, Visit
from ..rules.view import View

Trigger = Callable[[View, set[str]], object]


@dataclass(frozen=True)
class Lesson:
    key: str
    beside: str
    matters: Trigger
    title: str
    text: str
    # Making one of these choices while the lesson is up shows that it is known. Otherwise it waits.
    learnt_by: tuple[type, ...] = ()

    @property
    def is_among_cards(self) -> bool:
        return self.beside in ("denouement", "actions", "evidence")


def _in(*phases: str) -> Trigger:
    return lambda view, kinds: view.phase.name in phases


def _puzzle(barrier: Barrier) -> Trigger:
    return lambda view, kinds: (
        isinstance(view.phase, Visit) and any(p.barrier is barrier for p in view.puzzles)
    )


def _while_exploring(matters: Trigger) -> Trigger:
    return lambda view, kinds: Linger() in view.choices and matters(view, kinds)


def _dialog(view: View, debate: bool) -> bool:
    return isinstance(view.phase, Dialog) and view.phase.debate is debate and view.phase.person is not None


# Of those that matter at one moment, the earliest here is taught first.
LESSONS = (
    Lesson(
        "goal",
        "stage",
        _in("morning"),
        "Your aim",
        "By evening, find a suspect and four clues that share a number, one from each suit. That is your "
        "Denouement. Then defend it against your Teacher.",
        (Proceed,),
    ),
    Lesson(
        "companion",
        "stage",
        _in("offer"),
        "Trust or cunning",
        "Each point of trust will turn one lost exchange of an argument into a win. Mistrust does the "
        "opposite, but comes with a strong action card to argue with.",
        (Upright, Inverted),
    ),
    Lesson(
        "last-visit",
        "moves",
        lambda view, kinds: isinstance(view.phase, Visit) and view.day_is_over,
        "The last visit",
        "The day ends after 24 moves, or when the deck runs out. You may still finish your business here.",
        (Proceed,),
    ),
    Lesson(
        "moving",
        "moves",
        lambda view, kinds: view.offered(Go),
        "Moving takes half an hour",
        "You have 24 moves, and new rooms hold new cards. All else is free, so finish here first.",
        (Go, Wander),
    ),
    Lesson(
        "presenting",
        "people",
        lambda view, kinds: view.offered(Present),
        "People keep secrets",
        "Once a visit, you may show someone a card, which you keep. It may start an argument, and those "
        "go badly until you have three action cards.",
        (Present,),
    ),
    Lesson(
        "suspects",
        "people",
        lambda view, kinds: (
            not view.suspects and any(view.could_be_suspect(each.person) for each in view.offered(Present))
        ),
        "Finding a Perpetrator",
        "The dark cards are majors. Beat one in a dialog, which is an argument, while you hold their card, "
        "and they become a suspect. The victim and your companion never do.",
        (Present,),
    ),
    Lesson(
        "physical",
        "puzzles",
        _puzzle(Barrier.PHYSICAL),
        "Physical puzzles cost evidence",
        "Spend clues or props of one suit that add up to the target exactly. It is always optional, and "
        "each visit rolls a new target.",
        (Solve,),
    ),
    Lesson(
        "mental",
        "puzzles",
        _puzzle(Barrier.MENTAL),
        "Mental puzzles cost action cards",
        "Spend action cards of one suit that add up to the target exactly. Low cards lose arguments, so "
        "this is a good way to be rid of them.",
        (Solve,),
    ),
    Lesson(
        "obstructions",
        "puzzles",
        _while_exploring(lambda view, kinds: any(puzzle.door is not None for puzzle in view.puzzles)),
        "Blocked ways",
        "Any single suit can solve a blocked way’s puzzle, and then it stays open. You cannot be shut in: "
        "the house would open a secret passage.",
        (Solve,),
    ),
    Lesson(
        "checks",
        "stage",
        _while_exploring(lambda view, kinds: "check" in kinds),
        "Skill checks roll themselves",
        "Each visit rolls a d6, plus 1 for each action card that matches the clue’s suit. Failing costs "
        "nothing: linger or come back to try again.",
        (Linger,),
    ),
    Lesson(
        "stairs",
        "moves",
        lambda view, kinds: any(each.direction.is_vertical for each in view.offered(Go)),
        "Stairs",
        "Up and Down lead to other areas. Each area has a plan of its own on the map.",
        (Go,),
    ),
    Lesson(
        "rounds",
        "stage",
        _while_exploring(lambda view, kinds: view.round > 1),
        "The day gets harder",
        "With each round, skill checks need one more, puzzle targets roll another die, and everyone has "
        "another secret.",
    ),
    Lesson(
        "clues",
        "denouement",
        _while_exploring(lambda view, kinds: any(card.is_clue for card in view.evidence)),
        "Clues fill the slots",
        "Suit cards from 1 to 9 are clues, and each suit has its slot. Any number will do, so long as all "
        "four agree by evening. Tens are props, useful only for puzzles.",
    ),
    Lesson(
        "actions",
        "actions",
        _while_exploring(lambda view, kinds: view.actions),
        "Action cards are your wits",
        "Each suit card that you acquire earns a playing card of the matching suit. They help with skill "
        "checks, pay for mental puzzles, and are what you argue with.",
    ),
    Lesson(
        "arranging",
        "evidence",
        _while_exploring(lambda view, kinds: view.offered(Arrange)),
        "Change your mind freely",
        "Choose a spare clue or suspect to put it in its slot. It takes no time.",
        (Arrange,),
    ),
    Lesson(
        "interrogation",
        "stage",
        lambda view, kinds: _dialog(view, debate=False),
        "Interrogations",
        "Three cards meet three, left to right, and Aces are low. Each exchange that you win exposes a "
        "secret. Win two and you may collect one. Otherwise a debate follows.",
        (Lay,),
    ),
    Lesson(
        "debate",
        "stage",
        lambda view, kinds: _dialog(view, debate=True),
        "Debates",
        "Your theory is at stake. Win two exchanges and you may shift a slotted clue by one. Lose, and a "
        "random card of your Denouement is discarded.",
        (Lay,),
    ),
    Lesson(
        "trust",
        "stage",
        lambda view, kinds: isinstance(view.phase, Dialog) and view.trust,
        "Trust spends itself",
        "Each point of trust turns a lost exchange into a win, from the left, whether you need it or not. "
        "Mistrust turns wins into losses. Either way the point is used up.",
        (Lay,),
    ),
    Lesson(
        "secrets",
        "stage",
        _in("spoils", "bargain"),
        "Collecting a secret",
        "A secret names a card. Collect it and that card is yours, wherever it was. If you still hold it "
        "after paying, you get a shift instead.",
        (Collect, Solve),
    ),
    Lesson(
        "shift",
        "stage",
        lambda view, kinds: view.phase == Rethink(),
        "Shifts",
        "Trade one slotted clue for the next number up or down in its suit. Use it now or lose it.",
        (Trade,),
    ),
    Lesson(
        "raise",
        "stage",
        lambda view, kinds: view.phase == Rethink(raising=True),
        "Raises",
        "When a 12 brings you nothing new, you may trade any clue for the one two higher in its suit.",
        (Trade,),
    ),
    Lesson(
        "teacher",
        "stage",
        _in("dusk"),
        "The Teacher",
        "Only a complete Denouement is heard. The Teacher lays three cards face up, and you must win all "
        "three exchanges with three of your action cards, drawn at random. Trust counts.",
        (Proceed,),
    ),
    Lesson(
        "another-day",
        "stage",
        lambda view, kinds: view.phase.name in ("dusk", "night") and view.day < view.days,
        "Another day",
        "If days remain, a failure is not the end. Only the cards in your five slots carry over, and losing "
        "to the Teacher costs one of them.",
        (Proceed,),
    ),
)


def current(view: View, events: Sequence[Event], seen: Collection[str]) -> Lesson | None:
    kinds = {event.kind for event in events}
    return next((each for each in LESSONS if each.key not in seen and each.matters(view, kinds)), None)
