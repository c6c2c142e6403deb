"""Leaderboards and standings."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from django.db.models.functions import Coalesce

from casefiles.cases.models import Edition
from casefiles.play.models import Result
from casefiles.rules.words import fold
from casefiles.scores.marks import MARKED, marks_of

# An edition keeps the slug that its case had when it was frozen.
CURRENT_SLUG = Coalesce("case__slug", "slug")


def places(scores: Sequence[tuple[int, int] | None]) -> list[int | None]:
    """Places for (total, tie-break) pairs in rank order. Equals share one, and None takes none."""
    first_at: dict[tuple[int, int], int] = {}
    for place, score in enumerate((score for score in scores if score is not None), 1):
        first_at.setdefault(score, place)
    return [None if score is None else first_at[score] for score in scores]


class Board(NamedTuple):
    """Results that were played for the same points, as (place, id), best first."""

    scale: str
    most: int
    edition_id: int
    entries: list[tuple[int | None, int]]


def boards(with_sealed: bool = False, /, **having: object) -> list[Board]:
    """One for each scale of points among the results that match, the most played first."""
    visible = Result.with_sealed if with_sealed else Result.objects
    results = visible.filter(**having).order_by("-total", "tie_break", "replay", "started_at")
    by_scale = defaultdict(list)
    for scale, *row in results.values_list("scale", "pk", "total", "tie_break", "replay", "most", "edition"):
        by_scale[scale].append(row)
    found = []
    for scale, rows in by_scale.items():
        ids, totals, ties, replays, mosts, editions = zip(*rows, strict=True)
        scores = [None if replay else (total, tie) for total, tie, replay in zip(totals, ties, replays)]  # noqa: B905
        found.append(Board(scale, mosts[0], max(editions), list(zip(places(scores), ids, strict=True))))
    return sorted(found, key=lambda board: (-len(board.entries), -board.edition_id))


def rows_for(entries: Sequence[tuple[int | None, int]], public: bool = False) -> list[dict[str, Any]]:
    """What a board shows of each of these entries."""
    results = Result.with_sealed.filter(pk__in=[pk for _place, pk in entries])
    columns = ("pk", "game", "team", "replay", "started_at", "total", "most", "tie_break", "drawn", *MARKED)
    rows = {row["pk"]: row for row in results.values(*columns)}
    return [
        {**rows[pk], "place": place, "marks": tuple(marks_of(rows[pk], public=public))}
        for place, pk in entries
        if pk in rows
    ]


class Chapter(NamedTuple):
    story: str
    slug: str
    title: str
    scale: str
    most: int


@dataclass
class Standing:
    """A team's scores over the cases of a series, or the nights of a league."""

    team: str
    totals: dict[str, int] = field(default_factory=dict)
    total: int = 0
    tie_break: int = 0
    place: int | None = None

    def add(self, column: str, total: int, tie_break: int) -> None:
        self.totals[column] = total
        self.total += total
        self.tie_break += tie_break


def in_rank_order(teams: Iterable[Standing]) -> list[Standing]:
    """Gives each its place. Equals stay in the order given, and a team that has not played takes none."""
    ranked = sorted(teams, key=lambda one: (not one.totals, -one.total, one.tie_break))
    scores = [(one.total, one.tie_break) if one.totals else None for one in ranked]
    for standing, place in zip(ranked, places(scores), strict=True):
        standing.place = place
    return ranked


class Standings(NamedTuple):
    chapters: list[Chapter]
    teams: list[Standing]
    # Games played for other points than most tables of their case.
    left_out: int


def standings(series: str) -> Standings:
    """Each named team's first game of each case counts, if it was played for that case's usual points."""
    results = Result.objects.filter(edition__series=series, replay=False).exclude(team="")
    rows = list(
        results.order_by("started_at").values_list(
            "edition__story", "scale", "most", "team", "total", "tie_break"
        )
    )
    chapters = _chapters(series, (row[:3] for row in rows))
    usual = {chapter.story: chapter.scale for chapter in chapters}
    teams: dict[str, Standing] = {}
    team_key, met, left_out = cache(fold), set(), 0
    for story, scale, _most, team, total, tie_break in rows:
        key = team_key(team)
        if scale != usual[story]:
            left_out += 1
        elif (key, story) not in met:
            standing = teams.get(key) or teams.setdefault(key, Standing(team))
            standing.add(story, total, tie_break)
        met.add((key, story))
    return Standings(chapters, in_rank_order(teams.values()), left_out)


def _chapters(series: str, played: Iterable[tuple[str, str, int]]) -> list[Chapter]:
    usual: dict[str, tuple[str, int]] = {}
    for (story, scale, most), _games in Counter(played).most_common():
        usual.setdefault(story, (scale, most))
    editions = Edition.objects.filter(series=series, story__in=usual).order_by("-pk")
    names = editions.values_list("story", CURRENT_SLUG, "title", "case__chapter", "is_translation")
    chosen: dict[str, tuple[int, Chapter]] = {}
    # The original's title is preferred to a translation's.
    for story, slug, title, number, _translated in sorted(names, key=lambda row: row[-1]):
        chosen.setdefault(story, (number or 0, Chapter(story, slug, title, *usual[story])))
    return [chapter for _number, chapter in sorted(chosen.values())]
