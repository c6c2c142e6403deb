"""The envelope, and the result once it is open."""

from casefiles.cases.faces import prose
from casefiles.play import standings
from casefiles.play.regions.parts import Part, Region, part
from casefiles.play.snapshot import Snapshot
from casefiles.rules import scoring
from casefiles.rules.state import Player


def envelope(game: Snapshot) -> Region:
    case, state = game.case, game.state
    if state.finished:
        return {}

    def blanks(player: Player) -> int:
        return sum(not state.response(player, number).text for number in scoring.question_numbers(case))

    writers = [player.name for player in game.players if game.individual]
    sealed = part(
        game.mode.part("envelope"),
        left=scoring.cards_left(case, state),
        blank=blanks(None) if standings.was_used(state, None) or not writers else 0,
        unfinished=tuple(filter(blanks, writers)),
    )
    return {"envelope": sealed}


def tracker(game: Snapshot) -> Part:
    total = standings.table_total(game) if game.solution_open else None
    return part("tracker/over", count=game.state.count, total=total, most=scoring.max_score(game.case))


def result(game: Snapshot) -> Region:
    case, state = game.case, game.state
    responses = [response for sheet in state.sheets.values() for response in sheet.values()]
    closing = part(
        game.mode.part("result"),
        total=standings.table_total(game),
        most=scoring.max_score(case),
        rating="" if game.relaxed else prose(case, scoring.rating(case, standings.best_total(game))),
        language=case.language,
        count=len(state.drawn),
        left=scoring.cards_left(case, state),
        unsure=sum(response.verdict == "unsure" for response in responses),
        ranking=standings.ranking(game),
    )
    return {"result": closing}
