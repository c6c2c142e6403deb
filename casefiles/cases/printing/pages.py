"""A case laid out for paper: sheets of cards, and the papers that go with them."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from django.utils.safestring import SafeString

from casefiles.cases.faces import Face, Stroke, face_of, markdown, stroke
from casefiles.cases.printing.line_numbers import number_lines
from casefiles.cases.printing.paper_leads import Lead, Leads
from casefiles.rules import scoring
from casefiles.rules.case import COVER, INTRODUCTION, SOLUTION, Case, PageKey

COLUMNS, ROWS = 2, 2


@dataclass(frozen=True)
class Printed:
    face: Face
    picture_url: str
    leads: list[Lead]
    lines: list[tuple[Stroke, int]]
    lock: list[str]


class Sheet(NamedTuple):
    """Places in reading order, None where there is no card."""

    fronts: list[Printed | None]
    backs: list[Printed | None]


class Conclusion(NamedTuple):
    number: int
    html: SafeString
    leads: list[Lead]


class Layout:
    def __init__(self, case: Case, picture_urls: dict[str, str]) -> None:
        self.case = case
        self.picture_urls = picture_urls
        self.numbers = number_lines(case)
        self.leads = Leads(case, self.numbers.sums)

    def page(self, key: PageKey) -> Printed:
        lines = self.numbers.lines.get(key, []) if isinstance(key, int) else []
        return Printed(
            face_of(self.case, key),
            self.picture_urls.get(self.case.pages[key].image, ""),
            self.leads.on_page(key),
            [(stroke(line), number) for line, number in lines],
            self.leads.on_back(key) if isinstance(key, int) else [],
        )

    def cards(self) -> list[Printed]:
        return [self.page(number) for number in sorted(self.case.card)]

    def sheets(self) -> list[Sheet]:
        size = COLUMNS * ROWS
        places: list[Printed | None] = [*self.cards(), *[None] * (-len(self.case.card) % size)]
        fronts = [places[start : start + size] for start in range(0, len(places), size)]
        return [Sheet(front, _turned_over(front)) for front in fronts]

    def papers(self) -> dict[str, Any]:
        case = self.case
        boxes = range(1, len(case.thresholds) + 1)
        conclusions = [
            Conclusion(self.numbers.sums[link.id], markdown(link.conclusion), self.leads.under_flap(link.id))
            for link in case.links
        ]
        return {
            "cover": self.page(COVER),
            "introduction": self.page(INTRODUCTION),
            "solution": self.page(SOLUTION),
            "documents": [] if case.boxed else [self.page(letter) for letter in case.document],
            "columns": [(*scoring.box_range(case, box), case.thresholds[box - 1].points) for box in boxes],
            "questions": [
                (question, [scoring.worth(case, number, box) for box in boxes], markdown(question.answer))
                for number, question in enumerate(case.questions, 1)
            ],
            "most": scoring.max_score(case),
            "conclusions": sorted(conclusions, key=lambda conclusion: conclusion.number),
            "hints": [
                (number, level, markdown(hint))
                for number, question in enumerate(case.questions, 1)
                for level, hint in enumerate(question.hints, 1)
            ],
            "ratings": [(rating.minimum, markdown(rating.text)) for rating in case.ratings],
        }


def _turned_over(front: list[Printed | None]) -> list[Printed | None]:
    """Seen from behind, each row runs the other way, its empty places included."""
    rows = (front[start : start + COLUMNS] for start in range(0, len(front), COLUMNS))
    return [place for row in rows for place in reversed(row)]
