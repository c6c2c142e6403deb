"""A case laid out for paper: sheets of cards, and the papers that go with them."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple

from django.utils.safestring import SafeString

from casefiles.cases.faces import Face, Stroke, face_of, prose, stroke
from casefiles.cases.printing import ending, word_numbers
from casefiles.cases.printing.line_numbers import number_lines
from casefiles.cases.printing.paper_leads import Lead, Leads
from casefiles.cases.printing.show_numbers import ShowNumbers
from casefiles.rules import scoring
from casefiles.rules.case import COVER, INTRODUCTION, SOLUTION, Case, PageKey

COLUMNS, ROWS = 2, 2
LETTERS_IN_A_ROW = 18


@dataclass(frozen=True)
class Printed:
    face: Face
    picture_url: str
    leads: list[Lead]
    lines: list[tuple[Stroke, int]]
    lock: list[str]
    # The cards that can never be drawn once this one is.
    closes: tuple[int, ...] = ()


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

    @cached_property
    def set_mark(self) -> str:
        """The same on two printouts if the cards of one lead to the right flaps of the other."""
        pairs = [(self.numbers.sums[link.id], link.cards) for link in self.case.links]
        deal = (sorted(self.case.card), self.numbers.lines, pairs)
        return sha256(repr(deal).encode()).hexdigest()[:4].upper()

    def page(self, key: PageKey) -> Printed:
        lines = self.numbers.lines.get(key, []) if isinstance(key, int) else []
        return Printed(
            face_of(self.case, key, picture_url=lambda name: self.picture_urls.get(name, "")),
            self.picture_urls.get(self.case.pages[key].image, ""),
            self.leads.on_page(key),
            [(stroke(line), number) for line, number in lines],
            self.leads.on_back(key) if isinstance(key, int) else [],
            tuple(self.case.rivals.get(key, ())) if isinstance(key, int) else (),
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
            Conclusion(
                self.numbers.sums[link.id], prose(case, link.conclusion), self.leads.under_flap(link.id)
            )
            for link in case.links
        ]
        return {
            "cover": self.page(COVER),
            "introduction": self.page(INTRODUCTION),
            "solution": self.page(SOLUTION),
            "documents": [] if case.boxed else [self.page(letter) for letter in case.document],
            "columns": [(*scoring.box_range(case, box), case.thresholds[box - 1].points) for box in boxes],
            "questions": [
                (question, [scoring.worth(case, number, box) for box in boxes], prose(case, question.answer))
                for number, question in enumerate(case.questions, 1)
            ],
            "most": scoring.max_score(case),
            "conclusions": sorted(conclusions, key=lambda conclusion: conclusion.number),
            "hints": [
                (number, level, prose(case, hint))
                for number, question in enumerate(case.questions, 1)
                for level, hint in enumerate(question.hints, 1)
            ],
            "ratings": [(rating.minimum, prose(case, rating.text)) for rating in case.ratings],
            "truths": ending.truths(case, self.leads),
            "scenes": ending.scene_flaps(case, self.leads, self.picture_urls),
            **(self._asking() if case.offers_asking else {}),
            **(self._confronting() if case.offers_confronting else {}),
        }

    def _asking(self) -> dict[str, object]:
        letters = word_numbers.alphabet(self.case)
        rows = (
            letters[start : start + LETTERS_IN_A_ROW] for start in range(0, len(letters), LETTERS_IN_A_ROW)
        )
        return {
            "letter_tables": [(row, list(zip(*map(word_numbers.worths, row), strict=True))) for row in rows],
            "words": [
                (keywords, [self.leads.for_word(number)])
                for number, keywords in word_numbers.keywords(self.case).items()
            ],
        }

    def _confronting(self) -> dict[str, object]:
        case, numbers = self.case, ShowNumbers(self.case)
        hits = sorted(numbers.hits, key=numbers.sum_of)
        cards = [case.card[number] for number in sorted(case.card)]
        return {
            "show_numbers": [
                (one.number, numbers.shown[one.number], numbers.facing[one.number]) for one in cards
            ],
            "confrontations": [(numbers.sum_of(hit), self.leads.for_showing(hit)) for hit in hits],
            "shrugs": [(card.number, prose(case, card.shrug)) for card in cards if card.shrug],
        }


def _turned_over(front: list[Printed | None]) -> list[Printed | None]:
    """Seen from behind, each row runs the other way, its empty places included."""
    rows = (front[start : start + COLUMNS] for start in range(0, len(front), COLUMNS))
    return [place for row in rows for place in reversed(row)]
