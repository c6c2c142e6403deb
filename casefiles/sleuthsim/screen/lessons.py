"""The rules in small helpings. A first game shows each beside the part of the screen that it explains."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from ..rules.choices import Arrange, Go, Present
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


def _in(*phases: str) -> Trigger:
    return lambda view, kinds: view.phase.name in phases


def _puzzle(barrier: Barrier) -> Trigger:
    return lambda view, kinds: (
        isinstance(view.phase, Visit) and any(p.barrier is barrier for p in view.puzzles)
    )


def _dialog(view: View, debate: bool) -> bool:
    return isinstance(view.phase, Dialog) and view.phase.debate is debate and view.phase.person is not None


LESSONS = (
    Lesson(
        "goal",
        "stage",
        _in("morning"),
        "Your aim",
        "By evening, find a suspect and four clues that share a number, one from each suit. That is your "
        "Denouement. Then defend it against your Teacher.",
    ),
    Lesson(
        "companion",
        "stage",
        _in("offer"),
        "Trust or cunning",
        "Your companion offers a card three times a day. Upright earns trust, which will turn one lost "
        "exchange of an argument into a win. Inverted earns a strong action card, but mistrust, which does "
        "the opposite.",
    ),
    Lesson(
        "moving",
        "map",
        lambda view, kinds: view.offered(Go),
        "Moving takes half an hour",
        "Click a neighbouring room, or press its key. You have 24 moves. Only going somewhere and lingering "
        "cost one, so finish your business here first. New rooms hold new cards.",
    ),
    Lesson(
        "clues",
        "denouement",
        lambda view, kinds: any(card.is_clue for card in view.evidence),
        "Clues fill the slots",
        "Suit cards from 1 to 9 are clues, and each suit has its slot. Any number will do, so long as all "
        "four agree by evening. Tens are props, useful only for puzzles.",
    ),
    Lesson(
        "actions",
        "actions",
        lambda view, kinds: view.actions,
        "Action cards are your wits",
        "Each suit card that you acquire earns a playing card of the matching suit. They help with skill "
        "checks, pay for mental puzzles, and are what you argue with.",
    ),
    Lesson(
        "checks",
        "stage",
        lambda view, kinds: "check" in kinds,
        "Skill checks roll themselves",
        "Each visit rolls a d6, plus 1 for each action card of the clue’s suit. Beat 3 in the first round, "
        "then 4, then 5. Failing costs nothing: linger or come back to try again.",
    ),
    Lesson(
        "physical",
        "puzzles",
        _puzzle(Barrier.PHYSICAL),
        "Physical puzzles cost evidence",
        "Spend clues or props of one suit that add up to the target exactly. It is always optional, and "
        "each visit rolls a new target.",
    ),
    Lesson(
        "mental",
        "puzzles",
        _puzzle(Barrier.MENTAL),
        "Mental puzzles cost action cards",
        "Spend action cards of one suit that add up to the target exactly. Low cards lose arguments, so "
        "this is a good way to be rid of them.",
    ),
    Lesson(
        "presenting",
        "people",
        lambda view, kinds: view.offered(Present),
        "People keep secrets",
        "Once a visit, you may show someone a card, which you keep. Two dice decide how they take it. It "
        "may start an argument, and those go badly until you have three action cards.",
    ),
    Lesson(
        "suspects",
        "people",
        lambda view, kinds: any(view.could_be_suspect(each.person) for each in view.offered(Present)),
        "Finding a Perpetrator",
        "People on the dark cards are majors. Beat one in an interrogation or a debate and they become a "
        "suspect, unless they are the victim or your companion. You need one.",
    ),
    Lesson(
        "obstructions",
        "map",
        lambda view, kinds: any(puzzle.door is not None for puzzle in view.puzzles),
        "Blocked ways",
        "A red seal marks an entrance with a puzzle. Any single suit can solve it, and then it stays open. "
        "You cannot be shut in: the house would open a secret passage.",
    ),
    Lesson(
        "stairs",
        "map",
        lambda view, kinds: any(each.direction.is_vertical for each in view.offered(Go)),
        "Stairs",
        "The arrows in a room lead up and down to other areas. Each area has a plan of its own.",
    ),
    Lesson(
        "arranging",
        "evidence",
        lambda view, kinds: view.offered(Arrange),
        "Change your mind freely",
        "Click a spare clue or suspect to put it in its slot. It takes no time. A full column here is a set.",
    ),
    Lesson(
        "interrogation",
        "stage",
        lambda view, kinds: _dialog(view, debate=False),
        "Interrogations",
        "Three cards meet three, and the higher rank wins each exchange. Aces are low. Every exchange that "
        "you win exposes a secret. Win two and you may collect one. Otherwise a debate follows.",
    ),
    Lesson(
        "debate",
        "stage",
        lambda view, kinds: _dialog(view, debate=True),
        "Debates",
        "Your theory is at stake. Win two exchanges and you may shift a slotted clue by one. Lose, and a "
        "random card of your Denouement is discarded.",
    ),
    Lesson(
        "trust",
        "stage",
        lambda view, kinds: isinstance(view.phase, Dialog) and view.trust,
        "Trust spends itself",
        "Each point of trust turns a lost exchange into a win, from the left, whether you need it or not. "
        "Mistrust turns wins into losses. Either way the point is used up, so save some trust for the "
        "Teacher.",
    ),
    Lesson(
        "secrets",
        "stage",
        _in("spoils", "bargain"),
        "Collecting a secret",
        "A secret names a card. Collect it and that card is yours, wherever it was. If you hold it already, "
        "you get a shift instead. A bargain must be taken now or left.",
    ),
    Lesson(
        "shift",
        "stage",
        lambda view, kinds: view.phase == Rethink(),
        "Shifts",
        "Trade one slotted clue for the next number up or down in its suit. Use it now or lose it.",
    ),
    Lesson(
        "raise",
        "stage",
        lambda view, kinds: view.phase == Rethink(raising=True),
        "Raises",
        "When a 12 brings you nothing new, you may trade any clue for the one two higher in its suit.",
    ),
    Lesson(
        "rounds",
        "stage",
        lambda view, kinds: view.round > 1,
        "The day gets harder",
        "With each round, skill checks need one more, puzzle targets roll another die, and everyone has "
        "another secret.",
    ),
    Lesson(
        "last-visit",
        "stage",
        lambda view, kinds: isinstance(view.phase, Visit) and view.day_is_over,
        "The last visit",
        "The day ends after 24 moves, or when the deck runs out. You may still finish your business here.",
    ),
    Lesson(
        "teacher",
        "stage",
        _in("dusk"),
        "The Teacher",
        "Only a complete Denouement is heard. The Teacher lays three cards face up, and you must win all "
        "three exchanges with three of your action cards, drawn at random. Trust counts.",
    ),
    Lesson(
        "another-day",
        "stage",
        lambda view, kinds: view.phase.name in ("dusk", "night") and view.day < view.days,
        "Another day",
        "If days remain, a failure is not the end. Only the cards in your five slots carry over, and losing "
        "to the Teacher costs one of them.",
    ),
)


def due(view: View, events: Sequence[Event], seen: Collection[str]) -> list[Lesson]:
    kinds = {event.kind for event in events}
    return [lesson for lesson in LESSONS if lesson.key not in seen and lesson.matters(view, kinds)]
