"""Keeping a game's Result and Miss rows in step with it."""

from hashlib import sha256

from casefiles.formats.limits import MAX_NAME
from casefiles.play.models import Game, Miss, Result
from casefiles.play.modes import mode_of
from casefiles.play.snapshot import Snapshot
from casefiles.play.standings import rank_key, sheets_that_count
from casefiles.play.trail import Trail, load_trail
from casefiles.rules import scoring
from casefiles.rules.case import Case
from casefiles.rules.state import Player, Response, State
from casefiles.rules.words import split_words

# The columns of a game on which its result depends.
SOURCES = frozenset({"summary", "sealed", "team", "archived", "replay"})


def record_result(game: Snapshot) -> None:
    """Call under the game's lock, once its row is up to date and it is finished."""
    if game.relaxed or game.playtest:
        return
    row = Game.objects.only("edition_id", "team", "replay", "started_at", "archived", "sealed").get(
        pk=game.id
    )
    Result.with_sealed.filter(game=game.id).delete()
    if not row.archived:
        result = result_of(row, game.case, game.state, load_trail(game.id, game.case))
        result.save()
        Miss.objects.bulk_create(misses_of(result, game.state))


def _contenders(state: State) -> tuple[Player, ...]:
    sheets = sheets_that_count(state)
    return (None,) if None in sheets else sheets


def ranked_sheet(case: Case, state: State) -> Player:
    """Of the sheets that count, the table's or, if the players wrote only on their own, the best."""
    return min(_contenders(state), key=lambda one: rank_key(case, state, one))


def result_of(row: Game, case: Case, state: State, trail: Trail) -> Result:
    player = ranked_sheet(case, state)
    sheet = {number: state.response(player, number) for number in scoring.question_numbers(case)}
    # A verdict on any of these could change the table's score.
    contending = [state.response(one, number) for one in _contenders(state) for number in sheet]
    # Each table types a box's questions in its own words.
    wordings = [question.text for question in case.questions if mode_of(case).holds_the_cards]
    return Result(
        game=row,
        edition_id=row.edition_id,
        team=row.team,
        replay=row.replay,
        started_at=row.started_at,
        sealed=row.sealed,
        sheet=player or "",
        scale=scale_of(case),
        questionnaire=_fingerprint(scale_of(case), wordings, card_numbers(case)),
        total=scoring.total(case, state, player) or 0,
        most=scoring.max_score(case),
        tie_break=scoring.tie_break(state, player),
        drawn=len(state.drawn),
        hints=sum(state.hints.values()),
        undos=state.amendments,
        missed=len(state.misses),
        overturned=sum(trail.is_overturned(player, *answer) for answer in sheet.items()),
        early=sum(trail.is_early(player, *answer) for answer in sheet.items()),
        unjudged=sum(response.verdict == "unsure" for response in contending),
        cards="".join("1" if number in state.held else "0" for number in card_numbers(case)),
        boxes=" ".join(str(_signed_box(response)) for response in sheet.values()),
    )


def misses_of(result: Result, state: State) -> list[Miss]:
    return [
        Miss(
            result=result,
            question=number,
            text=response.text,
            words=words_of(response.text),
            right=response.verdict == "right",
        )
        for sheet in state.sheets.values()
        for number, response in sheet.items()
        if response.text and {response.proposed, response.verdict} != {"right"}
    ]


def card_numbers(case: Case) -> list[int]:
    return sorted({*case.card, *range(1, (case.deck or 0) + 1)})


def words_of(text: str) -> str:
    return (" ".join(word.plain for word in split_words(text)) or text)[:MAX_NAME]


def scale_of(case: Case) -> str:
    boxes = range(1, len(case.thresholds) + 1)
    points = [
        [scoring.worth(case, number, box) for box in boxes] for number in scoring.question_numbers(case)
    ]
    return _fingerprint(case.boxed, [threshold.up_to for threshold in case.thresholds], points)


def _signed_box(response: Response) -> int:
    box = response.ticks[-1] if response.text else 0
    return box if response.verdict == "right" else -box


def _fingerprint(*parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()[:16]
