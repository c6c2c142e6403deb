"""The ending on paper (R20): the solution's sheet, then a flap for each later scene and each answer."""

from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from casefiles.cases.faces import prose
from casefiles.cases.printing.paper_leads import Leads
from casefiles.rules import scoring, telling
from casefiles.rules.case import Case, Deduction, Lock


class Truth(NamedTuple):
    number: int
    question: str
    answer: SafeString
    # Each step, and what it rests on.
    reasoning: list[tuple[SafeString, str]]


class SceneFlap(NamedTuple):
    """A scene, and the questions that are turned over after it."""

    number: int
    html: SafeString
    picture_url: str
    alt: str
    truths: list[Truth]


def truths(case: Case, leads: Leads) -> list[Truth]:
    def grounds(step: Deduction) -> str:
        documents = [_("Document %(letter)s") % {"letter": letter} for letter in step.documents]
        return ", ".join(leads.conditions(Lock(cards=step.cards, links=step.links)) + documents)

    return [
        Truth(
            number,
            question.text,
            prose(case, question.answer),
            [(prose(case, step.text), grounds(step)) for step in question.reasoning],
        )
        for number, question in zip(scoring.question_numbers(case), case.questions, strict=True)
    ]


def scene_flaps(case: Case, leads: Leads, picture_urls: dict[str, str]) -> list[SceneFlap]:
    answers = truths(case, leads)
    turned = {step.scene: step.questions for step in telling.steps(case)}
    return [
        SceneFlap(
            index + 1,
            prose(case, scene.text),
            picture_urls.get(scene.image, ""),
            scene.alt,
            [answers[number - 1] for number in turned[index]],
        )
        for index, scene in enumerate(case.scenes, 1)
    ]
