"""From format 1, in which a single line break is a space, to format 2, in which it is a line break."""

from dataclasses import replace
from typing import TypeVar

from casefiles.formats.prose import unwrap
from casefiles.rules.case import LATEST_FORMAT, Case, Page, Question

AnyPage = TypeVar("AnyPage", bound=Page)


def converted(case: Case) -> Case:
    """With its paragraphs unwrapped, so that they look as they did."""
    if case.format == LATEST_FORMAT:
        return case
    return replace(
        case,
        format=LATEST_FORMAT,
        cover=_page(case.cover),
        introduction=_page(case.introduction),
        solution=_page(case.solution),
        scenes=tuple(map(_page, case.scenes)),
        documents=tuple(map(_page, case.documents)),
        cards=tuple(replace(_page(card), shrug=unwrap(card.shrug)) for card in case.cards),
        links=tuple(replace(link, conclusion=unwrap(link.conclusion)) for link in case.links),
        questions=tuple(map(_question, case.questions)),
        ratings=tuple(replace(rating, text=unwrap(rating.text)) for rating in case.ratings),
    )


def _page(page: AnyPage) -> AnyPage:
    return replace(page, text=unwrap(page.text))


def _question(question: Question) -> Question:
    return replace(
        question,
        # One of a question's options is its answer, word for word.
        answer=question.answer if question.options else unwrap(question.answer),
        hints=tuple(map(unwrap, question.hints)),
        reasoning=tuple(replace(step, text=unwrap(step.text)) for step in question.reasoning),
    )
