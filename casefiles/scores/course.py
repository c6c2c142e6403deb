"""What a table turned up and tried, by the count at which it did."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.translation import gettext as _

from casefiles.play.models import Move as MoveRow
from casefiles.play.snapshot import Snapshot
from casefiles.rules.case import INTRODUCTION, Card, Case, Document, PageKey
from casefiles.rules.game import play
from casefiles.rules.moves import Ask, Compare, Draw, Move, Open, Show
from casefiles.rules.records import move_from_data
from casefiles.rules.state import State


class Attempt(NamedTuple):
    """A word asked, a card shown to somebody, or a choice made."""

    at: int
    # "found", "nothing", "hit", "miss" or "choice".
    outcome: str
    sentence: str

    @property
    def sign(self) -> str:
        return {"found": "check", "hit": "check", "choice": "signpost"}.get(self.outcome, "x")


@dataclass
class Course:
    # The count once each page was turned up, and each link found.
    pages: dict[PageKey, int] = field(default_factory=dict)
    links: dict[str, int] = field(default_factory=dict)
    attempts: list[Attempt] = field(default_factory=list)

    @property
    def cards(self) -> dict[PageKey, int]:
        return {key: count for key, count in self.pages.items() if isinstance(key, int)}


def page_name(case: Case, key: PageKey) -> str:
    page = case.pages.get(key)
    if key == INTRODUCTION:
        return _("Introduction")
    if isinstance(page, Card | Document) and page.title:
        return f"{key} · {page.title}"
    return _("Card %(number)s") % {"number": key} if isinstance(key, int) else key


def load_moves(game: Snapshot) -> list[Move]:
    rows = MoveRow.objects.filter(game=game.id).values_list("kind", "data")
    return [move_from_data(kind, data) for kind, data in rows]


def course_without_moves(state: State) -> Course:
    """Enough where nothing but draws has raised the count, as in a box."""
    return Course({card: count for count, card in enumerate(state.drawn, 1)})


def course_of(game: Snapshot, moves: Iterable[Move]) -> Course:
    if game.case.boxed:
        return course_without_moves(game.state)
    course, state = Course(), State()
    for move in moves:
        if isinstance(move, Draw | Open | Compare | Ask | Show):
            before, state = state, play(game.case, state, move)
            course.pages.update(dict.fromkeys(state.revealed[len(before.revealed) :], state.count))
            course.links.update(dict.fromkeys(state.links[len(before.links) :], state.count))
            if attempt := _attempt(game.case, move, before, state):
                course.attempts.append(attempt)
    return course


def _attempt(case: Case, move: Move, before: State, after: State) -> Attempt | None:
    """Nothing for a move that was made before to the same effect."""

    def names(keys: Iterable[PageKey]) -> str:
        return ", ".join(page_name(case, key) for key in keys)

    match move:
        case Ask(word) if found := after.named[len(before.named) :]:
            outcome, said = "found", _("You asked for “%(word)s”, which opened %(cards)s.")
            values = {"word": word, "cards": names(found)}
        case Ask(word) if after.asked != before.asked:
            outcome, said = "nothing", _("You asked for “%(word)s”, and nothing came of it.")
            values = {"word": word}
        case Show(card, to) if after.shown != before.shown:
            outcome, said = "hit", _("You confronted %(person)s with %(card)s, and it hit home.")
            if after.misses != before.misses:
                outcome, said = (
                    "miss",
                    _("You confronted %(person)s with %(card)s: a miss, counted as a card."),
                )
            values = {"card": names([card]), "person": names([to])}
        case Draw(card) if closed := case.rivals.get(card):
            outcome, said = "choice", _("You chose %(card)s, which closed %(cards)s.")
            values = {"card": names([card]), "cards": names(closed)}
        case _:
            return None
    return Attempt(after.count, outcome, said % values)
