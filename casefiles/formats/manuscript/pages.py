"""A case as the pages of its manuscript, for either writer."""

from collections.abc import Iterator
from typing import NamedTuple

from casefiles.formats.manuscript.outline import Lead, one_line
from casefiles.rules.case import Action, Case, Page, Question


class Written(NamedTuple):
    heading: str
    page: Page = Page()
    leads: tuple[Lead, ...] = ()
    questions: tuple[Question, ...] = ()

    @property
    def picture_line(self) -> str:
        name = f"<{self.page.image}>" if " " in self.page.image else self.page.image
        return f"![{one_line(self.page.alt)}]({name})"


def pages_of(case: Case) -> Iterator[Written]:
    """The first has the case's title, and its cover."""
    yield _written(case.title, case.cover)
    yield _written("Introduction", case.introduction)
    for document in case.documents:
        yield _written(f"Document {document.letter}{': ' * bool(document.title)}{document.title}", document)
    for card in case.cards:
        yield _written(f"{card.number}. {card.title}", card)
    yield Written("Questions", questions=case.questions)
    yield _written("Solution", case.solution)
    for number, scene in enumerate(case.scenes, 2):
        yield _written(f"Solution, scene {number}", scene)


def _written(heading: str, page: Page) -> Written:
    return Written(one_line(heading), page, tuple(map(_lead, page.actions)))


def _lead(action: Action) -> Lead:
    target = f"Document {action.target}" if action.kind == "open" else str(action.target)
    return Lead(action.kind, one_line(action.label), target)
