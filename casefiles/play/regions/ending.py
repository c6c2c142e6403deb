"""The envelope, the solution as far as it has been told, and the result that closes the case."""

from typing import NamedTuple

from django.utils.safestring import SafeString

from casefiles.cases.faces import prose
from casefiles.play import narration, standings
from casefiles.play.regions.leads import Hand
from casefiles.play.regions.parts import Part, Region, part
from casefiles.play.regions.sheets import Verdict, Wording, question_texts, verdict_on
from casefiles.play.snapshot import Snapshot
from casefiles.rules import scoring, telling
from casefiles.rules.state import Player


class Said(NamedTuple):
    """One sheet's answer to a question that has been turned over."""

    player: Player
    text: str
    verdict: Verdict
    may_judge: bool


class Turned(NamedTuple):
    question: Wording
    truth: SafeString
    answers: tuple[Said, ...]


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
    return {"envelope": sealed.one_off(when=writers)}


def tracker(game: Snapshot) -> Part:
    turned = narration.turned(game)
    score = standings.score_of(game, None, turned)
    return part(
        "tracker/over",
        count=len(game.state.drawn),
        total=score.total if turned and None in standings.sheets_that_count(game.state) else None,
        most=scoring.max_score(game.case),
        final=narration.is_over(game) and not score.undecided,
    )


def present_step(game: Snapshot, hand: Hand) -> Region:
    """The scene that is being told, or the questions that it has settled."""
    step = narration.step_of(game)
    index, questions = telling.steps(game.case)[step]
    if questions:
        sheets = standings.sheets_that_count(game.state)
        shown = part(
            "ending/questions",
            turned=tuple(_turned(game, hand, number) for number in questions),
            named=sheets != (None,),
            size=_size(len(questions), len(sheets)),
            hand=hand,
        ).one_off()
    elif (scene := narration.scene_of(game.case, index)).is_blank:
        shown = part(game.mode.part("blank_scene"))
    else:
        shown = part("ending/scene", scene=scene, hand=hand)
    earlier = scene_parts(game, range(index + bool(questions)))
    recalled = {"earlier-scenes": part("ending/earlier").holding(scenes=earlier)} if earlier else {}
    return {f"step-{step}": shown, **recalled}


def _size(questions: int, sheets: int) -> str:
    """How large the stage can draw that many answers at once."""
    if questions == 1:
        return "alone" if sheets == 1 else "roomy"
    return "roomy" if questions * sheets <= 3 else "crowded"


def scene_parts(game: Snapshot, told: range) -> list[Part]:
    """For reading again, one after another."""
    scenes = (narration.scene_of(game.case, index) for index in told)
    return [part("ending/told_scene", scene=scene) for scene in scenes if not scene.is_blank]


def _turned(game: Snapshot, hand: Hand, number: int) -> Turned:
    answers = tuple(
        Said(
            player,
            game.state.response(player, number).text,
            verdict_on(game, player, number),
            may_judge=game.briefing.tables_judge
            and (hand.is_table or game.state.players.index(player) == hand.sheet_index),
        )
        for player in standings.sheets_that_count(game.state)
    )
    truth = prose(game.case, game.case.questions[number - 1].answer)
    return Turned(question_texts(game)[number - 1], truth, answers)


def _may_tell(game: Snapshot, hand: Hand) -> bool:
    return hand.is_table or game.phones_draw


def controls(game: Snapshot, hand: Hand) -> Region:
    """The running score, and the way on."""
    step, turned = narration.step_of(game), narration.turned(game)
    coming = telling.steps(game.case)[step + 1 :]
    sheets = standings.sheets_that_count(game.state) if turned else ()
    bar = part(
        "ending/controls",
        step=step,
        scores=tuple(standings.score_of(game, player, turned) for player in sheets),
        questions_come=bool(coming and coming[0].questions),
        is_last=not coming,
        may_tell=_may_tell(game, hand),
    )
    return {"telling": bar.one_off()}


def result(game: Snapshot, hand: Hand) -> Region:
    case, state = game.case, game.state
    sheets, places = standings.sheets_that_count(state), standings.ranking(game)
    closing = part(
        game.mode.part("result"),
        score=standings.score_of(game, None) if None in sheets else None,
        verdicts=tuple(
            verdict_on(game, None, n) for n in scoring.question_numbers(case) if sheets == (None,)
        ),
        most=scoring.max_score(case),
        questions=len(case.questions),
        rating="" if game.relaxed else prose(case, scoring.rating(case, standings.best_total(game))),
        language=case.language,
        count=len(state.drawn),
        left=scoring.cards_left(case, state),
        unsure=standings.undecided(game),
        tables_judge=game.briefing.tables_judge,
        event_key=game.briefing.key,
        ranking=places,
        ties=standings.ties(places),
        unranked=tuple(standings.score_of(game, name) for name in sheets if name and game.relaxed),
        may_tell=_may_tell(game, hand),
    )
    return {"result": closing.one_off()}
