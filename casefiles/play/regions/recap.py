"""The story so far, for a table that has been away."""

from casefiles.cases.faces import prose
from casefiles.play.dossiers import dossier_on
from casefiles.play.regions.parts import Region, part
from casefiles.play.regions.sheets import question_texts
from casefiles.play.regions.suspects import Stamp
from casefiles.play.snapshot import SeatView, Snapshot
from casefiles.play.suspects import suspects_of
from casefiles.play.turns import is_covered, writable_sheets

LATEST_CARDS = 3


def story_so_far(game: Snapshot, seat: SeatView) -> Region:
    """For one screen's reader. It gives answers without verdicts, and only those that the seat may read."""
    case, state = game.case, game.state
    sheets = [player for player in writable_sheets(game, seat) if not is_covered(seat, player)]

    def answers(number: int) -> tuple[tuple[str | None, str], ...]:
        return tuple((player, text) for player in sheets if (text := state.response(player, number).text))

    latest = state.drawn[-LATEST_CARDS:][::-1]
    on_screen = game.mode.holds_the_cards
    recap = part(
        "recap",
        language=case.language,
        count=len(state.drawn),
        questions=tuple((question, answers(question.number)) for question in question_texts(game)),
        people=tuple((who, Stamp(dossier_on(game, who.key).stamp)) for who in suspects_of(game)),
        conclusions=tuple(prose(case, case.link[name].conclusion) for name in state.links),
        faces=tuple(map(game.deck.face, latest)) if on_screen else (),
        numbers=() if on_screen else latest,
    )
    return {"recap": recap.one_off()}
