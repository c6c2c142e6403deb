"""When things happened in a game, which its summary does not keep."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from casefiles.play import models
from casefiles.rules.case import Case
from casefiles.rules.game import play
from casefiles.rules.leads import holds_evidence
from casefiles.rules.moves import Answer, Hint, Judge
from casefiles.rules.records import move_from_data
from casefiles.rules.state import Player, Response, State


class Ruling(NamedTuple):
    """A host's verdict."""

    player: Player
    question: int
    verdict: str
    host: str
    reason: str
    at: datetime
    # False where it only decided what the app was unsure of, or agreed with the verdict.
    overturns: bool


@dataclass
class Trail:
    # By question: the count at which the table first held its evidence, and those at which it took hints.
    evidence_at: dict[int, int] = field(default_factory=dict)
    hints_at: dict[int, list[int]] = field(default_factory=dict)
    # The (player, question) pairs whose last answer came before the evidence.
    before_evidence: set[tuple[Player, int]] = field(default_factory=set)
    rulings: list[Ruling] = field(default_factory=list)
    # The verdict that stood when a host first ruled on that (player, question).
    before_rulings: dict[tuple[Player, int], str | None] = field(default_factory=dict)

    def rulings_on(self, player: Player, question: int) -> list[Ruling]:
        return [one for one in self.rulings if (one.player, one.question) == (player, question)]

    def is_early(self, player: Player, question: int, response: Response) -> bool:
        return response.verdict == "right" and (player, question) in self.before_evidence

    def is_overturned(self, player: Player, question: int, response: Response) -> bool:
        """Deciding what the app was unsure of overturns nothing, and nor does a ruling that was reversed."""
        contradicted = response.proposed in ("right", "wrong") and response.verdict != response.proposed
        before = self.before_rulings.get((player, question))
        return contradicted or (before in ("right", "wrong") and response.verdict != before)


def load_trail(game_id: UUID, case: Case) -> Trail:
    return trail_of(case, models.Move.objects.filter(game=game_id))


def trail_of(case: Case, rows: Iterable[models.Move]) -> Trail:
    trail, state = Trail(), State()
    awaited = {number: question for number, question in enumerate(case.questions, 1) if question.proofs}
    for row in rows:
        move = move_from_data(row.kind, row.data)
        if isinstance(move, Hint):
            trail.hints_at.setdefault(move.question, []).append(state.furthest)
        elif isinstance(move, Judge):
            standing = state.response(move.player, move.question).verdict
            overturns = standing not in (move.verdict, "unsure")
            state = play(case, state, move)
            if row.host:
                trail.before_rulings.setdefault((move.player, move.question), standing)
                trail.rulings.append(
                    Ruling(move.player, move.question, move.verdict, row.host, row.reason, row.at, overturns)
                )
        elif isinstance(move, Answer):
            place = (move.player, move.question)
            entries = len(state.response(*place).history)
            state = play(case, state, move)
            # By the order of moves and not by count, since comparing two cards draws none.
            if move.question in awaited:
                trail.before_evidence.add(place)
            elif len(state.response(*place).history) > entries:
                trail.before_evidence.discard(place)
        else:
            state = play(case, state, move)
            for number in [number for number, one in awaited.items() if holds_evidence(state, one)]:
                trail.evidence_at[number] = state.furthest
                del awaited[number]
    return trail
