"""What parts/standings.html shows, for a series and for a league."""

from collections.abc import Iterable
from typing import NamedTuple

from casefiles.scores.ranking import Standing


class Column(NamedTuple):
    """A case or a night."""

    # In `Standing.totals`.
    key: str
    title: str
    address: str = ""
    most: int | None = None
    is_provisional: bool = False

    def score_of(self, standing: Standing) -> str:
        total = standing.totals.get(self.key)
        if total is None:
            return "–"
        return str(total) if self.most is None else f"{total} / {self.most}"


class StandingsTable:
    def __init__(self, columns: Iterable[Column], teams: Iterable[Standing]) -> None:
        self.columns = list(columns)
        self.rows = [(team, [column.score_of(team) for column in self.columns]) for team in teams]
