"""Games as a spreadsheet, one to a row. Headings and codes are English in every language, for scripts."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.utils import timezone

from casefiles.formats import table_writer
from casefiles.formats.table_writer import Cell
from casefiles.play.deck import deck_for
from casefiles.play.models import Game, Rescue
from casefiles.play.results import ranked_sheet
from casefiles.play.snapshot import STATE_COLUMNS, stored_state
from casefiles.rules import scoring
from casefiles.rules.case import Case
from casefiles.rules.state import State
from casefiles.scores.marks import Effort, choices_in, effort_of

BYTE_ORDER_MARK = table_writer.BYTE_ORDER_MARK

COPIED = {
    "game": "pk",
    "case": "edition__title",
    "slug": "edition__slug",
    "edition": "edition__number",
    "series": "edition__series",
    "event": "event__name",
    "team": "team",
    "started": "started_at",
    "finished": "finished_at",
    "boxed": "edition__boxed",
    **{name: name for name in ("relaxed", "individual", "playtest", "replay", "archived")},
    "cards_drawn": "drawn",
    "overturned": "result__overturned",
    "right_before_evidence": "result__early",
}
WORKED_OUT = ("status", "cards_left", "hints", "undos", "score", "max_score", "tie_break", "player_scores")
# After the questions, so that no earlier column moves.
ADDED = (*Effort._fields, "ranked_sheet", "ranked_score", "rescues")
ADDED_SPOILERS = ("asked", "chosen", "missed")
PER_QUESTION = ("answered_at", "proposed", "verdict", "points", "answer")


def table_of(games: QuerySet[Game], with_answers: bool) -> Iterator[list[Cell]]:
    """The headings, then the rows. Answers are the table's own: no player's sheet is exported."""
    wanted = {*COPIED.values(), *STATE_COLUMNS, "sealed"}
    # By edition, so that each is read once however many there are.
    used = Rescue.objects.filter(game=OuterRef("pk")).exclude(used_at=None).order_by().values("game")
    rescued = Subquery(used.annotate(times=Count("pk")).values("times"))
    rows = games.order_by("edition", "started_at", "pk").values(*wanted, rescued=rescued)
    records = sorted((_record(row) for row in rows.iterator()), key=lambda record: record["started"])
    questions = max((record["questions"] for record in records), default=0)
    parts = PER_QUESTION if with_answers else PER_QUESTION[:-1]
    headings = [*COPIED, *WORKED_OUT, *(f"q{n}_{part}" for n in range(1, questions + 1) for part in parts)]
    headings += [*ADDED, *(ADDED_SPOILERS if with_answers else ())]
    yield [*headings]
    for record in records:
        yield [_plain(record.get(heading)) for heading in headings]


def _record(row: dict[str, Any]) -> dict[str, Any]:
    case, state = deck_for(row["edition__digest"]).case, stored_state(row)
    opened = state.finished and not row["sealed"]
    record = {heading: row[column] for heading, column in COPIED.items()} | {
        "game": str(row["pk"]),
        "status": "finished" if opened else "sealed" if state.finished else "live",
        "cards_left": scoring.cards_left(case, state),
        "hints": sum(state.hints.values()),
        "undos": state.amendments,
        "questions": len(case.questions),
        **effort_of(case, state)._asdict(),
        "rescues": row["rescued"] or 0,
        "asked": "; ".join(state.asked),
        "chosen": "; ".join(map(str, choices_in(case, state))),
        "missed": "; ".join(f"{card} to {person}" for card, person in state.misses),
    }
    if not opened:
        record |= {"overturned": None, "right_before_evidence": None}
    for number in scoring.question_numbers(case):
        response = state.response(None, number)
        if response.text:
            record |= {
                f"q{number}_answer": response.text,
                f"q{number}_answered_at": response.history[-1].count,
            }
        if opened:
            record |= {f"q{number}_proposed": response.proposed, f"q{number}_verdict": response.verdict}
    return record | _scores(case, state) if opened and not row["relaxed"] else record


def _scores(case: Case, state: State) -> dict[str, Any]:
    players = (f"{player}: {scoring.total(case, state, player)}" for player in state.players[1:])
    ranked = ranked_sheet(case, state)
    return {
        "ranked_sheet": ranked,
        "ranked_score": scoring.total(case, state, ranked),
        "score": scoring.total(case, state),
        "max_score": scoring.max_score(case),
        "tie_break": scoring.tie_break(state),
        "player_scores": ", ".join(players),
        **{f"q{n}_points": scoring.points(case, state, None, n) for n in scoring.question_numbers(case)},
    }


def _plain(value: Any) -> Cell:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, datetime):
        # A spreadsheet's dates have no time zone.
        return timezone.localtime(value).replace(tzinfo=None, microsecond=0)
    return value


def write_csv(table: Iterable[list[Cell]], file: Any) -> None:
    table_writer.write_csv(table, file)


def as_xlsx(table: Iterable[list[Cell]]) -> bytes:
    return table_writer.write_xlsx(table, "Games", dict.fromkeys("BCEFGHI", 22))
