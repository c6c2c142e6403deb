"""An event's answers, with those that are alike together, and marking such a group at once."""

from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from casefiles.play import events
from casefiles.play.batches import change_each
from casefiles.play.changes import Change
from casefiles.play.models import Event, Move
from casefiles.play.standings import sheets_that_count
from casefiles.rules.moves import Judge
from casefiles.rules.records import state_from_data
from casefiles.rules.state import Player
from casefiles.rules.words import split_words


class Given(NamedTuple):
    game_id: UUID
    player: Player
    text: str
    verdict: str | None


@dataclass
class Group:
    """Answers to one question that differ only in capitals, accents or punctuation."""

    question: int
    key: str
    answers: list[Given] = field(default_factory=list)

    @property
    def text(self) -> str:
        return Counter(answer.text for answer in self.answers).most_common(1)[0][0]

    @property
    def tables(self) -> int:
        return len({answer.game_id for answer in self.answers})

    @property
    def verdict(self) -> str | None:
        """Alike answers that have been judged differently are as good as unjudged."""
        verdicts = {answer.verdict for answer in self.answers}
        return verdicts.pop() if len(verdicts) == 1 else "unsure"


@lru_cache(maxsize=10_000)
def _key(question: int, text: str) -> str:
    words = [word.plain for word in split_words(text)] or text
    return f"{question}-{sha256(ascii(words).encode()).hexdigest()[:16]}"


def groups_of(event: Event, ranked_only: bool = False) -> list[Group]:
    """From the tables that have finished: unsure groups first and then the largest."""
    found: dict[str, Group] = {}
    finished = events.tables_of(event).exclude(finished_at=None)
    for game_id, summary, ranked in finished.values_list("pk", "summary", "result__sheet"):
        # A finished game's summary is always up to date.
        state = state_from_data(summary)
        sheets = [ranked or None] if ranked_only else sheets_that_count(state)
        for player in sheets:
            for number, response in state.sheets.get(player, {}).items():
                if text := response.text:
                    key = _key(number, text)
                    group = found.get(key) or found.setdefault(key, Group(number, key))
                    group.answers.append(Given(game_id, player, text, response.verdict))
    return sorted(found.values(), key=lambda group: (group.verdict != "unsure", -group.tables, group.key))


def mark(event: Event, group: Group, verdict: str, host: str) -> None:
    """Raises Declined once the ranks are declared. If it is cut short, the group shows as unsure again."""
    due: dict[UUID, list[Player]] = {}
    ruled = _ruled_on(event, group.question)
    for answer in group.answers:
        # Where tables judge, even a mark that agrees needs a ruling, or the table could overturn it.
        is_safe = event.host_marks or (answer.game_id, answer.player) in ruled
        if answer.verdict != verdict or not is_safe:
            due.setdefault(answer.game_id, []).append(answer.player)
    reason = _("Marked together with the other tables’ answers.")

    def rule(change: Change) -> None:
        for player in due[change.now.id]:
            change.play(Judge(group.question, verdict, player), None, host=host, reason=reason)

    change_each(due, rule)


def _ruled_on(event: Event, question: int) -> set[tuple[UUID, Player]]:
    rulings = (
        Move.objects.filter(game__event=event, kind="judge").exclude(host="").values_list("game", "data")
    )
    return {(game_id, data["player"]) for game_id, data in rulings if data["question"] == question}
