"""The figures behind a case's charts."""

from collections import Counter
from math import ceil
from typing import Any, NamedTuple

from django.db.models import Count, F, Min, QuerySet, Window
from django.db.models.functions import RowNumber

from casefiles.play.models import Miss, Result
from casefiles.play.results import card_numbers
from casefiles.rules import scoring
from casefiles.rules.case import Case

MOST_COLUMNS = 26
ANSWERS_LISTED = 5
CARDS_LISTED = 8


def percent(part: float, whole: float) -> str:
    """A length for SVG. It is text already, so that no locale puts a comma in it."""
    return f"{100 * part / whole if whole else 0:.2f}%"


def span(first: int, last: int | None) -> str:
    return f"{first}+" if last is None else str(first) if first == last else f"{first}–{last}"


class Column(NamedTuple):
    scores: str
    games: int
    labelled: bool
    x: str
    middle: str
    width: str
    y: str
    height: str


class Spread(NamedTuple):
    columns: list[Column]
    games: int
    median: float
    most: int


def spread_of(totals: list[int], most: int) -> Spread:
    step = ceil((most + 1) / MOST_COLUMNS)
    counts = Counter([total // step for total in totals])
    slots, tallest = most // step + 1, max(counts.values(), default=1)
    every = 1 if slots <= 11 else 5
    columns = []
    for slot in range(slots):
        # The bars stand between 10% and 88% of the drawing's height, which leaves room for labels.
        height = 78 * counts[slot] / tallest
        columns.append(
            Column(
                scores=span(slot * step, min(most, slot * step + step - 1)),
                games=counts[slot],
                labelled=slot % every == 0,
                x=percent(slot + 0.1, slots),
                middle=percent(slot + 0.5, slots),
                width=percent(0.8, slots),
                y=percent(88 - height, 100),
                height=percent(height, 100),
            )
        )
    ordered = sorted(totals) or [0]
    median = (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2
    return Spread(columns, len(totals), median, most)


class Bar(NamedTuple):
    """The tables whose last answer fell in one threshold."""

    cards: str
    right: int
    answered: int
    right_width: str
    answered_width: str


class Success(NamedTuple):
    number: int
    text: str
    bars: list[Bar]
    right: int
    unanswered: int


def success_of(case: Case, sheets: list[str]) -> list[Success]:
    """`sheets` are Result.boxes."""
    boxes = " ".join(sheets).split()
    found = []
    for number, question in enumerate(case.questions, 1):
        counts = Counter(boxes[number - 1 :: len(case.questions)])
        bars = []
        for box in range(1, len(case.thresholds) + 1):
            right, answered = counts[str(box)], counts[str(box)] + counts[str(-box)]
            widths = percent(right, len(sheets)), percent(answered, len(sheets))
            bars.append(Bar(span(*scoring.box_range(case, box)), right, answered, *widths))
        found.append(Success(number, question.text, bars, sum(bar.right for bar in bars), counts["0"]))
    return found


class Draws(NamedTuple):
    number: int
    title: str
    games: int
    width: str


def least_drawn(case: Case, hands: list[str]) -> tuple[list[Draws], list[Draws]]:
    """The cards that nobody drew, and the rarest of the others. `hands` are Result.cards."""
    numbers, flags = card_numbers(case), "".join(hands)
    cards = []
    for position, number in enumerate(numbers):
        games = flags[position :: len(numbers)].count("1")
        title = case.card[number].title if number in case.card else ""
        cards.append(Draws(number, title, games, percent(games, len(hands))))
    rare = sorted((card for card in cards if 0 < card.games < len(hands)), key=lambda card: card.games)
    return [card for card in cards if not card.games], rare[:CARDS_LISTED]


class Common(NamedTuple):
    text: str
    words: str
    sheets: int
    width: str


def commonest_answers(results: QuerySet[Result]) -> dict[tuple[int, bool], list[Common]]:
    """By question, and by whether the players judged the answer right."""
    groups: Any = Miss.objects.filter(result__in=results).values("question", "right", "words")
    place = Window(RowNumber(), partition_by=[F("question"), F("right")], order_by=["-sheets", "words"])
    counted = groups.annotate(sheets=Count("pk"), typed=Min("text")).annotate(place=place)
    rows = list(counted.filter(place__lte=ANSWERS_LISTED).order_by("-sheets", "words"))
    found: dict[tuple[int, bool], list[Common]] = {}
    for row in rows:
        common = Common(row["typed"], row["words"], row["sheets"], percent(row["sheets"], rows[0]["sheets"]))
        found.setdefault((row["question"], row["right"]), []).append(common)
    return found
