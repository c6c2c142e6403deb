"""How far a table has been told the solution (R20): the rules' steps, and then one that closes the case."""

from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from casefiles.cases.faces import prose
from casefiles.play.changes import Change
from casefiles.play.deck import Deck
from casefiles.play.notices import Declined
from casefiles.play.snapshot import SeatView, Snapshot
from casefiles.rules import telling
from casefiles.rules.case import SOLUTION, Case

# More characters than fill a television in its largest type.
LONG_SCENE = 800


class SceneFace(NamedTuple):
    """A scene as it is shown. The solution's own text is scene 0."""

    place: int
    scenes: int
    html: SafeString
    has_picture: bool
    alt: str
    language: str

    @property
    def is_blank(self) -> bool:
        """As where the solution is on paper, in a box."""
        return not (self.html or self.has_picture)

    @property
    def is_long(self) -> bool:
        return len(self.html) > LONG_SCENE


def scene_of(case: Case, index: int) -> SceneFace:
    scenes = telling.scenes(case)
    page = scenes[index]
    return SceneFace(index, len(scenes), prose(case, page.text), bool(page.image), page.alt, case.language)


def scene_file(deck: Deck, index: int) -> str | None:
    return deck.pictures.get(telling.scenes(deck.case)[index].image)


def closing_step(case: Case) -> int:
    return telling.last_step(case) + 1


def step_of(game: Snapshot) -> int:
    last = closing_step(game.case)
    return last if game.screen.step is None else min(game.screen.step, last)


def is_over(game: Snapshot) -> bool:
    return game.solution_open and step_of(game) == closing_step(game.case)


def scenes_told(game: Snapshot) -> range:
    return range(len(telling.scenes_told(game.case, step_of(game))) if game.solution_open else 0)


def turned(game: Snapshot) -> tuple[int, ...]:
    """The questions whose right answers, verdicts and points may be shown."""
    return telling.turned_by(game.case, step_of(game)) if game.solution_open else ()


def go_on(change: Change, seat: SeatView, seen: int | None) -> None:
    """`seen` is the step that the button was pressed at, so that two presses there make one step."""
    _require_teller(change.now, seat)
    step = step_of(change.now)
    if seen in (None, step):
        _go_to(change, step + 1)


def skip(change: Change, seat: SeatView) -> None:
    _require_teller(change.now, seat)
    _go_to(change, closing_step(change.now.case))


def begin_again(change: Change, seat: SeatView) -> None:
    _require_teller(change.now, seat)
    if is_over(change.now):
        _go_to(change, 0)


def _require_teller(game: Snapshot, seat: SeatView) -> None:
    if not game.solution_open:
        raise Declined(_("The solution is sealed"))
    if not game.may_draw(seat):
        raise Declined(_("The shared screen goes on with the story."))


def _go_to(change: Change, step: int) -> None:
    game = change.now
    step = min(step, closing_step(game.case))
    if step != step_of(game):
        change.show(game.screen.with_page(SOLUTION)._replace(step=step))
