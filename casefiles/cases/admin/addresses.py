"""Where in the admin each part of a draft is edited."""

from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from casefiles.cases import models
from casefiles.formats.problems import Problem
from casefiles.frame.addresses import public_address
from casefiles.rules.case import COVER, INTRODUCTION, SOLUTION, PageKey

OWN_PAGE_MODELS = {COVER: models.Cover, INTRODUCTION: models.Introduction, SOLUTION: models.Solution}


def change_url(model: Any, pk: int) -> str:
    return reverse(f"admin:cases_{model._meta.model_name}_change", args=[pk])


def add_url(model: Any, draft: models.Case) -> str:
    return reverse(f"admin:cases_{model._meta.model_name}_add") + f"?case={draft.pk}"


def workbench_url(draft: models.Case) -> str:
    return change_url(models.Case, draft.pk)


def players_url(request: HttpRequest, draft: models.Case) -> str:
    """The whole address from which a published case is started; for an unlisted one, its secret link."""
    path = reverse("play:case", args=[draft.slug, draft.secret] if draft.unlisted else [draft.slug])
    return public_address(request, path)


class Addresses:
    """From the names that the rules use to the pages of the rows."""

    def __init__(self, draft: models.Case) -> None:
        self.draft = draft
        self.pages: dict[PageKey, str] = {
            **{key: change_url(model, draft.pk) for key, model in OWN_PAGE_MODELS.items()},
            **_urls(draft.documents, "letter"),
            **_urls(draft.cards, "number"),
        }
        self.links = _urls(draft.links, "name")
        self.questions = list(_urls(draft.questions, "id").values())

    def of_problem(self, problem: Problem) -> str:
        section = problem.path[0] if problem.path else ""
        if problem.link:
            return self.links.get(problem.link, "")
        if problem.question:
            return "".join(self.questions[problem.question - 1 : problem.question])
        for key in (problem.card, problem.document, section):
            if key in self.pages:
                return self.pages[key]
        if section in ("cards", "questions"):
            return add_url(models.Card if section == "cards" else models.Question, self.draft)
        return workbench_url(self.draft) + "#details"


def _urls(rows: Any, name: str) -> dict[Any, str]:
    return {key: change_url(rows.model, pk) for key, pk in rows.values_list(name, "pk")}
